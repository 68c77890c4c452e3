/** A4, A5: what a condition is expected to do to its bearer. */

import { distributionOf } from '../../dice/distribution.js';
import { conditionOn } from '../combat/conditions.js';
import { type Damage, meanHarm } from '../combat/odds.js';
import { isPerson, pierced } from '../combat/strike.js';
import type { Body } from '../core/ruleset.js';
import type { State } from '../core/state.js';
import type { ConditionSheet } from '../sheets/conditions.js';

/** A fight has changed too much after this many rounds for a condition to count. */
const HORIZON = 4;
/** About what one point of attack or defence adds to the hits, as a share of them. */
const PER_POINT = 0.17;
/** The share of a round that being helpless costs: it might have spent it walking, and the time won may go unused. */
const ROUND_DENIED = 0.6;
/** Its bearer may well fall to something else first. */
const LATER = 0.75;

/** The hit points that it takes, or gives if negative, and the rounds of fighting that it costs, or wins. */
export function tollOf(condition: Omit<ConditionSheet, 'rounds'>, { hp, maxHp }: Body, lasts = HORIZON) {
  const { damage, heals, helpless, attack = 0, defense = 0 } = condition;
  const rounds = Math.min(HORIZON, lasts);
  const over = (dice: string | undefined, most: number) =>
    dice ? LATER * Math.min(most, rounds * distributionOf(dice).meanAbove(0)) : 0;
  // Half of its first round is gone.
  const idle = (rounds - 0.5) * ((helpless ? ROUND_DENIED : -PER_POINT * attack) - PER_POINT * defense);
  return { points: over(damage, hp) - over(heals, maxHp - hp), rounds: idle };
}

/** The chance that a hit gets past the protection, and so sets its condition. */
export const chanceToWound = ({ total, bonus, multiplier, piercing }: Damage, { protection }: Body): number =>
  total.atLeast((pierced(protection, piercing) + 1) / multiplier - bonus);

/** What a weapon's condition adds to one hit, in hit points; a round lost counts as another such hit. */
export function harmInflicted(
  state: State,
  id: string,
  condition: ConditionSheet,
  damage: Damage,
  body: Body,
) {
  if (!isPerson(body) || conditionOn(state, id, condition.name)) return 0;
  const hit = meanHarm(damage, body);
  const { points, rounds } = tollOf(condition, body, condition.rounds);
  return Math.min(body.hp - hit, chanceToWound(damage, body) * points + rounds * hit);
}
