import { type Distribution, distributionOf } from '../../../dice/distribution.js';
import { hasShots, isEmpty } from '../../../engine/ammunition.js';
import type { BlastAim } from '../../../engine/blast.js';
import { bestBlast } from '../../../engine/blast-aiming.js';
import type { OrderDecision } from '../../../engine/decisions.js';
import { groundOf } from '../../../engine/ground.js';
import {
  chanceToFell,
  type Damage,
  damageOf,
  luckOf,
  luckyHarm,
  meanDamage,
  meanHarm,
} from '../../../engine/odds.js';
import { Walks } from '../../../engine/pursuit.js';
import { sees } from '../../../engine/sight.js';
import { who } from '../../../engine/state.js';
import { areEnemies, likelyTargets } from '../../../engine/targets.js';
import { wayToward } from '../../../engine/travel.js';
import { longestRange, rangeOf, type Weapon } from '../../../engine/weapons.js';
import { perSheet, strength, Worth, withoutOutclassed } from '../../../engine/worth.js';
import { distance, isWithin, TOLERANCE } from '../../../space/distance.js';
import { allArms, armsOf, blowOf, bodyOf, coverFor, diceToHit, neededToHit } from '../attack.js';
import { SECONDS } from '../chart.js';
import { mayAimAt } from '../declarations.js';
import type { SalvajeOrder } from '../fields.js';
import type { Fighter, ParryDecision, Salvaje, SalvajeSheet, SalvajeState } from '../game.js';
import { actionsBefore } from '../moves.js';
import { hitToParry, parryChance } from '../parry.js';
import { takeShelter } from './shelter.js';

/** The actions that it expects to lose, for each move's length that it walks, to the target's moving or falling. */
const DRIFT = 0.5;
/** Even a target that is sure to fall beats having none. */
const LEAST_DOUBT = 1e-6;

/** In shots: it looks no farther ahead when it weighs taking cover. */
const LONGEST_EXCHANGE = 6;

/** A weapon with its dice looked up. */
interface Arm {
  readonly weapon: Weapon;
  readonly toHit: Distribution;
  readonly damage: Damage;
  /** Undefined in melee. */
  readonly range: number | undefined;
  readonly countsShots: boolean;
}

const kitOf = perSheet((sheet: SalvajeSheet) => {
  const arms = allArms(sheet).map(
    (weapon): Arm => ({
      weapon,
      toHit: distributionOf(diceToHit(weapon)),
      damage: damageOf(blowOf(weapon)),
      range: weapon.range,
      countsShots: weapon.ammo !== undefined,
    }),
  );
  const punch = sheet.actions * Math.max(...arms.map(({ damage }) => damage.total.meanAbove(0)), 1);
  return {
    arms,
    strength: strength(punch, sheet.hp),
    useful: withoutOutclassed(arms, ({ weapon }) => weapon),
    blasts: arms.filter(({ weapon }) => weapon.blast !== undefined),
  };
});
const strengthOf = (_: SalvajeState, { sheet }: Fighter) => kitOf(sheet).strength;
const hpOf = ({ hp }: Fighter) => hp;

export const worthFor = (state: SalvajeState, self: Fighter) => Worth.toSideOf(state, self, strengthOf, hpOf);

function armNamed({ sheet }: Fighter, id: string | undefined): Arm | undefined {
  for (const arm of kitOf(sheet).arms) if (arm.weapon.id === id) return arm;
  return undefined;
}

interface Attack {
  readonly target: Fighter;
  readonly weapon: Weapon;
  /** The moves needed to bring the target into range. */
  readonly moves: number;
  readonly value: number;
  /** Where to put a blast. */
  readonly aim?: Pick<BlastAim, 'target' | 'at'>;
}

function expectedDamage(
  state: SalvajeState,
  by: Fighter,
  target: Fighter,
  arm: Arm,
  gap: number,
  cover?: number,
): number {
  const needs = neededToHit(state, by, target, arm.weapon, gap, cover);
  if (arm.damage.stuns || luckOf(state.rules)) return unusualDamage(state, target, arm, needs);
  return arm.toHit.atLeast(needs) * meanDamage(arm.damage, target.sheet.protection, target.hp);
}

/** G5, G8. */
const unusualDamage = ({ rules }: SalvajeState, target: Fighter, arm: Arm, needs: number): number =>
  luckyHarm({ dice: diceToHit(arm.weapon), needs }, rules, arm.damage, bodyOf(target));

/** The chance that it is still standing after what the decider's side has declared on it for this second. */
function chanceToSurvive(state: SalvajeState, self: Fighter, target: Fighter, second: number): number {
  let chance = 1;
  for (const ally of mayAimAt(state, target, second)) {
    const order = ally.status.orders[second];
    if (!order || ally.out || areEnemies(self, ally) || order.target !== target.id) continue;
    const arm = ally.status.cells[second] === 'pending' && armNamed(ally, order.weapon);
    if (arm) chance *= 1 - expectedDamage(state, ally, target, arm, distance(ally, target)) / target.hp;
    if (chance <= LEAST_DOUBT) break;
  }
  return chance;
}

const movesFor = ({ sheet }: Fighter, walk: number): number =>
  walk === 0 ? 0 : Math.max(1, Math.ceil((walk - TOLERANCE) / sheet.speed));

/** The actions that it takes to walk so far and strike. */
const actionsFor = (self: Fighter, walk: number, leaving: number): number =>
  walk === 0 ? 1 : 1 + movesFor(self, walk) + leaving + (DRIFT * walk) / self.sheet.speed;

function bestAttack(
  state: SalvajeState,
  self: Fighter,
  worth: Worth<Salvaje>,
  second: number,
): Attack | undefined {
  const { useful: arms, blasts } = kitOf(self.sheet);
  const walks = state.map && new Walks(state, self, 'walk');
  let best: Attack | undefined;
  let most = 0;
  for (const target of likelyTargets(state, self)) {
    const gap = distance(self, target);
    const perPoint = worth.perPoint(target);
    const declared = target.status.orders[second];
    const leaving = declared && declared.do === 'move' && declared.toward !== self.id ? 1 : 0;
    let survives: number | undefined;
    for (const arm of arms) {
      const { weapon, range = state.rules.reach } = arm;
      const reloads = arm.countsShots && isEmpty(self, weapon) ? 1 : 0;
      if (reloads && !hasShots(self, weapon)) continue;
      const shotGap = Math.min(gap, range);
      let gain = expectedDamage(state, self, target, arm, shotGap) * perPoint;
      let walk = isWithin(gap, range) ? 0 : gap - range;
      if (walks) {
        // The straight line is the best case, so most targets are spared the search for a way.
        if (gain / (reloads + actionsFor(self, walk, leaving)) <= most) continue;
        walk = walks.to(target, range);
        const cover = walk === 0 ? coverFor(state, self, target, weapon) : undefined;
        if (cover) gain = expectedDamage(state, self, target, arm, shotGap, cover) * perPoint;
      }
      const moves = movesFor(self, walk);
      if (!reloads && weapon.blast !== undefined && moves === 0) continue;
      const alone = gain / (reloads + actionsFor(self, walk, leaving));
      if (alone <= most) continue;
      survives ??= Math.max(LEAST_DOUBT, chanceToSurvive(state, self, target, second));
      if (alone * survives <= most) continue;
      most = alone * survives;
      best = { target, weapon, moves, value: most, aim: undefined };
    }
  }
  return blasts.length > 0 ? bestWithBlasts(state, self, worth, best) : best;
}

/** G9: the best place for a blast, if it beats that attack. */
function bestWithBlasts(
  state: SalvajeState,
  self: Fighter,
  worth: Worth<Salvaje>,
  attack: Attack | undefined,
): Attack | undefined {
  let best = attack;
  for (const arm of kitOf(self.sheet).blasts) {
    const { weapon } = arm;
    if (isEmpty(self, weapon)) continue;
    const lossTo = (victim: Fighter, gap: number) =>
      expectedDamage(state, self, victim, arm, gap) * worth.perPoint(victim);
    const blast = bestBlast(state, self, weapon, lossTo);
    if (blast && blast.value > (best?.value ?? 0)) best = { target: self, weapon, moves: 0, ...blast };
  }
  return best;
}

/** A slower enemy's declared blow is wasted on someone who has stepped away, and it must then walk up again. */
function sidestep(
  state: SalvajeState,
  self: Fighter,
  worth: Worth<Salvaje>,
  second: number,
  attackValue: number,
) {
  const { reach } = state.rules;
  let spared = 0;
  let threat: Fighter | undefined;
  for (const enemy of mayAimAt(state, self, second)) {
    const order = enemy.status.orders[second];
    if (!order || enemy.out || enemy.status.pace >= self.status.pace || order.target !== self.id) continue;
    const arm = armNamed(enemy, order.weapon);
    if (!arm || longestRange(armsOf(enemy), reach) > reach || !isWithin(distance(self, enemy), reach))
      continue;
    // A parting blow lands either way, and only the walk is won.
    spared +=
      (state.rules.partingBlows ? 1 : 2) * expectedDamage(state, enemy, self, arm, 0) * worth.perPoint(self);
    threat = enemy;
  }
  if (!threat || spared <= attackValue || self.sheet.speed <= reach) return undefined;
  const angle = Math.atan2(self.y - threat.y, self.x - threat.x);
  const { speed } = self.sheet;
  const away = { x: self.x + speed * Math.cos(angle), y: self.y + speed * Math.sin(angle), altitude: 0 };
  const { end } = groundOf(state).straight(self, away, 'walk');
  return isWithin(distance(threat, end), reach)
    ? undefined
    : ({ do: 'move', to: [end.x, end.y] } satisfies SalvajeOrder);
}

function shelterFrom(
  state: SalvajeState,
  self: Fighter,
  worth: Worth<Salvaje>,
  second: number,
  { target, weapon, value }: Attack,
) {
  const lossTo = (enemy: Fighter) => {
    const gap = distance(self, enemy);
    let most = 0;
    for (const arm of kitOf(enemy.sheet).useful)
      if (isWithin(gap, arm.weapon.range ?? 0))
        most = Math.max(most, expectedDamage(state, enemy, self, arm, gap));
    return most * worth.perPoint(self);
  };
  const shots = Math.min(LONGEST_EXCHANGE, (target.hp * worth.perPoint(target)) / value);
  return takeShelter(state, self, second, { target, range: weapon.range ?? 0, value, shots, lossTo });
}

/** Whether the target has declared a move that brings it into range, so that waiting a second wins the first blow. */
function isComing(state: SalvajeState, self: Fighter, { target, weapon }: Attack, second: number): boolean {
  const order = target.status.orders[second];
  if (order?.toward !== self.id || second >= SECONDS || self.status.cells[second + 1] === 'pending')
    return false;
  const arrival = wayToward(
    state,
    target,
    self,
    'walk',
    target.sheet.speed,
    order.within ?? state.rules.reach,
  ).end;
  return isWithin(distance(self, arrival), rangeOf(weapon, state.rules.reach)) && sees(state, self, arrival);
}

/** Undefined when it can hurt nobody. */
export function smartOrder(
  state: SalvajeState,
  self: Fighter,
  decision: OrderDecision,
): SalvajeOrder | undefined {
  const { second = 0 } = decision;
  const worth = worthFor(state, self);
  const best = bestAttack(state, self, worth, second);
  if (!best) return undefined;
  const { target, weapon, moves, value, aim } = best;
  if (aim) return { do: 'attack', ...aim, weapon: weapon.id };
  if (isEmpty(self, weapon)) return { do: 'reload', weapon: weapon.id };
  const isNow = second === state.flow.second;
  if (moves > actionsBefore(state, self, decision)) {
    if (isNow && isComing(state, self, best, second)) return { do: 'delay' };
    return { do: 'move', toward: target.id, within: rangeOf(weapon, state.rules.reach) };
  }
  // Who will be near its target by then is anyone's guess.
  if (weapon.blast !== undefined) return { do: 'move', toward: target.id, within: weapon.range };
  const keepsDistance = isNow && state.mapped && weapon.kind === 'ranged';
  const away = keepsDistance ? sidestep(state, self, worth, second, value) : undefined;
  const sheltered =
    !away && keepsDistance && state.map ? shelterFrom(state, self, worth, second, best) : undefined;
  return away ?? sheltered ?? { do: 'attack', target: target.id, weapon: weapon.id };
}

/** Compares the harm that the parry would spare with what the action could do, if it lived to use it. */
export function isParryWorthIt(state: SalvajeState, self: Fighter, decision: ParryDecision): boolean {
  const hit = hitToParry(state, decision);
  const blow = armNamed(who(state, hit.by), hit.order.weapon)?.damage;
  if (!blow) return false;
  const worth = worthFor(state, self);
  const spared = parryChance(state, hit) * meanHarm(blow, bodyOf(self), hit.critical) * worth.perPoint(self);
  const forgone = bestAttack(state, self, worth, 0)?.value ?? 0;
  return spared > forgone * (1 - chanceToFell(blow, bodyOf(self), hit.critical));
}
