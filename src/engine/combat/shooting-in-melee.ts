import type { Place } from '../../space/distance.js';
import { reaches } from '../battlefield/sight.js';
import type { Combatant, State } from '../core/state.js';
import { areEnemies } from './targets.js';

function isHindered(state: State, shooter: Combatant, from: Place): boolean {
  return state.combatants.some(
    (other) => !other.out && !other.hidden && areEnemies(shooter, other) && reaches(state, from, other),
  );
}

/**
 * C9: what a shot from this place loses for an enemy in reach; undefined when it loses nothing. One that the shooter
 * does not know of is no hindrance, so the odds give nobody away.
 */
export function penaltyInMelee(state: State, shooter: Combatant, from: Place = shooter): number | undefined {
  const { shootingInMelee } = state.rules;
  return shootingInMelee > 0 && isHindered(state, shooter, from) ? shootingInMelee : undefined;
}
