/** Which strikes are worth weighing. It asks the rules' own limits; only the order that wins is planned in full. */

import { reaches } from '../../../engine/battlefield/sight.js';
import { wayToward } from '../../../engine/battlefield/travel.js';
import { isEmpty } from '../../../engine/combat/ammunition.js';
import { metresToStrike } from '../../../engine/tactics/pursuit.js';
import { isWithin } from '../../../space/distance.js';
import { doublingFault } from '../combat/arms.js';
import { isBarredByHold, placeFault, strikerFault } from '../combat/limits.js';
import { flySpeedOf, speedOf } from '../movement/modes.js';
import type { Technique } from './repertoire.js';
import type { Foe, Situation } from './situation.js';

/** Whether the rules would let it strike this foe from where it stands. */
export function canStrike(
  { state, self }: Situation,
  technique: Technique,
  { combatant, gap }: Foe,
): boolean {
  const { manoeuvre, rush, limit } = technique;
  return !placeFault(state, self, self, manoeuvre, rush, limit, combatant, gap);
}

/** Whether anything but distance forbids it. */
export function isForbidden({ state, self }: Situation, technique: Technique, foe: Foe): boolean {
  const { id, arms, means, manoeuvre } = technique;
  if (isBarredByHold(self, id) || strikerFault(self, arms) || isEmpty(self, means)) return true;
  if (arms === 'doubled' && doublingFault(state.rules, self.sheet, means)) return true;
  return Boolean(manoeuvre.checkTarget?.(state, self, foe.combatant));
}

/** False only when one move surely cannot bring the foe into range. */
export function mightWalkIntoRange(
  { state, self }: Situation,
  technique: Technique,
  { combatant, gap }: Foe,
): boolean {
  const { range } = technique;
  if (!technique.allowsMove || self.status.heldBy) return false;
  const flySpeed = flySpeedOf(self, self.status.mounted);
  if (flySpeed === undefined && !isWithin(combatant.altitude - self.floor, range)) return false;
  // It may fly over an area to someone on its own level.
  const level = Math.max(speedOf(self), (state.map?.areas.length && flySpeed) || 0);
  const speed = (combatant.altitude > self.floor ? flySpeed : undefined) ?? level;
  if (!isWithin(gap, range + speed)) return false;
  if (!state.map) return true;
  const gait = flySpeed ? 'fly' : 'walk';
  if (isWithin(metresToStrike(state, self, combatant, gait, range), speed)) return true;
  // A way that is too long may still pass through a place to strike from.
  const { end } = wayToward(state, self, combatant, gait, speed, range);
  return reaches(state, end, combatant, range);
}
