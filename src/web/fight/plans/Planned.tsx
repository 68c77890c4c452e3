import './planned.css';
import { find } from '../../../engine/index.js';
import type { FightView, Plan } from '../../../host/index.js';
import type { Pixel } from '../../map/layout.js';
import type { Projection } from '../../map/MapCanvas.js';
import { Arrow } from '../../map/shapes.js';

interface Leg {
  readonly from: Pixel;
  readonly to: Pixel;
  readonly number: number;
}

/** Each move and blow, from where the moves before it end. One that is repeated is drawn once. */
function legsOf(on: Projection, { state }: FightView, start: Pixel, { orders }: Plan): Leg[] {
  const legs: Leg[] = [];
  let from = start;
  const pixelOf = (point?: readonly [number, number], id = '') =>
    point ? on.toPixel({ x: point[0], y: point[1] }) : find(state, id)?.out ? undefined : on.drawn.get(id);
  for (const [at, order] of orders.entries()) {
    for (const part of [order.moveBefore, order, order.moveAfter]) {
      const blow = part === order ? pixelOf(order.at, order.target) : undefined;
      const to = blow ?? pixelOf(part?.to, part?.toward);
      if (!to || legs.some((leg) => leg.from === from && leg.to === to)) continue;
      legs.push({ from, to, number: at + 1 });
      if (!blow && part?.to) from = to;
    }
  }
  return legs;
}

/** The plans that this reader may see: dashed, numbered and in their own colour, unlike what has been declared. */
export function Planned({ on, view }: { on: Projection; view: FightView }) {
  return Object.entries(view.plans ?? {}).map(([id, plan]) => {
    const start = on.drawn.get(id);
    return (
      <g key={id} className="planned">
        {start &&
          legsOf(on, view, start, plan).map(({ from, to, number }, index) => (
            <g key={index}>
              <Arrow from={from} to={to} />
              <g transform={`translate(${(from.x + to.x) / 2} ${(from.y + to.y) / 2})`}>
                <circle r={7} />
                <text y={3.5}>{plan.repeat && number === plan.orders.length ? '∞' : number}</text>
              </g>
            </g>
          ))}
      </g>
    );
  });
}
