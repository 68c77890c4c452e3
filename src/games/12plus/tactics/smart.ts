import { distributionOf } from '../../../dice/distribution.js';
import { amended } from '../../../engine/orders.js';
import { isProblem } from '../../../engine/problem.js';
import { who } from '../../../engine/state.js';
import { enemiesOf } from '../../../engine/targets.js';
import { fallDice, worstFall } from '../falls.js';
import { isManoeuvre, type PlusOrder } from '../fields.js';
import { type Fighter, MODES, type PlusState } from '../game.js';
import { victimOf } from '../holds.js';
import { isPushable } from '../manoeuvres/grab.js';
import { MANOEUVRES, manoeuvreOf } from '../manoeuvres/index.js';
import { allowsMove, type Manoeuvre } from '../manoeuvres/manoeuvre.js';
import { planOf } from '../plan.js';
import { committedTo } from '../windup.js';
import { BestOrder } from './best-order.js';
import { offerBlasts } from './blasts.js';
import { afterSteppingClear } from './clear-shot.js';
import { quarryFor, waysToCloseIn } from './closing.js';
import { isWorthChasing, waysToRemount, waysToTakeCover } from './cover.js';
import { climbWithVictim, moveAfter, type Retreat, retreatOf } from './footwork.js';
import { completes, repertoireOf, techniquesIn } from './repertoire.js';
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
  if (order.do === 'reload' && retreat.exposure < situation.here)
    return amended(order, { moveAfter: retreat.way });
  const clearShot = afterSteppingClear(situation, order);
  if (clearShot && isLegal(situation, clearShot)) return clearShot;
  if (order.moveBefore || self.status.heldBy || !isManoeuvre(order) || !allowsMove(manoeuvreOf(order.do)))
    return order;
  const way = climbWithVictim(self) ?? moveAfter(situation, order, retreat);
  if (!way) return order;
  const withMove = amended(order, { moveAfter: way });
  return !situation.state.map || isLegal(situation, withMove) ? withMove : order;
}

/** On a map a push costs nothing more than a grab, and makes room for a charge. With none, any move does that. */
function withPush({ state }: Situation, order: PlusOrder): PlusOrder {
  if (!state.mapped || state.rules.pushDistance === 0 || order.do !== 'grab') return order;
  return isPushable(who(state, order.target ?? '')) ? amended(order, { push: true }) : order;
}

function weighAll(
  situation: Situation,
  choice: BestOrder,
  guard: Manoeuvre | undefined,
  retreat: Retreat,
): BestOrder {
  const { self, worth, patience } = situation;
  offerStrikes(situation, choice, retreat.exposure);
  if (situation.repertoire.hasBlasts) offerBlasts(situation, choice, retreat.exposure);
  if (self.status.gallop) offerLines(situation, choice);
  else if (situation.mode === 'ground-mount') offerGallop(situation, choice);
  // Giving up a blow to defend only pays while friends are left to do the striking.
  if (choice.order && guard && choice.score < 0 && worth.friends > 1 && patience === 1) {
    // Half of what it spares is lost, since the enemy may strike a friend instead.
    choice.offer({ do: guard.id }, -(situation.here + situation.exposure(self, guard.guard)) / 2);
  }
  return choice;
}

function bestStrike(situation: Situation, guard: Manoeuvre | undefined, retreat: Retreat): BestOrder {
  const choice = weighAll(situation, new BestOrder(), guard, retreat);
  // The rules have the last word. Asking them is dear, so only after a refusal is each offer put to them.
  if (!choice.order || isLegal(situation, choice.order)) return choice;
  return weighAll(situation, new BestOrder((each) => isLegal(situation, each)), guard, retreat);
}

export function smartOrder(state: PlusState, self: Fighter): PlusOrder | undefined {
  const situation = new Situation(state, self);
  const guard = GUARDS.get(situation.mode);
  const retreat = retreatOf(situation);
  const { order, holdsBack } = bestStrike(situation, guard, retreat);
  if (order) return withFootwork(situation, withPush(situation, order), retreat);
  const quarry = holdsBack ? undefined : quarryFor(situation);
  const ways = quarry
    ? [...waysToRemount(situation, quarry, guard), ...waysToCloseIn(situation, quarry, guard)]
    : waysToTakeCover(situation, guard, retreat);
  return ways.find((way) => isLegal(situation, way));
}

/** A wall in the way does not count: a person may think of something. */
export function isHelpless(state: PlusState, self: Fighter): boolean {
  const situation = new Situation(state, self);
  const { order, holdsBack } = bestStrike(situation, undefined, retreatOf(situation));
  return !order && (holdsBack || !enemiesOf(state, self).some((enemy) => isWorthChasing(situation, enemy)));
}

/** P7: the best of these to turn a committed manoeuvre on. */
export function smartTarget(
  state: PlusState,
  self: Fighter,
  targets: readonly Fighter[],
): Fighter | undefined {
  const windup = committedTo(self);
  const technique = techniquesIn(repertoireOf(self.sheet), windup.mode).find((each) =>
    completes(each, windup),
  );
  const gains = new Situation(state, self).foes
    .filter(({ fighter }) => targets.includes(fighter))
    .map((foe) => ({ foe, gain: technique ? chanceOn(foe, technique) * worthOfHit(foe, technique) : 0 }));
  return gains.sort((a, b) => b.gain - a.gain)[0]?.foe.fighter ?? targets[0];
}

/** It climbs with its victim until the fall would be enough, or could get no worse. */
export function isHoldWorthKeeping(state: PlusState, self: Fighter): boolean {
  const victim = victimOf(state, self);
  return (
    self.altitude < worstFall(state.rules) &&
    distributionOf(fallDice(state.rules, self.altitude)).atLeast(victim.hp) < 0.6
  );
}
