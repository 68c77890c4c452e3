import { distributionOf } from '../../../dice/distribution.js';
import { enemiesOf } from '../../../engine/combat/targets.js';
import { amended } from '../../../engine/core/orders.js';
import { victimOf } from '../combat/holds.js';
import { canTurnOn, committedTo } from '../combat/windup.js';
import { isManoeuvre, type PlusOrder } from '../fields.js';
import type { PlusCombatant, PlusState } from '../game.js';
import { manoeuvreOf } from '../manoeuvres/index.js';
import { allowsMove, type Manoeuvre } from '../manoeuvres/manoeuvre.js';
import { fallDice, worstFall } from '../movement/falls.js';
import { offerUses } from './abilities.js';
import { BestOrder } from './best-order.js';
import { offerBlasts } from './blasts.js';
import { afterSteppingClear } from './clear-shot.js';
import { closeIn, quarryFor } from './closing.js';
import { isWorthChasing, remount, takeCover } from './cover.js';
import { climbWithVictim, moveAfter, retreatOf } from './footwork.js';
import { guarding, ifLegal } from './legal-orders.js';
import { completes, repertoireOf } from './repertoire.js';
import { offerGallop, offerLines } from './riding.js';
import { Situation } from './situation.js';
import { offerStrikes } from './strikes.js';
import { worthOfTry } from './weighing.js';

/** The order with the move that it leaves room for, where one helps. */
function withFootwork(situation: Situation, order: PlusOrder): PlusOrder {
  const { state, self } = situation;
  if (order.moveAfter) return order;
  if ((order.do === 'reload' || order.do === 'use') && retreatOf(situation).exposure < situation.here)
    return ifLegal(state, self, amended(order, { moveAfter: retreatOf(situation).way })) ?? order;
  const clearShot = afterSteppingClear(situation, order);
  if (clearShot && ifLegal(state, self, clearShot)) return clearShot;
  if (!isManoeuvre(order) || order.moveBefore || self.status.heldBy || !allowsMove(manoeuvreOf(order.do)))
    return order;
  const way = climbWithVictim(self) ?? moveAfter(situation, order);
  return (way && ifLegal(state, self, amended(order, { moveAfter: way }))) ?? order;
}

function weighAll(situation: Situation, choice: BestOrder, guard?: Manoeuvre): BestOrder {
  const { self, worth, repertoire } = situation;
  // The gallop goes first because it is most often best, which spares weighing the rest in full.
  if (self.status.gallop) offerLines(situation, choice);
  else if (repertoire.mode === 'ground-mount') offerGallop(situation, choice);
  offerStrikes(situation, choice);
  offerBlasts(situation, choice);
  offerUses(situation, choice);
  // Giving up a blow to defend only pays while friends are left to do the striking.
  const mayGuard = choice.order && worth.friends > 1 && situation.patience === 1;
  if (guard && mayGuard && choice.score < -situation.here / 2) {
    // Half of what it spares is lost, since the enemy may strike a friend instead.
    choice.offer(guarding(guard), -(situation.here + situation.exposure(self, guard.guard)) / 2);
  }
  return choice;
}

/** The best legal order that strikes, or `holds-back` if the only strikes open to it would lose the fight. */
function bestStrike(
  situation: Situation,
  guard?: Manoeuvre,
  choice = new BestOrder(),
): PlusOrder | 'holds-back' | undefined {
  const { state, self } = situation;
  const { order, holdsBack } = weighAll(situation, choice, guard);
  if (!order) return holdsBack ? 'holds-back' : undefined;
  // The rules have the last word. Asking them is dear, so only after a refusal is each offer put to them.
  return (
    ifLegal(state, self, order) ??
    bestStrike(situation, guard, new BestOrder((each) => !!ifLegal(state, self, each)))
  );
}

export function smartOrder(state: PlusState, self: PlusCombatant): PlusOrder | undefined {
  const situation = new Situation(state, self);
  const strike = bestStrike(situation, situation.repertoire.guard);
  if (typeof strike === 'object') return withFootwork(situation, strike);
  if (strike === 'holds-back') return takeCover(situation);
  const quarry = quarryFor(situation);
  if (quarry) return remount(situation, quarry) ?? closeIn(situation, quarry);
  // Among walls, a flyer that it cannot walk to is no quarry; but its own mount may get it there.
  const flyer = situation.nearest?.combatant;
  return (flyer && isWorthChasing(situation, flyer) && remount(situation, flyer)) || takeCover(situation);
}

/** Whether it has nobody worth striking or chasing. Walls are ignored, since a person may find a way past them. */
export function isOutmatched(state: PlusState, self: PlusCombatant): boolean {
  const situation = new Situation(state, self);
  const strike = bestStrike(situation);
  return strike
    ? strike === 'holds-back'
    : !enemiesOf(state, self).some((enemy) => isWorthChasing(situation, enemy));
}

/** P7: the best of its foes to turn a committed manoeuvre on. */
export function smartTarget(state: PlusState, self: PlusCombatant): PlusCombatant | undefined {
  const windup = committedTo(self);
  const technique = repertoireOf(state, self, windup.mode).techniques.find((each) => completes(each, windup));
  const situation = new Situation(state, self);
  const gains = situation.foes
    .filter(({ combatant }) => canTurnOn(state, self, combatant))
    .map((foe) => ({ foe, gain: technique ? worthOfTry(situation.bodyOf(foe), technique) : 0 }));
  return gains.sort((a, b) => b.gain - a.gain)[0]?.foe.combatant;
}

/** It climbs with its victim until the fall would be enough, or could get no worse. */
export function isHoldWorthKeeping(state: PlusState, self: PlusCombatant): boolean {
  const victim = victimOf(state, self);
  return (
    self.altitude < worstFall(state.rules) &&
    distributionOf(fallDice(state.rules, self.altitude)).atLeast(victim.hp) < 0.6
  );
}
