import type { Destination, Order } from '../../../engine/orders.js';
import { isProblem } from '../../../engine/problem.js';
import { approach, isWithin } from '../../../engine/space.js';
import { nearestEnemy } from '../../../engine/targets.js';
import { headingOf } from '../gallop.js';
import type { Fighter } from '../game.js';
import { flySpeedOf, modeOf, speedAt, spotOf } from '../modes.js';
import { planMove } from '../movement.js';
import { chanceOn, type Foe, type Outlook, worthOfHit } from './outlook.js';
import { repertoireOf } from './repertoire.js';

/** How much better the exchange of blows must be at close quarters for it to give up shooting. */
const WORTH_CLOSING = 1.25;

/** With a victim in its talons, it climbs as fast as it can. */
export const climb = (self: Fighter): Destination | undefined =>
  self.status.holding ? { altitude: self.altitude + (flySpeedOf(self, true) ?? 0) } : undefined;

/** Whether it has more of an edge over this foe hand to hand than where it stands. */
function prefersMelee(outlook: Outlook, foe: Foe): boolean {
  const { state, self, here } = outlook;
  let melee = 0;
  let ranged = 0;
  for (const technique of repertoireOf(self.sheet).inMode(modeOf(self))) {
    if (technique.takesTwoTurns || technique.gallops || technique.needsRunUp) continue;
    const gain = chanceOn(foe, technique) * worthOfHit(foe, technique);
    if (technique.range === undefined) melee = Math.max(melee, gain);
    else ranged = Math.max(ranged, gain);
  }
  if (melee <= WORTH_CLOSING * ranged) return false;
  return (
    melee * here >
    WORTH_CLOSING * ranged * outlook.exposure(approach(self, foe.fighter, foe.gap, state.rules.reach))
  );
}

/** What to do with the move that is left after an attack: close in, get out of harm's way, or make room to charge. */
export function moveAfter(outlook: Outlook, { target }: Order): Destination | undefined {
  const { state, self, here } = outlook;
  const from = spotOf(self);
  const exposureAfter = (way: Destination) => {
    const end = planMove(state, self, from, way);
    return isProblem(end) ? Number.POSITIVE_INFINITY : outlook.exposure(end);
  };
  const foe = outlook.foes.find(({ fighter }) => fighter.id === target);
  const inMelee = !foe || isWithin(foe.gap, state.rules.reach);
  const onFoot = modeOf(self) === 'foot';
  if (
    !inMelee &&
    here > 0 &&
    self.altitude === 0 &&
    foe.fighter.altitude === 0 &&
    prefersMelee(outlook, foe)
  ) {
    return { toward: target };
  }
  const flySpeed = flySpeedOf(self, from.mounted);
  const up = flySpeed && { altitude: self.altitude + Math.min(flySpeed, 2 * state.rules.reach) };
  if (up && here > 0 && exposureAfter(up) < here) return up;
  // P9: with no map, any move gives the run-up for another charge.
  if (!state.mapped) return onFoot && outlook.worth.friends > 1 ? {} : undefined;
  const enemy = here > 0 && nearestEnemy(state, self);
  if (!enemy) return undefined;
  const heading = headingOf(enemy, self) ?? [1, 0];
  const speed = speedAt(self, from);
  const away: Destination = { to: [self.x + heading[0] * speed, self.y + heading[1] * speed] };
  const there = exposureAfter(away);
  return there < here || (there === here && inMelee && onFoot) ? away : undefined;
}
