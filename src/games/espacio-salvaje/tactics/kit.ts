/** What a sheet's weapons can be expected to do. */

import { cached } from '../../../collections/memo.js';
import { type Distribution, distributionOf } from '../../../dice/distribution.js';
import {
  criticalRulesOf,
  type Damage,
  damageOf,
  harmWithCriticals,
  meanDamage,
} from '../../../engine/combat/odds.js';
import { blowOf } from '../../../engine/combat/strike.js';
import type { Order } from '../../../engine/core/orders.js';
import { abilitiesOf, asWeapon } from '../../../engine/sheets/abilities.js';
import type { Weapon } from '../../../engine/sheets/weapons.js';
import { harmInflicted } from '../../../engine/tactics/afflictions.js';
import { strength, Worth, withoutOutclassed } from '../../../engine/tactics/worth.js';
import { allArms } from '../combat/arms.js';
import { bodyOf, diceToHit, neededToHit } from '../combat/attack.js';
import type { SalvajeCombatant, SalvajeSheet, SalvajeState } from '../game.js';

/** A weapon with its dice looked up. */
interface Arm {
  readonly weapon: Weapon;
  readonly toHit: Distribution;
  readonly damage: Damage;
}

const armOf = (weapon: Weapon): Arm => ({
  weapon,
  toHit: distributionOf(diceToHit(weapon)),
  damage: damageOf(blowOf(weapon)),
});

export const kitOf = cached((sheet: SalvajeSheet) => {
  const arms = allArms(sheet).map(armOf);
  const punch = sheet.actions * Math.max(...arms.map(({ damage }) => damage.total.meanAbove(0)), 1);
  return {
    means: [...arms, ...abilitiesOf(sheet).map((ability) => armOf(asWeapon(ability)))],
    strength: strength(punch, sheet.hp),
    useful: withoutOutclassed(arms, ({ weapon }) => weapon),
    blasts: arms.filter(({ weapon }) => weapon.blast !== undefined),
  };
});
const strengthOf = (_: SalvajeState, { sheet }: SalvajeCombatant) => kitOf(sheet).strength;
const hpOf = ({ hp }: SalvajeCombatant) => hp;

export const worthFor = (state: SalvajeState, self: SalvajeCombatant) =>
  new Worth(state, self, strengthOf, hpOf);

/** The weapon or the ability of a declared attack. */
export const armIn = ({ sheet }: SalvajeCombatant, { weapon, ability = weapon }: Order): Arm | undefined =>
  kitOf(sheet).means.find((arm) => arm.weapon.id === ability);

export function expectedDamage(
  state: SalvajeState,
  by: SalvajeCombatant,
  target: SalvajeCombatant,
  arm: Arm,
  gap: number,
  cover?: number,
): number {
  const needs = neededToHit(state, by, target, arm.weapon, gap, cover);
  const { inflicts } = arm.weapon;
  const lingers = inflicts
    ? arm.toHit.atLeast(needs) * harmInflicted(state, target.id, inflicts, arm.damage, bodyOf(target))
    : 0;
  if (arm.damage.stuns || criticalRulesOf(state.rules))
    return (
      lingers +
      harmWithCriticals({ dice: diceToHit(arm.weapon), needs }, state.rules, arm.damage, bodyOf(target))
    );
  return lingers + arm.toHit.atLeast(needs) * meanDamage(arm.damage, target.sheet.protection, target.hp);
}
