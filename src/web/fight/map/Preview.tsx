import { type Destination, type OrderChoices, type Trail, teamsOf, trailsOf } from '../../../engine/index.js';
import { useObservable } from '../../data/observable.js';
import type { Pixel } from '../../map/layout.js';
import type { Projection } from '../../map/MapCanvas.js';
import { Plate, Ring } from '../../map/shapes.js';
import { useSpeaker } from '../../speaker.js';
import { teamClass } from '../../ui/teams.js';
import { pointedOrder } from '../decision/pointed.js';

const lineThrough = (on: Projection, places: readonly Pixel[]) =>
  places
    .map(on.toPixel)
    .map(({ x, y }, index) => `${index > 0 ? 'L' : 'M'}${x} ${y}`)
    .join('');

/** A way, solid for as far as it is allowed, with the shape of whoever takes it where that ends. */
function DrawnTrail({ on, trail: { within, beyond, length } }: { on: Projection; trail: Trail }) {
  const speaker = useSpeaker();
  const way = [...within, ...beyond];
  const [stop, end] = [within.at(-1), way.at(-1)].map((place) => place && on.toPixel(place));
  if (!stop || !end) return null;
  return (
    <g className="way">
      <path className="casing" d={lineThrough(on, way)} />
      <path d={lineThrough(on, within)} />
      <path className="beyond" d={lineThrough(on, beyond)} />
      <circle className="ghost" cx={stop.x} cy={stop.y} r={on.radius} />
      <Plate
        on={on}
        at={{ x: end.x, y: end.y - on.radius - 13 }}
        className={beyond.length > 0 ? 'refused' : ''}
      >
        {`${speaker.number(length, 1)} m`}
      </Plate>
    </g>
  );
}

interface Props {
  readonly on: Projection;
  readonly choices: OrderChoices;
  readonly drafted?: Destination;
}

/** Where the order in the making would take the decider and anyone else: each way, and its length. */
export function Preview({ on, choices, drafted }: Props) {
  const speaker = useSpeaker();
  const { state } = choices;
  const { trails, end, unreachable } = trailsOf(choices, useObservable(pointedOrder), drafted);
  const teams = teamsOf(state);
  return (
    <>
      <Ring on={on} at={end} metres={state.rules.reach} className="reach" />
      {trails.map((trail, index) => (
        <g key={index} className={teamClass(teams.indexOf(trail.who.profile.team))}>
          <DrawnTrail on={on} trail={trail} />
        </g>
      ))}
      {unreachable && (
        <Plate on={on} at={on.toPixel({ x: unreachable[0], y: unreachable[1] })} className="refused">
          {speaker.say(['✕ sin camino', '✕ no way there'])}
        </Plate>
      )}
    </>
  );
}
