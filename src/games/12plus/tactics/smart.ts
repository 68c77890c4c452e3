import { distributionOf } from '../../../dice/distribution.js';
import { isProblem } from '../../../engine/problem.js';
import { nearestEnemy } from '../../../engine/targets.js';
import { distance } from '../../../space/distance.js';
import { fallDice, WORST_FALL } from '../falls.js';
import { isManoeuvre, type PlusOrder } from '../fields.js';
import { type Fighter, MODES, type PlusState } from '../game.js';
import { victimOf } from '../holds.js';
import { MANOEUVRES, manoeuvreOf } from '../manoeuvres/index.js';
import { allowsMove, type Manoeuvre } from '../manoeuvres/manoeuvre.js';
import { planOf } from '../plan.js';
import { committedTo } from '../windup.js';
import { BestOrder } from './best-order.js';
import { climbWithVictim, moveAfter, type Retreat, retreatOf } from './footwork.js';
import { repertoireOf, techniquesIn } from './repertoire.js';
import { offerGallop, offerLines } from './riding.js';
import { chanceOn, Situation, worthOfHit } from './situation.js';
import { offerStrikes } from './strikes.js';

/** Total defence or evasion, in each mode that has one. */
const GUARDS = new Map(
  MODES.map((mode) => [mode, MANOEUVRES.find(({ guard, arms }) => guard && arms[mode])]),
);

const isLegal = ({ state, self }: Situation, order: PlusOrder) => !isProblem(planOf(state, self, order));

function withFootwork(situation: Situation, order: PlusOrder, retreat: Retreat): PlusOrder {
  const { self } = situation;
  if (order.moveBefore || self.status.heldBy || !isManoeuvre(order) || !allowsMove(manoeuvreOf(order.do)))
    return order;
  const way = climbWithVictim(self) ?? moveAfter(situation, order, retreat);
  return way ? { ...order, moveAfter: way } : order;
}

/** With nobody to strike it closes in, on guard where its mode has a defence to go with the move. */
function closeIn(situation: Situation, guard: Manoeuvre | undefined): PlusOrder | undefined {
  const { state, self } = situation;
  const enemy = nearestEnemy(state, self);
  let range = 0;
  for (const technique of techniquesIn(situation.repertoire, situation.mode))
    range = Math.max(range, technique.range ?? 0);
  const within = enemy && range > 0 && distance(self, enemy) > range ? range : undefined;
  const move = climbWithVictim(self) ?? { toward: enemy?.id, within };
  const guarded = guard && { do: guard.id, moveBefore: self.status.heldBy ? undefined : move };
  if (guarded && isLegal(situation, guarded)) return guarded;
  const plain: PlusOrder = { do: 'move', ...move };
  return isLegal(situation, plain) ? plain : undefined;
}

function weighAll(
  situation: Situation,
  choice: BestOrder,
  guard: Manoeuvre | undefined,
  retreat: Retreat,
): PlusOrder | undefined {
  const { self, worth, patience } = situation;
  offerStrikes(situation, choice, retreat.exposure);
  if (self.status.gallop) offerLines(situation, choice);
  else if (situation.mode === 'ground-mount') offerGallop(situation, choice);
  // Giving up a blow to defend only pays while friends are left to do the striking.
  if (choice.order && guard && choice.score < 0 && worth.friends > 1 && patience === 1) {
    // Half of what it spares is lost, since the enemy may strike a friend instead.
    choice.offer({ do: guard.id }, -(situation.here + situation.exposure(self, guard.guard)) / 2);
  }
  return choice.order;
}

export function smartOrder(state: PlusState, self: Fighter): PlusOrder | undefined {
  const situation = new Situation(state, self);
  const guard = GUARDS.get(situation.mode);
  const retreat = retreatOf(situation);
  let order = weighAll(situation, new BestOrder(), guard, retreat);
  // The rules have the last word. Asking them is dear, so only after a refusal is each offer put to them.
  if (order && !isLegal(situation, order))
    order = weighAll(situation, new BestOrder((each) => isLegal(situation, each)), guard, retreat);
  return order ? withFootwork(situation, order, retreat) : closeIn(situation, guard);
}

/** P7: the best of these to turn a committed manoeuvre on. */
export function smartTarget(
  state: PlusState,
  self: Fighter,
  targets: readonly Fighter[],
): Fighter | undefined {
  const { manoeuvre, mode } = committedTo(self);
  const technique = techniquesIn(repertoireOf(self.sheet), mode).find(({ id }) => id === manoeuvre.id);
  const gains = new Situation(state, self).foes
    .filter(({ fighter }) => targets.includes(fighter))
    .map((foe) => ({ foe, gain: technique ? chanceOn(foe, technique) * worthOfHit(foe, technique) : 0 }));
  return gains.sort((a, b) => b.gain - a.gain)[0]?.foe.fighter ?? targets[0];
}

/** It climbs with its victim until the fall would be enough, or could get no worse. */
export function isHoldWorthKeeping(state: PlusState, self: Fighter): boolean {
  const victim = victimOf(state, self);
  return self.altitude < WORST_FALL && distributionOf(fallDice(self.altitude)).atLeast(victim.hp) < 0.6;
}
