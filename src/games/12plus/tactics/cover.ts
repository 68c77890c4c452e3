/** What the smart tactic does when it has nobody to strike. */

import { wayToward } from '../../../engine/battlefield/travel.js';
import { areEnemies } from '../../../engine/combat/targets.js';
import { type Destination, PASS } from '../../../engine/core/orders.js';
import { wayToShelter } from '../../../engine/tactics/shelter.js';
import { atAltitude, isWithin, type Place } from '../../../space/distance.js';
import { canHurt } from '../combat/can-hurt.js';
import type { PlusOrder } from '../fields.js';
import type { PlusCombatant, PlusState } from '../game.js';
import { canFly, isAloft, mountHp, speedOf } from '../movement/modes.js';
import { nearestShooter, retreatOf } from './footwork.js';
import { firstLegal, guarding } from './legal-orders.js';
import { shoots } from './repertoire.js';
import type { Situation } from './situation.js';

/** Whether its whole side can stay out of harm's way for as long as it likes. */
export const isUntouchable = ({ state, self, here }: Situation): boolean =>
  here === 0 &&
  isAloft(self) &&
  state.combatants.every(
    (other) => other.out || (areEnemies(self, other) ? !canFly(other) && !shoots(other) : canFly(other)),
  );

function mountWithinAWalk(state: PlusState, self: PlusCombatant): Place | undefined {
  const { mountAt } = self.status;
  if (!mountAt || mountHp(self) === 0) return undefined;
  return isWithin(mountAt.altitude - self.floor, state.rules.reach) ? mountAt : undefined;
}

/** After an enemy in the air, the way is by its own flying mount: into the saddle, or else toward it. */
export function remount(
  { state, self, repertoire: { guard } }: Situation,
  enemy: PlusCombatant,
): PlusOrder | undefined {
  const needsWings = isAloft(enemy) && !canFly(self) && self.sheet.mount?.flySpeed !== undefined;
  const mountAt = needsWings && mountWithinAWalk(state, self);
  if (!mountAt || !guard) return undefined;
  const { end } = wayToward(state, self, atAltitude(mountAt, self.floor), 'walk', speedOf(self), 0);
  return firstLegal(state, self, [
    { do: guard.id, moveAfter: { mounted: true } },
    guarding(guard, { to: [end.x, end.y] }),
  ]);
}

/** One that is too high is still worth following if it must come down to strike, or stands on something. */
export function isWorthChasing({ state, self }: Situation, enemy: PlusCombatant): boolean {
  const height = enemy.altitude - self.altitude;
  if (height <= 0) return canHurt(state, self, enemy);
  if (!isAloft(enemy) || !shoots(enemy)) return true;
  // Its own flying mount is no help if it was left in the air.
  const isStranded = !canFly(self) && self.status.mountAt && !mountWithinAWalk(state, self);
  const gets =
    !isStranded || self.sheet.weapons.some(({ range = state.rules.reach }) => isWithin(height, range));
  return gets && canHurt(state, self, enemy);
}

function wayToCover(situation: Situation): Destination | undefined {
  const { state, self, here } = situation;
  const retreat = retreatOf(situation);
  if (retreat.exposure === 0 && here > 0) return retreat.way;
  const shooter = state.map && !isAloft(self) && nearestShooter(situation);
  const step =
    shooter && wayToShelter(state, self, speedOf(self), shooter.combatant, (at) => situation.exposure(at));
  if (step) return { to: [step.x, step.y] };
  return retreat.exposure < here ? retreat.way : undefined;
}

/** On guard and toward safety, if there is any; or else on guard; or a move alone. */
export function takeCover(situation: Situation): PlusOrder | undefined {
  const { state, self } = situation;
  const { guard } = situation.repertoire;
  const way = wayToCover(situation);
  const moves: PlusOrder[] = way ? [{ do: 'move', ...way }] : [];
  return firstLegal(state, self, [...(guard ? [guarding(guard, way), guarding(guard)] : moves), PASS]);
}
