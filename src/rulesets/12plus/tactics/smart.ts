import { distributionOf } from '../../../dice/distribution.js';
import { chanceOf } from '../../../engine/odds.js';
import type { Destination, Order } from '../../../engine/orders.js';
import { isProblem } from '../../../engine/problem.js';
import { distance, isWithin, type Place } from '../../../engine/space.js';
import { who } from '../../../engine/state.js';
import { nearestEnemy } from '../../../engine/targets.js';
import { type Aim, ONE_DIE } from '../aim.js';
import { armsFor, isChosen } from '../arms.js';
import { fallDice, WORST_FALL } from '../falls.js';
import { headingOf } from '../gallop.js';
import { type Fighter, MODES, type PlusState } from '../game.js';
import { holdChance, victimOf } from '../holds.js';
import { allowsMove, isStrike, MANOEUVRES, type Manoeuvre } from '../manoeuvres.js';
import { flySpeedOf, modeAt, modeOf, speedAt, spotOf } from '../modes.js';
import { planMove } from '../movement.js';
import { moveIntoRange } from '../options.js';
import { type Plan, planOf } from '../plan.js';
import { reaim } from '../windup.js';
import { Outlook } from './outlook.js';
import { type Consider, considerGallop, considerLines } from './riding.js';

/** Small enough never to outweigh a blow, large enough to settle a tie. */
const NUDGE = 1e-6;

const STRIKES = Object.fromEntries(
  MODES.map((mode) => [
    mode,
    MANOEUVRES.filter((each) => each.modes[mode] && isStrike(each) && !each.gallop),
  ]),
);

/** What a hit that does no damage is worth: a turn denied, or a victim to drop from a height. */
function catchWorth(outlook: Outlook, manoeuvre: Manoeuvre, target: Fighter): number {
  const { state, self, worth } = outlook;
  if (manoeuvre.onHit === 'grabbed') {
    // Alone, denying a turn with a turn gains nothing.
    if (worth.friends === 1 || target.status.grabbed) return 0;
    return outlook.menace(target) * (target.status.windup ? 2 : 1);
  }
  if (target.sheet.flySpeed !== undefined) return 0;
  const height = target.altitude + (flySpeedOf(self, true) ?? 0);
  // Climbing and coming back down take about as long again.
  return (holdChance(state, self, target) * outlook.fallWorth(target, height)) / 2;
}

/** A leap risks a fall, and gives up the mount unless the rider lands beside it. */
function leapCost(outlook: Outlook, { strike, end }: Aim, hit: number, onHit: number): number {
  const { state, self } = outlook;
  const slips = 1 - chanceOf({ dice: ONE_DIE, needs: state.rules.jumpDifficulty - self.sheet.jump });
  const fall = (1 - hit) * slips * outlook.fallWorth(self, strike.fall === fallDice(0) ? 0 : self.altitude);
  const besideMount = end && isWithin(distance(self, end), state.rules.reach);
  // `onHit` is 1 when the blow would end the fight, and then the mount is no loss.
  return fall + (besideMount ? 0 : 0.6 * hit * onHit * Math.max(0, 1 - onHit));
}

/** The worth of a strike per turn spent, less what it stands to suffer; undefined if it can do no good. */
function scoreOf(outlook: Outlook, manoeuvre: Manoeuvre, aim: Aim, plan: Plan): number | undefined {
  const weighed = outlook.weigh(aim.strike);
  const { hit } = weighed;
  const onHit = manoeuvre.onHit
    ? catchWorth(outlook, manoeuvre, who(outlook.state, aim.strike.target))
    : weighed.onHit;
  if (hit * onHit <= 0) return undefined;
  const place = plan.after ?? aim.end ?? plan.before ?? outlook.self;
  const { guardOnMiss, takes } = manoeuvre;
  const safe = outlook.exposure(place);
  const risk = guardOnMiss ? hit * safe + (1 - hit) * outlook.exposure(place, guardOnMiss) : safe;
  const net = hit * onHit - risk - (aim.strike.fall ? leapCost(outlook, aim, hit, onHit) : 0);
  return takes === 'two-turns' ? (net - outlook.exposure(outlook.self)) / 2 : net;
}

function considerStrikes(outlook: Outlook, consider: Consider, moveBefore?: Destination): void {
  const { state, self } = outlook;
  const spot = moveBefore ? planMove(state, self, spotOf(self), moveBefore) : spotOf(self);
  if (isProblem(spot)) return;
  const mode = modeAt(self, spot);
  const weigh = (order: Order): boolean => {
    const plan = planOf(state, self, order);
    if (isProblem(plan)) return plan.code !== 'too-far';
    const score = plan.manoeuvre && plan.aim && scoreOf(outlook, plan.manoeuvre, plan.aim, plan);
    if (score !== undefined) consider(order, moveBefore ? score + NUDGE : score);
    return true;
  };
  for (const manoeuvre of STRIKES[mode] ?? []) {
    const arms = manoeuvre.modes[mode] ?? 'none';
    const mayMove = allowsMove(manoeuvre);
    if ((moveBefore && !mayMove) || (manoeuvre.onHit === 'grabbed' && outlook.worth.friends === 1)) continue;
    for (const weapon of armsFor(self, arms)) {
      for (const target of outlook.enemies) {
        const order = {
          do: manoeuvre.id,
          target: target.id,
          weapon: isChosen(arms) ? weapon.id : undefined,
          moveBefore,
        };
        const closes = !weigh(order) && mayMove && !moveBefore;
        const closer = closes ? { ...order, moveBefore: moveIntoRange(state, self, target, weapon) } : order;
        if (closes) weigh(closer);
        if (target.status.mounted && !manoeuvre.onHit) weigh({ ...closer, aim: 'mount' });
      }
    }
  }
  if (mode !== 'aerial' || moveBefore) return;
  for (const weapon of armsFor(self, 'melee')) {
    for (const target of outlook.enemies) {
      weigh({
        do: 'attack',
        target: target.id,
        weapon: weapon.id,
        moveBefore: moveIntoRange(state, self, target, weapon),
      });
    }
  }
}

/** Ways to use the move left after an attack: straight up, or straight away from the nearest enemy. */
function retreats(state: PlusState, self: Fighter, enemy: Place): Destination[] {
  const flySpeed = flySpeedOf(self, self.status.mounted);
  const ways: Destination[] = [];
  if (flySpeed !== undefined)
    ways.push({ altitude: self.altitude + Math.min(flySpeed, 2 * state.rules.reach) });
  if (!state.mapped) return ways;
  const [dx, dy] = headingOf(enemy, self) ?? [1, 0];
  const speed = speedAt(self, spotOf(self));
  return [...ways, { to: [self.x + dx * speed, self.y + dy * speed] }];
}

/** Adds a move after the blow when that takes it out of harm's way, or lifts a victim higher. */
function withRetreat(outlook: Outlook, order: Order): Order {
  const { state, self } = outlook;
  const enemy = nearestEnemy(state, self);
  if (!enemy || order.moveBefore) return order;
  const climb = self.status.holding ? flySpeedOf(self, true) : undefined;
  const ways = climb ? [{ altitude: self.altitude + climb }] : retreats(state, self, enemy);
  const here = outlook.exposure(self);
  for (const moveAfter of here > 0 || climb ? ways : []) {
    const plan = planOf(state, self, { ...order, moveAfter });
    if (isProblem(plan) || !plan.after) continue;
    if (climb || outlook.exposure(plan.after) < here - NUDGE) return { ...order, moveAfter };
  }
  return order;
}

/** With nobody to strike it closes in, on guard where its mode has a defence to go with the move. */
function advance(outlook: Outlook): Order | undefined {
  const { state, self } = outlook;
  const enemy = nearestEnemy(state, self);
  const climb = self.status.holding ? flySpeedOf(self, true) : undefined;
  const range = Math.max(
    ...armsFor(self, self.sheet.aircraft ? 'built-in' : 'ranged').map((arm) => arm.range ?? 0),
    0,
  );
  const within = enemy && range > 0 && distance(self, enemy) > range ? range : undefined;
  const move = climb ? { altitude: self.altitude + climb } : { toward: enemy?.id, within };
  const orders = [
    { do: 'total-defense', moveBefore: move },
    { do: 'evade', moveBefore: move },
    { do: 'move', ...move },
    { do: 'total-defense' },
  ];
  return orders.find((order) => !isProblem(planOf(state, self, order)));
}

export function smartOrder(state: PlusState, self: Fighter): Order | undefined {
  const outlook = new Outlook(state, self);
  let best: Order | undefined;
  let bestScore = Number.NEGATIVE_INFINITY;
  const consider: Consider = (order, score) => {
    if (score <= bestScore) return;
    best = order;
    bestScore = score;
  };
  const { status, sheet } = self;
  if (!status.grabbed) {
    considerStrikes(outlook, consider);
    if (sheet.mount && !status.mounted) considerStrikes(outlook, consider, { mounted: true });
  }
  if (status.gallop) considerLines(outlook, consider);
  else if (modeOf(self) === 'ground-mount') {
    // With nothing else to do this turn, walking up to strike on the next one is the alternative.
    considerGallop(outlook, (order, score) => (best || score > 0) && consider(order, score));
  }
  return best ? withRetreat(outlook, best) : advance(outlook);
}

export function smartTarget(
  state: PlusState,
  self: Fighter,
  targets: readonly Fighter[],
): Fighter | undefined {
  const outlook = new Outlook(state, self);
  const gainOn = ({ id }: Fighter) => {
    const aim = reaim(state, self, { target: id });
    const { hit, onHit } = isProblem(aim) ? { hit: 0, onHit: 0 } : outlook.weigh(aim.strike);
    return hit * onHit;
  };
  return targets.reduce<Fighter | undefined>(
    (best, each) => (!best || gainOn(each) > gainOn(best) ? each : best),
    undefined,
  );
}

/** It climbs with its victim until the fall would be enough, or could get no worse. */
export function isHoldWorthKeeping(state: PlusState, self: Fighter): boolean {
  const victim = victimOf(state, self);
  return self.altitude < WORST_FALL && distributionOf(fallDice(self.altitude)).atLeast(victim.hp) < 0.6;
}
