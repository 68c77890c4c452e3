/** G9 in this game: whom a blast catches, and the defence that each has against it. */

import { isWaived } from '../../../engine/combat/adjustments.js';
import { emptyFault, isEmpty } from '../../../engine/combat/ammunition.js';
import { caughtBy, centreOf, checkBlastAim } from '../../../engine/combat/blast.js';
import { distanceFault } from '../../../engine/combat/reach.js';
import type { Victim } from '../../../engine/core/events.js';
import { isProblem, type Problem, problem } from '../../../schema/problem.js';
import { distance, isWithin } from '../../../space/distance.js';
import type { PlusOrder } from '../fields.js';
import type { PlusCombatant, PlusState, SkilledWeapon, Strike } from '../game.js';
import type { Spot } from '../movement/modes.js';
import { type Arms, armsFor, weaponNamed } from './arms.js';

/** For an order with a point or other victims, and no weapon: the first with a blast, loaded and in range if possible. */
export function blastWeapon(self: PlusCombatant, arms: Arms, gap: number): SkilledWeapon | Problem {
  const all = armsFor(self, arms).filter(({ blast }) => blast !== undefined);
  const loaded = all.filter((weapon) => !isEmpty(self, weapon));
  return loaded.find(({ range = 0 }) => isWithin(gap, range)) ?? loaded[0] ?? all[0] ?? problem('no-blast');
}

/** The weapon with which it can put a blast on the order's point, from this spot. */
export function weaponForPoint(
  state: PlusState,
  self: PlusCombatant,
  from: Spot,
  arms: Arms,
  order: PlusOrder,
): SkilledWeapon | Problem {
  const gap = distance(from, centreOf(state, order));
  const weapon =
    order.weapon === undefined
      ? blastWeapon(self, arms, gap)
      : weaponNamed(state.rules, self, arms, order.weapon);
  if (isProblem(weapon)) return weapon;
  const fault = checkBlastAim(state, order, weapon) ?? distanceFault(state, order, false);
  if (fault) return fault;
  if (order.aim !== undefined) return problem('target-missing');
  if (isEmpty(self, weapon)) return emptyFault(self, weapon);
  const limit = weapon.range ?? 0;
  return isWithin(gap, limit) || isWaived(state, self.id)
    ? weapon
    : problem('point-too-far', { distance: gap, limit });
}

/** A blast strikes a pilot's aircraft, and a rider rather than its mount, unless it was aimed at that mount. */
export function victimsOf(state: PlusState, { target, aim, blast }: Strike): Victim[] {
  if (!blast) return [];
  return caughtBy(state, { target, ...blast }, blast.radius).map(({ id, sheet }) => ({
    target: id,
    aim: sheet.aircraft ? 'aircraft' : id === target ? aim : undefined,
  }));
}
