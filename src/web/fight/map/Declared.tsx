import { weaponCarried } from '../../../engine/combat/ammunition.js';
import { centreOf } from '../../../engine/combat/blast.js';
import { find, type State, teamsOf } from '../../../engine/core/state.js';
import type { Projection } from '../../map/MapCanvas.js';
import { Arrow, Ring } from '../../map/shapes.js';
import { teamClass } from '../../ui/teams.js';
import { widgetsOf } from '../games/index.js';

/** What has been declared and has yet to happen: an arrow for each, and a circle for a blast. */
export function Declared({ on, state }: { on: Projection; state: State }) {
  const teams = teamsOf(state);
  return widgetsOf(state)
    .intents(state)
    .map(({ by, order }) => {
      const other = find(state, order.target ?? order.toward ?? '');
      const to = other ?? (order.to && { x: order.to[0], y: order.to[1] });
      const className = `${teamClass(teams.indexOf(by.profile.team))} ${order.target ? '' : 'walk'}`;
      const radius = order.do === 'attack' && (order.at || other) && weaponCarried(by, order.weapon)?.blast;
      return (
        <g key={by.id}>
          {to && <Arrow on={on} from={by} to={to} short={other !== undefined} className={className} />}
          {radius ? <Ring on={on} at={centreOf(state, order)} metres={radius} className="blast" /> : null}
        </g>
      );
    });
}
