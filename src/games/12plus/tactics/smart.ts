import { distributionOf } from '../../../dice/distribution.js';
import type { Order } from '../../../engine/orders.js';
import { isProblem } from '../../../engine/problem.js';
import { nearestEnemy } from '../../../engine/targets.js';
import { distance } from '../../../space/distance.js';
import { fallDice, WORST_FALL } from '../falls.js';
import { type Fighter, MODES, type PlusState } from '../game.js';
import { victimOf } from '../holds.js';
import { allowsMove, MANOEUVRES, type Manoeuvre, manoeuvreOf } from '../manoeuvres.js';
import { planOf } from '../plan.js';
import { committedTo } from '../windup.js';
import { Ballot } from './ballot.js';
import { climb, moveAfter, type Retreat, retreatOf } from './footwork.js';
import { chanceOn, Outlook, worthOfHit } from './outlook.js';
import { repertoireOf, techniquesIn } from './repertoire.js';
import { offerGallop, offerLines } from './riding.js';
import { offerStrikes } from './strikes.js';

/** Total defence or evasion, in each mode that has one. */
const GUARDS = new Map(
  MODES.map((mode) => [mode, MANOEUVRES.find(({ guard, modes }) => guard && modes[mode])]),
);

const isLegal = ({ state, self }: Outlook, order: Order) => !isProblem(planOf(state, self, order));

function withFootwork(outlook: Outlook, order: Order, retreat: Retreat): Order {
  const { self } = outlook;
  const manoeuvre = manoeuvreOf(order.do);
  if (order.moveBefore || self.status.heldBy || !manoeuvre || !allowsMove(manoeuvre)) return order;
  const way = climb(self) ?? moveAfter(outlook, order, retreat);
  return way ? { ...order, moveAfter: way } : order;
}

/** With nobody to strike it closes in, on guard where its mode has a defence to go with the move. */
function advance(outlook: Outlook, guard: Manoeuvre | undefined): Order | undefined {
  const { state, self } = outlook;
  const enemy = nearestEnemy(state, self);
  let range = 0;
  for (const technique of techniquesIn(outlook.repertoire, outlook.mode))
    range = Math.max(range, technique.range ?? 0);
  const within = enemy && range > 0 && distance(self, enemy) > range ? range : undefined;
  const move = climb(self) ?? { toward: enemy?.id, within };
  const guarded = guard && { do: guard.id, moveBefore: self.status.heldBy ? undefined : move };
  if (guarded && isLegal(outlook, guarded)) return guarded;
  const plain = { do: 'move', ...move };
  return isLegal(outlook, plain) ? plain : undefined;
}

function bestOrder(
  outlook: Outlook,
  ballot: Ballot,
  guard: Manoeuvre | undefined,
  retreat: Retreat,
): Order | undefined {
  const { self, worth, patience } = outlook;
  if (!self.status.grabbed) offerStrikes(outlook, ballot, retreat.exposure);
  if (self.status.gallop) offerLines(outlook, ballot);
  else if (outlook.mode === 'ground-mount') offerGallop(outlook, ballot);
  // Giving up a blow to defend only pays while friends are left to do the striking.
  if (ballot.best && guard && ballot.score < 0 && worth.friends > 1 && patience === 1) {
    // Half of what it spares is lost, since the enemy may strike a friend instead.
    ballot.offer({ do: guard.id }, -(outlook.here + outlook.exposure(self, guard.guard)) / 2);
  }
  return ballot.best;
}

export function smartOrder(state: PlusState, self: Fighter): Order | undefined {
  const outlook = new Outlook(state, self);
  const guard = GUARDS.get(outlook.mode);
  const retreat = retreatOf(outlook);
  let order = bestOrder(outlook, new Ballot(), guard, retreat);
  // The rules have the last word. Asking them is dear, so only after a refusal is each offer put to them.
  if (order && !isLegal(outlook, order))
    order = bestOrder(outlook, new Ballot((each) => isLegal(outlook, each)), guard, retreat);
  return order ? withFootwork(outlook, order, retreat) : advance(outlook, guard);
}

/** P7: the best of these to turn a committed manoeuvre on. */
export function smartTarget(
  state: PlusState,
  self: Fighter,
  targets: readonly Fighter[],
): Fighter | undefined {
  const { manoeuvre, mode } = committedTo(self);
  const technique = techniquesIn(repertoireOf(self.sheet), mode).find(({ id }) => id === manoeuvre.id);
  const gains = new Outlook(state, self).foes
    .filter(({ fighter }) => targets.includes(fighter))
    .map((foe) => ({ foe, gain: technique ? chanceOn(foe, technique) * worthOfHit(foe, technique) : 0 }));
  return gains.sort((a, b) => b.gain - a.gain)[0]?.foe.fighter ?? targets[0];
}

/** It climbs with its victim until the fall would be enough, or could get no worse. */
export function isHoldWorthKeeping(state: PlusState, self: Fighter): boolean {
  const victim = victimOf(state, self);
  return self.altitude < WORST_FALL && distributionOf(fallDice(self.altitude)).atLeast(victim.hp) < 0.6;
}
