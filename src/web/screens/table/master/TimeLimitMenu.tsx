import './time-limit.css';
import { DAY, HOUR, MINUTE } from '../../../fight/waiting/time-left.js';
import { useSpeaker } from '../../../speaker.js';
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
            'Para cada decisión de quien juega desde su móvil. Si se le acaba el tiempo, Asalto decide en su lugar, solo con lo que ese jugador ve.',
            'For each decision of a player on their own phone. If time runs out, Asalto decides for them, on what they can see alone.',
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
