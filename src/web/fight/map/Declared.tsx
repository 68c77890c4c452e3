import { aimOf, type State, teamsOf } from '../../../engine/index.js';
import { previewsOf } from '../../../host/index.js';
import type { Projection } from '../../map/MapCanvas.js';
import { Arrow, Ring } from '../../map/shapes.js';
import { teamClass } from '../../ui/teams.js';

/** What has been declared and has yet to happen: an arrow for each, and a circle for a blast. */
export function Declared({ on, state }: { on: Projection; state: State }) {
  const teams = teamsOf(state);
  return previewsOf(state)
    ?.intents(state)
    .map((intent) => {
      const { by, order } = intent;
      const { to, blast } = aimOf(state, intent);
      const className = `${teamClass(teams.indexOf(by.profile.team))} ${order.target ? '' : 'walk'}`;
      const from = on.drawn.get(by.id);
      const end = to && (on.drawn.get(order.target ?? order.toward ?? '') ?? on.toPixel(to));
      return (
        <g key={by.id}>
          {from && end && <Arrow from={from} to={end} className={className} />}
          {blast && <Ring on={on} at={blast.centre} metres={blast.radius} className="blast" />}
        </g>
      );
    });
}
