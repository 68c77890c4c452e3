import '../decision/order/blast.css';
import { type State, standingWithin } from '../../../engine/index.js';
import type { Place } from '../../../space/index.js';
import type { Projection } from '../../map/MapCanvas.js';
import { Ring } from '../../map/shapes.js';

interface Props {
  readonly on: Projection;
  readonly state: State;
  readonly centre: Place;
  readonly radius: number;
}

/** A blast's circle, and a mark round each one whom it catches. */
export function BlastCircle({ on, state, centre, radius }: Props) {
  return (
    <>
      <Ring on={on} at={centre} metres={radius} className="blast" />
      {standingWithin(state, centre, radius).map((victim) => {
        const {
          x,
          y,
          radius: size,
        } = on.drawn.get(victim.id) ?? { ...on.toPixel(victim), radius: on.radius };
        return <circle key={victim.id} className="caught" cx={x} cy={y} r={size + 5} />;
      })}
    </>
  );
}
