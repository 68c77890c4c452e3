import { type Problem, problem } from '../../schema/problem.js';
import { isWithin, type Place } from '../../space/distance.js';
import { sightFault } from '../battlefield/sight.js';
import type { Order } from '../core/orders.js';
import type { Combatant, State } from '../core/state.js';
import { rangeOf, type Weapon } from '../sheets/weapons.js';
import { isWaived } from './adjustments.js';

/** C3, B2: what keeps a weapon from a target `gap` metres away, or from a point if it has none. */
export function hindrance(
  state: State,
  attacker: Pick<Combatant, 'id' | keyof Place>,
  place: Place,
  target: string | undefined,
  weapon: Weapon,
  gap: number,
): Problem | null {
  const unseen = sightFault(state, attacker.id, attacker, place, target);
  const limit = rangeOf(weapon, state.rules.reach);
  if (unseen || isWithin(gap, limit) || isWaived(state, attacker.id)) return unseen;
  const params = { distance: gap, limit };
  return target === undefined ? problem('point-too-far', params) : problem('too-far', { target, ...params });
}

/** C5: only a shot may state its distance, and only where nobody has a position. */
export function distanceFault({ mapped }: State, { distance }: Order, isMelee: boolean): Problem | null {
  if (distance === undefined || !(mapped || isMelee)) return null;
  return problem(mapped ? 'distance-on-map' : 'distance-in-melee', {}, ['distance']);
}
