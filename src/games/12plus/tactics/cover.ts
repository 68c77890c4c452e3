/** What the smart tactic does when it has nobody to strike. */
import type { Destination } from '../../../engine/orders.js';
import { wayToShelter } from '../../../engine/shelter.js';
import { areEnemies } from '../../../engine/targets.js';
import { wayToward } from '../../../engine/travel.js';
import { atAltitude, isWithin, type Place } from '../../../space/distance.js';
import { canHurt } from '../can-hurt.js';
import type { PlusOrder } from '../fields.js';
import type { Fighter, PlusState } from '../game.js';
import type { Manoeuvre } from '../manoeuvres/manoeuvre.js';
import { canFly, isAloft, mountHp, speedOf } from '../modes.js';
import { nearestShooter, type Retreat } from './footwork.js';
import { repertoireOf } from './repertoire.js';
import type { Situation } from './situation.js';

/** Whether its whole side can stay out of harm's way for as long as it likes. */
export const isUntouchable = ({ state, self, here }: Situation): boolean =>
  here === 0 &&
  isAloft(self) &&
  state.combatants.every(
    (other) =>
      other.out ||
      (areEnemies(self, other) ? !canFly(other) && !repertoireOf(other.sheet).shoots : canFly(other)),
  );

function mountWithinAWalk(state: PlusState, self: Fighter): Place | undefined {
  const { mountAt } = self.status;
  if (!mountAt || mountHp(self) === 0) return undefined;
  return isWithin(mountAt.altitude - self.floor, state.rules.reach) ? mountAt : undefined;
}

/** After an enemy in the air, the way is by its own flying mount: into the saddle, or else toward it. */
export function waysToRemount(
  { state, self }: Situation,
  enemy: Fighter,
  guard: Manoeuvre | undefined,
): PlusOrder[] {
  const needsWings = isAloft(enemy) && !canFly(self) && self.sheet.mount?.flySpeed !== undefined;
  const mountAt = needsWings && mountWithinAWalk(state, self);
  if (!mountAt || !guard) return [];
  const { end } = wayToward(state, self, atAltitude(mountAt, self.floor), 'walk', speedOf(self), 0);
  return [
    { do: guard.id, moveAfter: { mounted: true } },
    { do: guard.id, moveBefore: { to: [end.x, end.y] } },
  ];
}

/** One that is too high is still worth following if it must come down to strike, or stands on something. */
export function isWorthChasing({ state, self }: Situation, enemy: Fighter): boolean {
  const height = enemy.altitude - self.altitude;
  if (height <= 0) return canHurt(state, self, enemy);
  if (!isAloft(enemy) || !repertoireOf(enemy.sheet).shoots) return true;
  // Its own flying mount is no help if it was left in the air.
  const isStranded = !canFly(self) && self.status.mountAt && !mountWithinAWalk(state, self);
  const gets =
    !isStranded || self.sheet.weapons.some(({ range = state.rules.reach }) => isWithin(height, range));
  return gets && canHurt(state, self, enemy);
}

function wayToCover(situation: Situation, retreat: Retreat): Destination | undefined {
  const { state, self, here } = situation;
  if (retreat.exposure === 0 && here > 0) return retreat.way;
  const shooter = state.map && !isAloft(self) && nearestShooter(situation);
  const step =
    shooter && wayToShelter(state, self, speedOf(self), shooter.fighter, (at) => situation.exposure(at));
  if (step) return { to: [step.x, step.y] };
  return retreat.exposure < here ? retreat.way : undefined;
}

/** Best first: on guard and toward safety, if there is any; on guard; or a move alone. */
export function waysToTakeCover(
  situation: Situation,
  guard: Manoeuvre | undefined,
  retreat: Retreat,
): PlusOrder[] {
  const way = wayToCover(situation, retreat);
  const moves: PlusOrder[] = way ? [{ do: 'move', ...way }] : [];
  return [...(guard ? [{ do: guard.id, moveBefore: way }, { do: guard.id }] : moves), { do: 'pass' }];
}
