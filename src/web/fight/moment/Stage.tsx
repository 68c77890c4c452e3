import './moment.css';
import { useRef } from 'react';
import type { State } from '../../../engine/index.js';
import type { Projection } from '../../map/MapCanvas.js';
import { Card, Points } from './Card.js';
import { clearest, spotsIn } from './placing.js';
import type { Showing } from './queue.js';

export { momentsOf } from './moments.js';
export { MomentQueue } from './queue.js';

/** In bystanders: what it costs to cover someone whom the moment, or the next decision, is about. */
const CONCERNED = 20;
/** In pixels: a token nearer the top than this has its damage underneath. */
const HEADROOM = 44;

interface Props extends Showing {
  readonly state: State;
  readonly on?: Projection;
}

/** It is hidden from screen readers, which get the log. */
export default function Stage({ moment, serial, state, on }: Props) {
  const { by, target = '', change, tone } = moment;
  const spot = useRef<number>(undefined);
  const spots = on ? spotsIn(on.frame) : [];
  const tokens = [...(on?.drawn.values() ?? [])].map(({ x, y, token: { id, active, own, out } }) => ({
    x,
    y,
    weight: id === target ? 2 * CONCERNED : id === by || active || own ? CONCERNED : out ? 0 : 1,
  }));
  spot.current = clearest(spots, tokens, spot.current);
  const struck = on?.drawn.get(target);
  return (
    <div key={serial} className={on ? 'roll-stage on-map' : 'roll-stage off-map'} aria-hidden>
      {struck && (
        <div
          className={`roll-mark roll-${change?.amount && !change.heals ? 'harm' : tone} ${struck.y - struck.radius < HEADROOM ? 'under' : ''}`}
          style={{ left: struck.x, top: struck.y, width: 2 * struck.radius + 14 }}
        >
          {change && <Points {...change} />}
        </div>
      )}
      <Card moment={moment} state={state} style={spots[spot.current]} />
    </div>
  );
}
