import { distance, isWithin, type Place } from '../space/distance.js';
import { sees } from './sight.js';
import type { Combatant, State } from './state.js';
import { areEnemies } from './targets.js';

/**
 * C9: what a shot from this place loses for an enemy in reach; undefined when it loses nothing. One that the shooter
 * does not know of is no hindrance, so the odds give nobody away.
 */
export function penaltyInMelee(state: State, shooter: Combatant, from: Place = shooter): number | undefined {
  const { shootingInMelee, reach } = state.rules;
  if (shootingInMelee === 0) return undefined;
  const hinders = (other: Combatant) =>
    !other.out &&
    !other.hidden &&
    areEnemies(shooter, other) &&
    isWithin(distance(from, other), reach) &&
    sees(state, from, other);
  return state.combatants.some(hinders) ? shootingInMelee : undefined;
}
