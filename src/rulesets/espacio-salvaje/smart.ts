import { distributionOf } from '../../dice/distribution.js';
import { chanceToFell, meanDamage } from '../../engine/odds.js';
import type { Decision, Order } from '../../engine/orders.js';
import { approach, distance, isWithin, TOLERANCE } from '../../engine/space.js';
import { who } from '../../engine/state.js';
import { areEnemies, enemiesOf } from '../../engine/targets.js';
import { allWeapons, longestRange, rangeOf, type Weapon } from '../../engine/weapons.js';
import { perSheet, shortlist, Worth } from '../../engine/worth.js';
import { armsOf, blowOf, bodyOf, diceToHit, neededToHit, weaponNamed } from './attack.js';
import { SECONDS } from './chart.js';
import type { Fighter, Salvaje, SalvajeSheet, SalvajeState } from './game.js';
import { actionsBefore } from './orders.js';
import { hitToParry, parryChance } from './parry.js';

/** How many attacks it expects to make on one target, over which the cost of walking there is spread. */
const HORIZON = 3;

const weaponsOf = perSheet((sheet: SalvajeSheet) => allWeapons(sheet.weapons));
const punch = perSheet(
  (sheet: SalvajeSheet) =>
    sheet.actions * Math.max(...weaponsOf(sheet).map(({ damage }) => distributionOf(damage).meanAbove(0)), 1),
);
const punchOf = ({ sheet }: Fighter) => punch(sheet);
const hpOf = ({ hp }: Fighter) => hp;

interface Choice {
  readonly target: Fighter;
  readonly weapon: Weapon;
  /** The moves needed to bring the target into range. */
  readonly moves: number;
  readonly value: number;
}

function expectedDamage(
  state: SalvajeState,
  by: Fighter,
  target: Fighter,
  weapon: Weapon,
  gap: number,
  cap: number,
) {
  const hit = distributionOf(diceToHit(weapon)).atLeast(neededToHit(state, by, target, weapon, gap));
  return hit * meanDamage(blowOf(weapon), target.sheet.protection, cap);
}

/** The chance that it is still standing after what the decider's side has declared on it for this second. */
function chanceToSurvive(state: SalvajeState, self: Fighter, target: Fighter, second: number): number {
  let chance = 1;
  for (const ally of state.combatants) {
    const order = ally.status.orders[second];
    if (order?.target !== target.id || ally.out || areEnemies(self, ally)) continue;
    const weapon = ally.status.cells[second] === 'pending' && weaponNamed(ally, order.weapon);
    if (weapon)
      chance *=
        1 - expectedDamage(state, ally, target, weapon, distance(ally, target), target.hp) / target.hp;
  }
  return chance;
}

function bestAttack(
  state: SalvajeState,
  self: Fighter,
  worth: Worth<Salvaje>,
  second: number,
): Choice | undefined {
  let best: Choice | undefined;
  for (const target of shortlist(enemiesOf(state, self), (enemy) => distance(self, enemy) + enemy.hp / 100)) {
    const gap = distance(self, target);
    const perPoint = worth.perPoint(target) * chanceToSurvive(state, self, target, second);
    for (const weapon of weaponsOf(self.sheet)) {
      const range = rangeOf(weapon, state.rules.reach);
      const moves = isWithin(gap, range) ? 0 : Math.ceil((gap - range - TOLERANCE) / self.sheet.speed);
      const damage = expectedDamage(state, self, target, weapon, Math.min(gap, range), target.hp);
      const value = (damage * perPoint * HORIZON) / (HORIZON + moves);
      if (value > (best?.value ?? 0)) best = { target, weapon, moves, value };
    }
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
  for (const enemy of state.combatants) {
    const order = enemy.status.orders[second];
    if (order?.target !== self.id || enemy.out || enemy.status.pace >= self.status.pace) continue;
    const weapon = weaponNamed(enemy, order.weapon);
    if (!weapon || longestRange(armsOf(enemy), reach) > reach || !isWithin(distance(self, enemy), reach))
      continue;
    spared += 2 * expectedDamage(state, enemy, self, weapon, 0, self.hp) * worth.perPoint(self);
    threat = enemy;
  }
  if (!threat || spared <= attackValue || self.sheet.speed <= reach) return undefined;
  const angle = Math.atan2(self.y - threat.y, self.x - threat.x);
  const { speed } = self.sheet;
  return {
    do: 'move',
    to: [self.x + speed * Math.cos(angle), self.y + speed * Math.sin(angle)],
  } satisfies Order;
}

/** Whether the target has declared a move that brings it into range, so that waiting a second wins the first blow. */
function isComing(state: SalvajeState, self: Fighter, { target, weapon }: Choice, second: number): boolean {
  const order = target.status.orders[second];
  if (order?.toward !== self.id || second >= SECONDS || self.status.cells[second + 1] === 'pending')
    return false;
  const arrival = approach(target, self, target.sheet.speed, order.within ?? state.rules.reach);
  return isWithin(distance(self, arrival), rangeOf(weapon, state.rules.reach));
}

/** Undefined when it can hurt nobody. */
export function smartOrder(state: SalvajeState, self: Fighter, decision: Decision): Order | undefined {
  const { second = 0 } = decision;
  const worth = new Worth(state, self, punchOf, hpOf);
  const best = bestAttack(state, self, worth, second);
  if (!best) return undefined;
  const { target, weapon, moves, value } = best;
  const isNow = second === state.flow.second;
  if (moves > actionsBefore(state, self, decision)) {
    if (isNow && isComing(state, self, best, second)) return { do: 'delay' };
    return { do: 'move', toward: target.id, within: rangeOf(weapon, state.rules.reach) };
  }
  const keepsDistance = isNow && state.mapped && weapon.kind === 'ranged';
  const away = keepsDistance ? sidestep(state, self, worth, second, value) : undefined;
  return away ?? { do: 'attack', target: target.id, weapon: weapon.id };
}

/** Compares the harm that the parry would spare with what the action could do, if it lived to use it. */
export function isParryWorthIt(state: SalvajeState, self: Fighter, decision: Decision): boolean {
  const hit = hitToParry(state, decision);
  const weapon = weaponNamed(who(state, hit.by), hit.order.weapon);
  if (!weapon) return false;
  const blow = blowOf(weapon);
  const worth = new Worth(state, self, punchOf, hpOf);
  const spared =
    parryChance(state, hit) * meanDamage(blow, self.sheet.protection, self.hp) * worth.perPoint(self);
  const forgone = bestAttack(state, self, worth, 0)?.value ?? 0;
  return spared > forgone * (1 - chanceToFell(blow, bodyOf(self)));
}
