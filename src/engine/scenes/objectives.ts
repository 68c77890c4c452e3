/** G11: other ways to win. */

import {
  COMBATANT,
  list,
  metres,
  POINT,
  record,
  required,
  text,
  type Values,
  whole,
} from '../../schema/fields.js';
import { type Problem, problem } from '../../schema/problem.js';
import { distance, isWithin, type Place } from '../../space/distance.js';
import { groundOf } from '../battlefield/ground.js';
import { type Combatant, find, lastStanding, type Outcome, type State } from '../core/state.js';

export const OBJECTIVE_FIELDS = {
  team: required(text()),
  survive: whole(1, 10_000),
  defeat: COMBATANT,
  reach: POINT,
  within: metres(),
};

const OBJECTIVE_KINDS = ['survive', 'defeat', 'reach'] as const;

export const MAX_OBJECTIVES = 20;

export const OBJECTIVES = list(record(OBJECTIVE_FIELDS), MAX_OBJECTIVES);

export type Objective = Values<typeof OBJECTIVE_FIELDS>;

export function objectiveFault(
  objective: Objective,
  teams: readonly string[],
  mapped: boolean,
): Problem | undefined {
  const { team, reach, within } = objective;
  if (!teams.includes(team)) return problem('unknown-team', { values: teams }, ['team']);
  if (OBJECTIVE_KINDS.filter((kind) => objective[kind] !== undefined).length !== 1)
    return problem('one-goal');
  if (within !== undefined && !reach) return problem('within-needs-reach', {}, ['within']);
  return reach && !mapped ? problem('reach-needs-map', {}, ['reach']) : undefined;
}

/** On the ground. */
export function goalOf(state: Pick<State, 'map'>, { reach }: Objective): Place | undefined {
  const point = reach && { x: reach[0], y: reach[1] };
  return point && { ...point, altitude: groundOf(state).floorAt(point) };
}

export const radiusOf = ({ rules }: Pick<State, 'rules'>, { within }: Objective): number =>
  within ?? rules.reach;

export const standingIn = ({ combatants }: State, team: string): Combatant[] =>
  combatants.filter(({ out, profile }) => !out && profile.team === team);

function holds(state: State, objective: Objective): boolean {
  const { team, survive, defeat } = objective;
  if (defeat !== undefined) return (find(state, defeat)?.out ?? 'expected') !== 'expected';
  if (survive !== undefined && (state.roundOpen || state.round !== survive)) return false;
  const [standing, goal] = [standingIn(state, team), goalOf(state, objective)];
  const isThere = (one: Combatant) => !goal || isWithin(distance(one, goal), radiusOf(state, objective));
  return standing.length > 0 && standing.every(isThere);
}

/** The first that holds. */
export const objectiveMet = (state: State): Objective | undefined =>
  state.objectives?.find((objective) => holds(state, objective));

/** How the fight stands by itself, or null while it goes on. An objective goes before C2. */
export function naturalOutcome(state: State): Outcome | null {
  const met = state.objectives && objectiveMet(state);
  return met ? { result: 'won', winner: met.team, ruled: false } : lastStanding(state);
}
