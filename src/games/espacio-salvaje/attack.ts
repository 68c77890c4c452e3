import { diceOf } from '../../dice/notation.js';
import { emptyFault, hasShots, isEmpty } from '../../engine/ammunition.js';
import { caughtBy, centreOf, landBlast, settleBlast } from '../../engine/blast.js';
import { adjustmentTo, isWaived, ruledModifier } from '../../engine/effects.js';
import { asRuled, NEVER, type Prospect } from '../../engine/odds.js';
import type { Caught, Order } from '../../engine/orders.js';
import { type Problem, problem } from '../../engine/problem.js';
import type { Body } from '../../engine/ruleset.js';
import { penaltyInMelee } from '../../engine/shooting-in-melee.js';
import { coverAgainst, sightFault } from '../../engine/sight.js';
import { who } from '../../engine/state.js';
import {
  type Blow,
  judgeAttack,
  landBlow,
  madeCritical,
  marginToHit,
  pierced,
  settleAttack,
} from '../../engine/strike.js';
import { stunLeft } from '../../engine/stun.js';
import { allWeapons, rangeOf, UNARMED, unarmedOf, type Weapon, weaponWithId } from '../../engine/weapons.js';
import { distance, isWithin, type Place } from '../../space/distance.js';
import type { SalvajeRules } from './fields.js';
import type { Fighter, SalvajeReferee, SalvajeState, Task } from './game.js';

export const THREE_DICE = diceOf('3d6');
export const OPPOSED_DICE = '3d6-3d6';
/** E8: a parry must win outright, whatever `tieHits` says. */
export const MARGIN_TO_PARRY = 1;

export const bodyOf = (fighter: Fighter): Body => ({
  hp: fighter.hp,
  maxHp: fighter.sheet.hp,
  protection: fighter.sheet.protection,
  stun: stunLeft(fighter),
});

export const blowOf = ({ damage, piercing, stuns }: Weapon): Blow => ({
  dice: damage,
  bonus: 0,
  multiplier: 1,
  piercing,
  stuns,
});

/** Everything that an order may name. */
export const allArms = (sheet: Fighter['sheet']): readonly Weapon[] =>
  allWeapons(sheet.weapons, unarmedOf(sheet));

/** What it fights with when no weapon is named. */
export const armsOf = ({ sheet }: Fighter): readonly Weapon[] =>
  sheet.weapons.length > 0 ? sheet.weapons : allArms(sheet);

export const weaponNamed = ({ sheet }: Fighter, id: string | undefined): Weapon | undefined =>
  weaponWithId(sheet.weapons, id) ?? (id === UNARMED.id ? unarmedOf(sheet) : undefined);

export function weaponInRange(state: SalvajeState, fighter: Fighter, gap: number): Weapon | undefined {
  for (const weapon of armsOf(fighter))
    if (isWithin(gap, rangeOf(weapon, state.rules.reach)) && !isEmpty(fighter, weapon)) return weapon;
  return undefined;
}

/** C5, G9: a distance means a shot, and a point or other victims a blast. */
const suits = ({ distance, at, also }: Order, { kind, blast }: Weapon) =>
  at || also ? blast !== undefined : distance === undefined || kind === 'ranged';

/** The weapon that an order names; or else the first that is loaded and in range; or else the first. */
export function weaponFor(
  state: SalvajeState,
  fighter: Fighter,
  order: Order,
  gap: number,
): Weapon | undefined {
  if (order.weapon !== undefined) return weaponNamed(fighter, order.weapon);
  const arms = armsOf(fighter);
  const suited = arms.filter((weapon) => suits(order, weapon));
  const loaded = suited.filter((weapon) => !isEmpty(fighter, weapon));
  const inRange = loaded.find((weapon) => isWithin(gap, rangeOf(weapon, state.rules.reach)));
  return inRange ?? loaded[0] ?? suited[0] ?? arms[0];
}

export const gapFor = (state: SalvajeState, attacker: Fighter, order: Order): number =>
  order.distance ?? distance(attacker, order.at ? centreOf(state, order) : who(state, order.target ?? ''));

/** E7: one step harder each time the distance doubles. */
export function difficultyAt({ rangeDifficulty }: SalvajeRules, gap: number): number {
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

function tooFar(
  state: SalvajeState,
  attacker: Fighter,
  target: string | undefined,
  weapon: Weapon,
  gap: number,
): Problem | null {
  const limit = rangeOf(weapon, state.rules.reach);
  if (isWithin(gap, limit) || isWaived(state, attacker.id)) return null;
  const params = { distance: gap, limit };
  return target === undefined ? problem('point-too-far', params) : problem('too-far', { target, ...params });
}

/** E4, B2: what keeps an attack from a target, or from a point if it has none. */
export const hindrance = (
  state: SalvajeState,
  attacker: Fighter,
  place: Place,
  target: string | undefined,
  weapon: Weapon,
  gap: number,
): Problem | null =>
  sightFault(state, attacker.id, attacker, place, target) ?? tooFar(state, attacker, target, weapon, gap);

export const coverFor = (state: SalvajeState, attacker: Fighter, target: Fighter, { kind }: Weapon) =>
  kind === 'ranged' ? coverAgainst(state, attacker, target) : undefined;

/** C9. With no map, a shot from farther than reach has said that it is not in melee. */
export const meleePenaltyFor = (state: SalvajeState, attacker: Fighter, { kind }: Weapon, gap: number) =>
  kind === 'ranged' && (state.mapped || isWithin(gap, state.rules.reach))
    ? penaltyInMelee(state, attacker)
    : undefined;

/** What the attacker's dice must show, less the defender's in melee. */
export function neededToHit(
  state: SalvajeState,
  attacker: Fighter,
  target: Fighter,
  weapon: Weapon,
  gap: number,
  cover = 0,
): number {
  const attack = attackValue(attacker, weapon) + ruledModifier(state, attacker.id, 'attack');
  const defense = defenseValue(state, target, weapon, gap) + ruledModifier(state, target.id, 'defense');
  return marginToHit(state) + defense + cover + (meleePenaltyFor(state, attacker, weapon, gap) ?? 0) - attack;
}

export const diceToHit = (weapon: Weapon): string =>
  weapon.kind === 'melee' ? OPPOSED_DICE : THREE_DICE.text;

/** C2: whether some weapon can both hit that target, from close by, and get past its protection. */
export function canHurt(state: SalvajeState, attacker: Fighter, target: Fighter): boolean {
  const { from, multiplier } = state.rules.critical;
  return allArms(attacker.sheet).some((weapon) => {
    // On a map it can step out of reach.
    const avoidable = (state.mapped && meleePenaltyFor(state, attacker, weapon, 0)) || 0;
    const needs = neededToHit(state, attacker, target, weapon, 0) - avoidable;
    const hits = from !== undefined || diceOf(diceToHit(weapon)).max >= needs;
    const most = diceOf(weapon.damage).max * (from === undefined ? 1 : multiplier);
    return hits && hasShots(attacker, weapon) && most > pierced(target.sheet.protection, weapon.piercing);
  });
}

export function prospectOf(
  state: SalvajeState,
  attacker: Fighter,
  target: Fighter,
  weapon: Weapon,
  gap: number,
  aimedAt: Place = target,
): Prospect {
  const body = bodyOf(target);
  const needs = neededToHit(state, attacker, target, weapon, gap, coverFor(state, attacker, target, weapon));
  const prospect = {
    weapon: weapon.id,
    toHit: { dice: diceToHit(weapon), needs },
    blow: blowOf(weapon),
    body,
  };
  if (weapon.kind === 'ranged') {
    const short = hindrance(state, attacker, aimedAt, target.id, weapon, gap);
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
  const reaction = { name: 'parry', dice: OPPOSED_DICE, needs: MARGIN_TO_PARRY + edge } as const;
  return asRuled(state, attacker.id, { ...prospect, reaction });
}

export function warningOf(state: SalvajeState, attacker: Fighter, order: Order): Problem | null {
  const gap = gapFor(state, attacker, order);
  const weapon = weaponFor(state, attacker, order, gap);
  if (!weapon) return null;
  return isEmpty(attacker, weapon)
    ? emptyFault(attacker, weapon)
    : tooFar(state, attacker, order.target, weapon, gap);
}

export function blastProspects(state: SalvajeState, attacker: Fighter, order: Order): Caught<Prospect>[] {
  const gap = gapFor(state, attacker, order);
  const weapon = weaponFor(state, attacker, order, gap);
  if (weapon?.blast === undefined) return [];
  return caughtBy(state, order, weapon.blast).map((victim) => ({
    target: victim.id,
    odds: prospectOf(state, attacker, victim, weapon, gap, centreOf(state, order)),
  }));
}

export const targetOf = (state: SalvajeState, task: Task): Fighter => who(state, task.order.target ?? '');

export function waste(referee: SalvajeReferee, task: Task, reason: Problem): void {
  referee.emit({ type: 'wasted', by: task.by, do: task.order.do, reason });
}

/** E6, E7: only in melee does the defender roll. */
const rollDefense = (referee: SalvajeReferee, target: Fighter, weapon: Weapon, gap: number, cover = 0) => ({
  roll: weapon.kind === 'melee' ? referee.roll(target, 'defense', THREE_DICE) : undefined,
  value: defenseValue(referee.state, target, weapon, gap),
  modifier: ruledModifier(referee.state, target.id, 'defense') + cover,
});

/** G9. */
function defensesOf(
  referee: SalvajeReferee,
  attacker: Fighter,
  victims: readonly Fighter[],
  weapon: Weapon,
  gap: number,
) {
  return victims.map((victim) => {
    const cover = coverFor(referee.state, attacker, victim, weapon);
    return { target: victim.id, defense: rollDefense(referee, victim, weapon, gap, cover), cover };
  });
}

/** E4, E6, E7: reach and range are judged now, not when the attack was declared. */
export function rollAttack(referee: SalvajeReferee, task: Task): void {
  const { state } = referee;
  const attacker = who(state, task.by);
  const { order } = task;
  const target = order.at ? undefined : targetOf(state, task);
  if (target?.out) return waste(referee, task, problem('target-out', { target: target.id }));
  const weapon = weaponNamed(attacker, order.weapon);
  if (!weapon || (!target && weapon.blast === undefined)) return waste(referee, task, problem('weapon-gone'));
  if (isEmpty(attacker, weapon)) return waste(referee, task, emptyFault(attacker, weapon));
  const place = target ?? centreOf(state, order);
  const gap = order.distance ?? distance(attacker, place);
  const fault = hindrance(state, attacker, place, order.target, weapon, gap);
  if (fault) return waste(referee, task, fault);

  const inMelee = meleePenaltyFor(state, attacker, weapon, gap);
  const attack = {
    roll: referee.roll(attacker, 'attack', THREE_DICE),
    value: attackValue(attacker, weapon),
    modifier: ruledModifier(state, attacker.id, 'attack') - (inMelee ?? 0),
  };
  if (weapon.blast !== undefined) {
    const caught = defensesOf(referee, attacker, caughtBy(state, order, weapon.blast), weapon, gap);
    const centre = centreOf(state, order);
    settleBlast(referee, attacker, { do: 'attack', weapon, centre, attack, caught, inMelee });
  } else if (target) {
    const melee = weapon.kind === 'melee';
    const cover = coverFor(state, attacker, target, weapon);
    const defense = rollDefense(referee, target, weapon, gap, cover);
    const judged = judgeAttack(state, attacker.id, target.id, order, melee, attack, defense, cover, inMelee);
    settleAttack(referee, attacker, judged, weapon);
  }
}

export function rollDamage(referee: SalvajeReferee, task: Task): void {
  const attacker = who(referee.state, task.by);
  const weapon = weaponNamed(attacker, task.order.weapon);
  if (!weapon) return waste(referee, task, problem('weapon-gone'));
  const blow = madeCritical(blowOf(weapon), task.critical);
  if (!task.victims) {
    const target = targetOf(referee.state, task);
    landBlow(referee, attacker, target, bodyOf(target), blow);
  } else if (!landBlast(referee, attacker, task.victims, blow))
    waste(referee, task, problem('nobody-caught'));
}
