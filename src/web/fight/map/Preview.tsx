import type { OrderDecision } from '../../../engine/core/decisions.js';
import type { Destination } from '../../../engine/core/orders.js';
import { type State, teamsOf, who } from '../../../engine/core/state.js';
import { distance, isWithin, type Place } from '../../../space/distance.js';
import { useObservable } from '../../data/observable.js';
import type { Pixel } from '../../map/layout.js';
import type { Projection } from '../../map/MapCanvas.js';
import { Ring, Tag } from '../../map/shapes.js';
import { useSpeaker } from '../../preferences.js';
import { teamClass } from '../../ui/teams.js';
import { pointedOrder } from '../decision/pointed.js';
import { widgetsOf } from '../games/index.js';
import { cutAt } from './ways.js';

const lineThrough = (on: Projection, places: readonly Pixel[]) =>
  places
    .map(on.toPixel)
    .map(({ x, y }, index) => `${index > 0 ? 'L' : 'M'}${x} ${y}`)
    .join('');

/** A way, solid for as far as it is allowed, with the shape of whoever takes it where that ends. */
function Trail({
  on,
  way,
  allowed,
  label,
}: {
  on: Projection;
  way: readonly Place[];
  allowed: number;
  label: string;
}) {
  const { within, beyond } = cutAt(way, allowed);
  const [stop, end] = [within.at(-1), way.at(-1)].map((place) => place && on.toPixel(place));
  if (!stop || !end) return null;
  return (
    <g className="way">
      <path className="casing" d={lineThrough(on, way)} />
      <path d={lineThrough(on, within)} />
      <path className="beyond" d={lineThrough(on, beyond)} />
      <circle className="ghost" cx={stop.x} cy={stop.y} r={on.radius} />
      <Tag
        on={on}
        at={{ x: end.x, y: end.y - on.radius - 13 }}
        className={beyond.length > 0 ? 'refused' : ''}
      >
        {label}
      </Tag>
    </g>
  );
}

interface Props {
  readonly on: Projection;
  readonly state: State;
  readonly decision: OrderDecision;
  readonly drafted?: Destination;
}

/** Where the order in the making would take the decider and anyone else: each way, and its length. */
export function Preview({ on, state, decision, drafted }: Props) {
  const speaker = useSpeaker();
  const order = useObservable(pointedOrder);
  const widgets = widgetsOf(state);
  const self = who(state, decision.by);
  const teams = teamsOf(state);
  const [plain = 0, fastest = plain] = widgets.strides(state, decision).map(({ length }) => length);
  const own = order?.moveBefore ?? order?.moveAfter ?? (order?.target ? undefined : order);
  const destination = drafted ?? (own?.to || own?.toward ? own : undefined);
  const allowed = order?.do === 'run' ? fastest : plain;
  const way = destination && widgets.wayTo(state, self, destination, allowed);
  // A galloping line is longer than any stride, and is whole if it is on offer.
  const isOffered = drafted?.to !== undefined && `${(own ?? order)?.to}` === `${drafted.to}`;
  const shifts = (order && widgets.shifts?.(state, self, order)) ?? [];
  const metres = (length: number) => `${speaker.number(length, 1)} m`;
  const [x, y] = drafted?.to ?? [];
  return (
    <>
      <Ring on={on} at={way?.end ?? self} metres={state.rules.reach} className="reach" />
      {way && way.length > 0 && (
        <g className={teamClass(teams.indexOf(self.profile.team))}>
          <Trail
            on={on}
            way={[self, ...way.via, way.end]}
            allowed={isOffered ? way.length : allowed}
            label={metres(way.length)}
          />
        </g>
      )}
      {!way && x !== undefined && y !== undefined && (
        <Tag on={on} at={on.toPixel({ x, y })} className="refused">
          {speaker.say(['✕ sin camino', '✕ no way there'])}
        </Tag>
      )}
      {shifts.map(({ who: moved, to }) => {
        const length = distance(moved, to);
        return (
          !isWithin(length, 0) && (
            <g key={moved.id} className={teamClass(teams.indexOf(moved.profile.team))}>
              <Trail on={on} way={[moved, to]} allowed={length} label={metres(length)} />
            </g>
          )
        );
      })}
    </>
  );
}
