import './goals.css';
import { type Objective, radiusOf, type State } from '../../engine/index.js';
import { teamClass } from '../ui/teams.js';
import type { Projection } from './MapCanvas.js';

interface Props extends Pick<State, 'rules'> {
  readonly on: Projection;
  readonly objectives?: readonly Objective[];
  readonly teams: readonly string[];
}

/** G11: where each team has to get to. */
export function Goals({ on, objectives = [], teams, rules }: Props) {
  return objectives.map((objective, index) => {
    if (!objective.reach) return null;
    const { x, y } = on.toPixel({ x: objective.reach[0], y: objective.reach[1] });
    return (
      <g
        key={index}
        className={`goal ${teamClass(teams.indexOf(objective.team))}`}
        transform={`translate(${x} ${y})`}
      >
        <circle r={radiusOf({ rules }, objective) * on.scale} />
        <path d="M0 0V-22L14 -17L0 -12" />
      </g>
    );
  });
}
