/** G10, G11: what a scene makes a tactic want. Each game turns that into its own orders. */

import { distance, isWithin, type Place } from '../../space/distance.js';
import { placeAt } from '../../space/routes.js';
import { angleTo, outFrom } from '../../space/segments.js';
import type { Gait } from '../../space/space.js';
import { groundOf } from '../battlefield/ground.js';
import { likelyTargets, nearestEnemy } from '../combat/targets.js';
import type { Body } from '../core/ruleset.js';
import type { Combatant, Game, State } from '../core/state.js';
import { goalOf, type Objective, radiusOf, standingIn } from '../scenes/objectives.js';

export const WITHDRAW = { do: 'withdraw' } as const;

/**
 * G10: whether it is down to the share of its hit points at which it flees. A pilot minds its aircraft's
 * `body` too.
 */
export function hasLostHeart({ profile: { morale }, hp, sheet }: Combatant, body?: Body): boolean {
  return morale !== undefined && Math.min(hp / sheet.hp, body ? body.hp / body.maxHp : 1) <= morale + 1e-9;
}

/**
 * A side that only has to survive values its hit points this many times more; one that must stop it, that
 * many less.
 */
const CAUTION = 3;

/** What one hit point is worth once the objectives are counted, from what it is worth without them. */
export function withStakes(
  objectives: readonly Objective[],
  self: Combatant,
  combatant: Combatant,
  hp: number,
  perPoint: number,
): number {
  let worth = perPoint;
  for (const { team, survive, defeat } of objectives) {
    // All its hit points together are worth the fight.
    if (defeat === combatant.id) worth += 1 / hp;
    else if (defeat === undefined && combatant.profile.team === self.profile.team) {
      if (team !== self.profile.team) worth /= CAUTION;
      else if (survive !== undefined) worth *= CAUTION;
    }
  }
  return worth;
}

/** What an objective asks of someone instead of fighting. */
export type ObjectiveMove =
  | { readonly kind: 'go'; readonly goal: Place }
  | { readonly kind: 'stay' }
  | { readonly kind: 'flee'; readonly from: Combatant };

interface Forecast {
  /** The rounds that it would take to fell every enemy, and to lose everyone. */
  readonly toWin: number;
  readonly toLose: number;
  /** The metres that someone covers in a round. */
  paceOf(combatant: Combatant): number;
}

function moveForObjective(
  state: State,
  self: Combatant,
  objective: Objective,
  { toWin, toLose, paceOf }: Forecast,
): ObjectiveMove | undefined {
  const { team, survive, defeat } = objective;
  const goal = goalOf(state, objective);
  const enemy = nearestEnemy(state, self);
  const isLosing = toLose < toWin;
  if (team !== self.profile.team) {
    const isLast = standingIn(state, self.profile.team).length === 1;
    // One whose fall loses the fight leaves it to the others, once it is badly hurt.
    const hides = defeat === self.id && !isLast && self.hp * 2 <= self.sheet.hp;
    return hides && enemy ? { kind: 'flee', from: enemy } : undefined;
  }
  if (survive !== undefined)
    return isLosing && enemy && state.round <= survive ? { kind: 'flee', from: enemy } : undefined;
  if (!goal) return undefined;
  const radius = radiusOf(state, objective);
  const toArrive = Math.max(
    ...standingIn(state, team).map(
      (one) => Math.max(0, distance(one, goal) - radius) / (paceOf(one) || 1e-9),
    ),
  );
  if (enemy && !isLosing && toWin < toArrive) return undefined;
  return isWithin(distance(self, goal), radius) ? { kind: 'stay' } : { kind: 'go', goal };
}

/** From the first objective that gives it one. Undefined when fighting serves it best. */
export function objectiveMoveFor(
  state: State,
  self: Combatant,
  prospects: Forecast,
): ObjectiveMove | undefined {
  for (const objective of state.objectives ?? []) {
    const objectiveMove = moveForObjective(state, self, objective, prospects);
    if (objectiveMove) return objectiveMove;
  }
  return undefined;
}

/** The nearest enemy, if it is making off for an objective and none of those near has stayed to fight. */
export function fugitiveFrom<G extends Game>(
  state: State<G>,
  self: Combatant<G>,
  { toWin, toLose, paceOf }: Forecast,
): Combatant<G> | undefined {
  const moveOf = (enemy: Combatant) =>
    enemy.profile.tactic === 'smart' &&
    objectiveMoveFor(state, enemy, { toWin: toLose, toLose: toWin, paceOf });
  const nearest = nearestEnemy(state, self);
  const move = nearest && moveOf(nearest);
  return move && move.kind !== 'stay' && likelyTargets(state, self).every(moveOf) ? nearest : undefined;
}

/** Straight away first, and then further and further to each side, for one with its back to a wall. */
const TURNS = [0, 1, -1, 2, -2].map((eighths) => (eighths * Math.PI) / 4);

/** Where a move of this length could take it for its objective, the best first. The rules may refuse any of them. */
export function stepsOn(
  state: State,
  objectiveMove: ObjectiveMove,
  self: Combatant,
  length: number,
  gait: Gait,
): Place[] {
  if (objectiveMove.kind === 'stay') return [];
  if (objectiveMove.kind === 'go') {
    const way = groundOf(state).toward(self, objectiveMove.goal, gait, length, 0);
    return way ? [way.end] : [];
  }
  const away = angleTo(objectiveMove.from, self);
  return TURNS.map((turn) => placeAt(outFrom(self, away + turn, length), self.altitude));
}
