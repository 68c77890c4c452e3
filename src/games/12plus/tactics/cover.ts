/** What the smart tactic does when it has nobody to strike. */
import type { Destination } from '../../../engine/orders.js';
import { wayToShelter } from '../../../engine/shelter.js';
import { areEnemies } from '../../../engine/targets.js';
import { canHurt } from '../can-hurt.js';
import type { PlusOrder } from '../fields.js';
import type { Fighter } from '../game.js';
import type { Manoeuvre } from '../manoeuvres/manoeuvre.js';
import { canFly, isAloft, speedOf } from '../modes.js';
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

/** One that is too high is still worth following if it must come down to strike, or stands on something. */
export function isWorthChasing({ state, self }: Situation, enemy: Fighter): boolean {
  const isHigher = enemy.altitude > self.altitude;
  return (isHigher && !(isAloft(enemy) && repertoireOf(enemy.sheet).shoots)) || canHurt(state, self, enemy);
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
