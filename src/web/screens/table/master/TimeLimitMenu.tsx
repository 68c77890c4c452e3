import './time-limit.css';
import { DAY, HOUR, MINUTE } from '../../../fight/waiting/time-left.js';
import { useSpeaker } from '../../../preferences.js';
import { Button } from '../../../ui/Button.js';
import { Menu, type MenuPlace } from './Menu.js';

const UNITS = [
  [1, [15, 30, 45], ['{count} s', '{count} s']],
  [MINUTE, [1, 2, 5], ['{count} min', '{count} min']],
  [HOUR, [1, 6, 12], ['{count} h', '{count} h']],
  [DAY, [1, 2, 7], ['{count} {count|día|días}', '{count} {count|day|days}']],
] as const;

interface Props {
  readonly limit?: number;
  readonly place: MenuPlace;
  onChoose(seconds?: number): void;
  onClose(): void;
}

export default function TimeLimitMenu({ limit, place, onChoose, onClose }: Props) {
  const speaker = useSpeaker();
  const choice = (text: string, seconds?: number) => (
    <Button
      key={text}
      aria-pressed={seconds === limit}
      onClick={() => {
        onChoose(seconds);
        onClose();
      }}
    >
      {text}
    </Button>
  );
  return (
    <Menu title={speaker.say(['Límite de tiempo', 'Time limit'])} place={place} onClose={onClose}>
      <div className="time-limits">
        <p>
          {speaker.say([
            'Para cada decisión de un jugador con asiento. Si se le acaba, decide su táctica, solo con lo que él sabe.',
            'For each decision of a player with a seat. If it runs out, their tactic decides, on what they know alone.',
          ])}
        </p>
        {choice(speaker.say(['Sin límite', 'No limit']))}
        {UNITS.flatMap(([unit, counts, name]) =>
          counts.map((count) => choice(speaker.say(name, { count }), count * unit)),
        )}
      </div>
    </Menu>
  );
}
