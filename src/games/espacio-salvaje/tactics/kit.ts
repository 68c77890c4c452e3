/** What a sheet's weapons can be expected to do. */
import { type Distribution, distributionOf } from '../../../dice/distribution.js';
import { type Damage, damageOf, luckOf, luckyHarm, meanDamage } from '../../../engine/combat/odds.js';
import { perSheet } from '../../../engine/sheets/per-sheet.js';
import type { Weapon } from '../../../engine/sheets/weapons.js';
import { strength, Worth, withoutOutclassed } from '../../../engine/tactics/worth.js';
import { allArms } from '../combat/arms.js';
import { blowOf, bodyOf, diceToHit, neededToHit } from '../combat/attack.js';
import type { SalvajeCombatant, SalvajeSheet, SalvajeState } from '../game.js';

/** A weapon with its dice looked up. */
interface Arm {
  readonly weapon: Weapon;
  readonly toHit: Distribution;
  readonly damage: Damage;
  /** Undefined in melee. */
  readonly range: number | undefined;
  readonly countsShots: boolean;
}

export const kitOf = perSheet((sheet: SalvajeSheet) => {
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
const strengthOf = (_: SalvajeState, { sheet }: SalvajeCombatant) => kitOf(sheet).strength;
const hpOf = ({ hp }: SalvajeCombatant) => hp;

export const worthFor = (state: SalvajeState, self: SalvajeCombatant) =>
  Worth.toSideOf(state, self, strengthOf, hpOf);

export function armNamed({ sheet }: SalvajeCombatant, id: string | undefined): Arm | undefined {
  for (const arm of kitOf(sheet).arms) if (arm.weapon.id === id) return arm;
  return undefined;
}

export function expectedDamage(
  state: SalvajeState,
  by: SalvajeCombatant,
  target: SalvajeCombatant,
  arm: Arm,
  gap: number,
  cover?: number,
): number {
  const needs = neededToHit(state, by, target, arm.weapon, gap, cover);
  if (arm.damage.stuns || luckOf(state.rules)) return unusualDamage(state, target, arm, needs);
  return arm.toHit.atLeast(needs) * meanDamage(arm.damage, target.sheet.protection, target.hp);
}

/** G5, G8. */
const unusualDamage = ({ rules }: SalvajeState, target: SalvajeCombatant, arm: Arm, needs: number): number =>
  luckyHarm({ dice: diceToHit(arm.weapon), needs }, rules, arm.damage, bodyOf(target));
