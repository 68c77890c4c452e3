import { groundOf } from '../../../engine/battlefield/ground.js';
import { hasShots } from '../../../engine/combat/ammunition.js';
import type { Destination } from '../../../engine/core/orders.js';
import { atAltitude, isWithin, type Point } from '../../../space/distance.js';
import type { PlusOrder } from '../fields.js';
import type { PlusCombatant } from '../game.js';
import { ahead, headingOf } from '../movement/gallop.js';
import { flySpeedOf, isAloft, speedOf } from '../movement/modes.js';
import type { Foe, Retreat, Situation } from './situation.js';
import { worthOfTry } from './weighing.js';

/** How much better the exchange of blows must be at close quarters for it to give up shooting. */
export const WORTH_CLOSING = 1.25;

const EAST: Point = [1, 0];

/** With a victim in its talons, it climbs as fast as it can. */
export const climbWithVictim = (self: PlusCombatant): Destination | undefined =>
  self.status.holding ? { altitude: self.altitude + (flySpeedOf(self, true) ?? 0) } : undefined;

/** Whether it has more of an edge over this foe hand to hand than at a distance, with that exposure. */
function prefersMelee(situation: Situation, foe: Foe, exposure: number): boolean {
  let melee = 0;
  let ranged = 0;
  for (const technique of situation.repertoire.strikes) {
    if (technique.takesTwoTurns || technique.needsRunUp) continue;
    if (!hasShots(situation.self, technique.means)) continue;
    const gain = worthOfTry(situation.bodyOf(foe), technique);
    if (technique.isShot) ranged = Math.max(ranged, gain);
    else melee = Math.max(melee, gain);
  }
  if (melee <= WORTH_CLOSING * ranged) return false;
  return melee * exposure > WORTH_CLOSING * ranged * situation.exposureNear(foe, situation.state.rules.reach);
}

export function nearestShooter({ foes }: Situation): Foe | undefined {
  let shooter: Foe | undefined;
  for (const foe of foes)
    if (foe.repertoire.shoots && foe.isSeen && !(shooter && shooter.gap <= foe.gap)) shooter = foe;
  return shooter;
}

/** B7: behind cover or round a corner from the nearest who shoots, if that is safer still. */
function shelterOr(situation: Situation, retreat: Retreat): Retreat {
  const { state, self } = situation;
  const shooter = nearestShooter(situation);
  let best = retreat;
  for (const { end } of shooter ? groundOf(state).shelters(self, shooter.combatant, speedOf(self)) : []) {
    const exposure = situation.exposure(end);
    if (exposure < best.exposure) best = { way: { to: [end.x, end.y] }, exposure };
  }
  return best;
}

/** The safer of straight up and, climbing as much, straight away; undefined if neither helps. */
function flightOf(situation: Situation, flySpeed: number, heading: Point | undefined): Retreat | undefined {
  const { state, self, here } = situation;
  const climb = Math.min(flySpeed, 2 * state.rules.reach);
  // With no reach to rise out of it would never leave the ground, where it has only its walking speed.
  if (climb === 0 && !isAloft(self)) return undefined;
  const above = atAltitude(self, self.altitude + climb);
  const risk = situation.exposure(above);
  if (risk > 0 && heading) {
    const isClear = self.altitude - self.floor > state.rules.reach;
    const away = isClear
      ? ahead(self, heading, flySpeed)
      : ahead(above, heading, Math.sqrt(flySpeed ** 2 - climb ** 2));
    const { end } = groundOf(state).straight(self, away, 'fly');
    const exposure = situation.exposure(end);
    if (exposure < Math.min(risk, here))
      return { way: { to: [end.x, end.y], altitude: end.altitude }, exposure };
  }
  return risk < here ? { way: { altitude: above.altitude }, exposure: risk } : undefined;
}

/** Into the air if it can, or else straight away from the nearest enemy. */
function safestMove(situation: Situation): Retreat {
  const { state, self, here } = situation;
  const stay = { way: undefined, exposure: here };
  if (here === 0 || self.status.heldBy) return stay;
  const enemy = state.mapped ? situation.nearest?.combatant : undefined;
  const heading = enemy && (headingOf(enemy, self) ?? EAST);
  const flySpeed = flySpeedOf(self, self.status.mounted);
  const flight = flySpeed === undefined ? undefined : flightOf(situation, flySpeed, heading);
  if (flight || !heading) return flight ?? stay;
  const away = ahead(self, heading, speedOf(self));
  const { end } = groundOf(state).straight(self, away, isAloft(self) ? 'fly' : 'walk');
  const exposure = situation.exposure(end);
  const retreat: Retreat = exposure <= here ? { way: { to: [end.x, end.y] }, exposure } : stay;
  return state.map && !isAloft(self) && retreat.exposure > 0 ? shelterOr(situation, retreat) : retreat;
}

export function retreatOf(situation: Situation): Retreat {
  situation.retreat ??= safestMove(situation);
  return situation.retreat;
}

/** What to do with the move that is left after an attack: close in, get out of harm's way, or make room to charge. */
export function moveAfter(situation: Situation, { target }: PlusOrder): Destination | undefined {
  const { state, self, here } = situation;
  const retreat = retreatOf(situation);
  const foe = situation.foeNamed(target);
  const inMelee = !foe || isWithin(foe.gap, state.rules.reach);
  const isLevel = !isAloft(self) && foe?.combatant.altitude === self.altitude;
  if (!inMelee && isLevel && retreat.exposure > 0 && prefersMelee(situation, foe, retreat.exposure))
    return { toward: target };
  if (retreat.exposure < here) return retreat.way;
  if (!inMelee || situation.repertoire.mode !== 'foot') return undefined;
  if (state.mapped) return retreat.way;
  // P9: with no map, any move gives the run-up for another charge.
  return situation.worth.friends > 1 ? {} : undefined;
}
