import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, type LucideIcon } from 'lucide-react';
import type { KeyboardEvent } from 'react';
import { type Combatant, present, type State, who } from '../../../../engine/index.js';
import type { Point } from '../../../../space/index.js';
import { describeWay, type Phrase } from '../../../../text/index.js';
import { type Picking, usePicking } from '../../../fight/map/picking.js';
import { rounded } from '../../../map/layout.js';
import { useSpeaker } from '../../../speaker.js';
import { Button } from '../../../ui/Button.js';

const STEPS: Record<string, [Point, LucideIcon, Phrase]> = {
  ArrowLeft: [[-1, 0], ArrowLeft, ['1 m al oeste', '1 m west']],
  ArrowUp: [[0, 1], ArrowUp, ['1 m al norte', '1 m north']],
  ArrowDown: [[0, -1], ArrowDown, ['1 m al sur', '1 m south']],
  ArrowRight: [[1, 0], ArrowRight, ['1 m al este', '1 m east']],
};

interface Props extends Pick<Picking, 'chosen' | 'draw' | 'onCombatant'> {
  readonly state: State;
  readonly at?: Point;
  /** Where the arrows start from, until there is a place. */
  readonly from?: Combatant;
  /** Someone's place comes with its height. */
  onChange(at: Point, altitude?: number): void;
}

/** A place, chosen by a tap on the map, or from someone's place with the arrows. */
export function PlacePicker({ state, at, from, onChange, ...picking }: Props) {
  const speaker = useSpeaker(state);
  const everyone = present(state);
  const start = from ?? everyone[0];
  const [x, y] = at ?? [start?.x ?? 0, start?.y ?? 0];
  const goTo = (id: string) => onChange(rounded(who(state, id)), who(state, id).altitude);
  usePicking({
    onPoint: onChange,
    onCombatant: goTo,
    draw: (on) => {
      const pixel = on.toPixel({ x, y });
      return at && <circle className="chosen-place" cx={pixel.x} cy={pixel.y} r={on.radius + 4} />;
    },
    ...picking,
  });
  const step = ([east, north]: Point, metres = 1) =>
    onChange(rounded({ x: x + east * metres, y: y + north * metres }));
  const stepByKey = (event: KeyboardEvent) => {
    const [way] = STEPS[event.key] ?? [];
    if (!way) return;
    event.preventDefault();
    step(way, event.shiftKey ? 5 : 1);
  };
  const gap = (one: Combatant) => Math.hypot(one.x - x, one.y - y);
  const [nearest] = everyone.toSorted((a, b) => gap(a) - gap(b));
  const landmark = from ?? nearest;
  const beside = speaker.say(['Donde está…', 'At the place of…']);
  return (
    <fieldset className="group place-picker">
      <legend>{speaker.say(['Dónde', 'Where'])}</legend>
      <p role="status">
        {at && landmark
          ? speaker.say(['Desde {by}: {way}.', 'From {by}: {way}.'], {
              by: landmark.id,
              way: describeWay(speaker, landmark, { x, y }),
            })
          : speaker.say([
              'Toca el lugar en el mapa, o usa las flechas.',
              'Tap the place on the map, or use the arrows.',
            ])}
      </p>
      <div className="pair">
        {Object.entries(STEPS).map(([key, [way, icon, label]]) => (
          <Button
            key={key}
            repeats
            icon={icon}
            label={speaker.say(label)}
            onClick={() => step(way)}
            onKeyDown={stepByKey}
          />
        ))}
      </div>
      <select aria-label={beside} value="" onChange={({ target }) => goTo(target.value)}>
        <option value="">{beside}</option>
        {everyone.map(({ id, profile }) => (
          <option key={id} value={id}>
            {profile.name}
          </option>
        ))}
      </select>
    </fieldset>
  );
}
