import { diceOf } from '../../dice/notation.js';
import { adjustmentTo, isWaived, ruledModifier } from '../../engine/effects.js';
import { asRuled, NEVER, type Prospect } from '../../engine/odds.js';
import type { Order } from '../../engine/orders.js';
import { type Problem, problem } from '../../engine/problem.js';
import type { Body } from '../../engine/ruleset.js';
import { who } from '../../engine/state.js';
import { type Blow, landBlow, marginToHit, settleAttack } from '../../engine/strike.js';
import { allWeapons, rangeOf, UNARMED, type Weapon } from '../../engine/weapons.js';
import { distance, isWithin } from '../../space/distance.js';
import type { SalvajeRules } from './fields.js';
import type { Fighter, SalvajeReferee, SalvajeState, Task } from './game.js';

export const THREE_DICE = diceOf('3d6');
export const OPPOSED_DICE = '3d6-3d6';
/** E8: a parry must win outright, whatever `tieHits` says. */
export const MARGIN_TO_PARRY = 1;

const BARE_HANDS = [UNARMED];

export const bodyOf = ({ hp, sheet }: Fighter): Body => ({
  hp,
  maxHp: sheet.hp,
  protection: sheet.protection,
});

export const blowOf = (weapon: Weapon): Blow => ({ dice: weapon.damage, bonus: 0, multiplier: 1 });

/** What it fights with when no weapon is named. */
export const armsOf = ({ sheet }: Fighter): readonly Weapon[] =>
  sheet.weapons.length > 0 ? sheet.weapons : BARE_HANDS;

export function weaponNamed({ sheet }: Fighter, id: string | undefined): Weapon | undefined {
  for (const weapon of sheet.weapons) if (weapon.id === id) return weapon;
  return id === UNARMED.id ? UNARMED : undefined;
}

export function weaponInRange(state: SalvajeState, fighter: Fighter, gap: number): Weapon | undefined {
  for (const weapon of armsOf(fighter)) if (isWithin(gap, rangeOf(weapon, state.rules.reach))) return weapon;
  return undefined;
}

/** The weapon that an order names; or else the first in range; or else the first. C5: a distance means a shot. */
export function weaponFor(
  state: SalvajeState,
  fighter: Fighter,
  order: Order,
  gap: number,
): Weapon | undefined {
  if (order.weapon !== undefined) return weaponNamed(fighter, order.weapon);
  const arms = armsOf(fighter);
  if (order.distance === undefined) return weaponInRange(state, fighter, gap) ?? arms[0];
  const ranged = arms.filter(({ kind }) => kind === 'ranged');
  return ranged.find(({ range = 0 }) => isWithin(gap, range)) ?? ranged[0] ?? arms[0];
}

export const gapFor = (attacker: Fighter, target: Fighter, order: Order): number =>
  order.distance ?? distance(attacker, target);

/** E7: one step harder each time the distance doubles. */
function difficultyAt({ rangeDifficulty }: SalvajeRules, gap: number): number {
  let difficulty = rangeDifficulty.base;
  for (let band = rangeDifficulty.upTo; !isWithin(gap, band); band *= 2) {
    difficulty += rangeDifficulty.step;
  }
  return difficulty;
}

const attackValue = ({ sheet }: Fighter, weapon: Weapon) => (weapon.kind === 'melee' ? sheet.vac : sheet.vad);

function defenseValue(state: SalvajeState, { sheet }: Fighter, weapon: Weapon, gap: number): number {
  return weapon.kind === 'melee' ? sheet.vdc - sheet.encumbrance : difficultyAt(state.rules, gap);
}

export function tooFar(
  state: SalvajeState,
  attacker: Fighter,
  target: Fighter,
  weapon: Weapon,
  gap: number,
): Problem | null {
  const limit = rangeOf(weapon, state.rules.reach);
  if (isWithin(gap, limit) || isWaived(state, attacker.id)) return null;
  return problem('too-far', { target: target.id, distance: gap, limit });
}

/** What the attacker's dice must show, less the defender's in melee. */
export function neededToHit(
  state: SalvajeState,
  attacker: Fighter,
  target: Fighter,
  weapon: Weapon,
  gap: number,
): number {
  const attack = attackValue(attacker, weapon) + ruledModifier(state, attacker.id, 'attack');
  const defense = defenseValue(state, target, weapon, gap) + ruledModifier(state, target.id, 'defense');
  return marginToHit(state) + defense - attack;
}

export const diceToHit = (weapon: Weapon): string =>
  weapon.kind === 'melee' ? OPPOSED_DICE : THREE_DICE.text;

/** C2: whether some weapon can both hit that target, from close by, and get past its protection. */
export function canHurt(state: SalvajeState, attacker: Fighter, target: Fighter): boolean {
  return allWeapons(attacker.sheet.weapons).some(
    (weapon) =>
      diceOf(diceToHit(weapon)).max >= neededToHit(state, attacker, target, weapon, 0) &&
      diceOf(weapon.damage).max > target.sheet.protection,
  );
}

export function prospectOf(
  state: SalvajeState,
  attacker: Fighter,
  target: Fighter,
  weapon: Weapon,
  gap: number,
): Prospect {
  const body = bodyOf(target);
  const needs = neededToHit(state, attacker, target, weapon, gap);
  const prospect = {
    weapon: weapon.id,
    toHit: { dice: diceToHit(weapon), needs },
    blow: blowOf(weapon),
    body,
  };
  if (weapon.kind === 'ranged') {
    const short = tooFar(state, attacker, target, weapon, gap);
    return short
      ? { ...prospect, toHit: { ...prospect.toHit, needs: NEVER } }
      : asRuled(state, attacker.id, prospect);
  }
  // E8: the parry is rolled with the same values, so it needs the attack's edge turned round.
  const edge =
    marginToHit(state) -
    needs +
    adjustmentTo(state, attacker.id, 'parry') -
    adjustmentTo(state, target.id, 'parry');
  const parry = { dice: OPPOSED_DICE, needs: MARGIN_TO_PARRY + edge };
  return asRuled(state, attacker.id, { ...prospect, parry });
}

export const targetOf = (state: SalvajeState, task: Task): Fighter => who(state, task.order.target ?? '');

export function waste(referee: SalvajeReferee, task: Task, reason: Problem): void {
  referee.emit({ type: 'wasted', by: task.by, do: task.order.do, reason });
}

/** E4, E6, E7: reach and range are judged now, not when the attack was declared. */
export function rollAttack(referee: SalvajeReferee, task: Task): void {
  const { state } = referee;
  const attacker = who(state, task.by);
  const target = targetOf(state, task);
  if (target.out) return waste(referee, task, problem('target-out', { target: target.id }));
  const weapon = weaponNamed(attacker, task.order.weapon);
  if (!weapon) return waste(referee, task, problem('weapon-gone'));
  const gap = gapFor(attacker, target, task.order);
  const fault = tooFar(state, attacker, target, weapon, gap);
  if (fault) return waste(referee, task, fault);

  const melee = weapon.kind === 'melee';
  const attack = {
    roll: referee.roll(attacker, 'attack', THREE_DICE),
    value: attackValue(attacker, weapon),
    modifier: ruledModifier(state, attacker.id, 'attack'),
  };
  const defense = {
    roll: melee ? referee.roll(target, 'defense', THREE_DICE) : undefined,
    value: defenseValue(state, target, weapon, gap),
    modifier: ruledModifier(state, target.id, 'defense'),
  };
  settleAttack(referee, {
    by: attacker.id,
    target: target.id,
    do: 'attack',
    weapon: weapon.id,
    melee,
    attack,
    defense,
  });
}

export function rollDamage(referee: SalvajeReferee, task: Task): void {
  const attacker = who(referee.state, task.by);
  const target = targetOf(referee.state, task);
  const weapon = weaponNamed(attacker, task.order.weapon);
  if (weapon) landBlow(referee, attacker, target, bodyOf(target), blowOf(weapon));
  else waste(referee, task, problem('weapon-gone'));
}
