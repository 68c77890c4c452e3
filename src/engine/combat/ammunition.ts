/** G7: each roll to hit spends a shot, and reloading takes from the spare. With no `ammo`, it never runs out. */

import { type Problem, problem } from '../../schema/problem.js';
import type { AmmoEvent } from '../core/events.js';
import type { Order } from '../core/orders.js';
import type { Referee } from '../core/referee.js';
import type { Combatant, Magazine } from '../core/state.js';
import { type Ability, abilityWithId, asWeapon, meansOf } from '../sheets/abilities.js';
import { allWeapons, sameWeaponIn, type Weapon, weaponWithId } from '../sheets/weapons.js';

function magazineOf({ magazines }: Combatant, { id, ammo = 0, spent = 0, spare }: Weapon): Magazine {
  return magazines?.find(({ weapon }) => weapon === id) ?? { weapon: id, shots: ammo - spent, spare };
}

export const shotsLeft = (owner: Combatant, weapon: Weapon): number =>
  weapon.ammo === undefined ? Number.POSITIVE_INFINITY : magazineOf(owner, weapon).shots;

export const usesLeft = (owner: Combatant, ability: Ability): number => shotsLeft(owner, asWeapon(ability));

/** Undefined when there is no end to it. */
export const spareLeft = (owner: Combatant, weapon: Weapon): number | undefined =>
  magazineOf(owner, weapon).spare;

export const isEmpty = (owner: Combatant, weapon: Weapon): boolean =>
  weapon.ammo !== undefined && magazineOf(owner, weapon).shots === 0;

export const canReload = (owner: Combatant, weapon: Weapon): boolean =>
  weapon.ammo !== undefined && shotsLeft(owner, weapon) < weapon.ammo && spareLeft(owner, weapon) !== 0;

/** Whether it has a shot to make with it, now or after reloading. */
export const hasShots = (owner: Combatant, weapon: Weapon): boolean =>
  !isEmpty(owner, weapon) || spareLeft(owner, weapon) !== 0;

/** The weapon or the ability that an order names. */
export const meansNamed = ({ sheet }: Combatant, { weapon, ability = weapon }: Order): Weapon | undefined =>
  weaponWithId(meansOf(sheet), ability);

export const emptyFault = (owner: Combatant, weapon: Weapon): Problem =>
  abilityWithId(owner.sheet, weapon.id)
    ? problem('no-uses-left', {}, ['ability'])
    : problem(hasShots(owner, weapon) ? 'weapon-empty' : 'out-of-ammo', {}, ['weapon']);

export function setShots(
  referee: Referee,
  cause: AmmoEvent['cause'],
  owner: Combatant,
  weapon: Weapon,
  shots: number,
  spare = spareLeft(owner, weapon),
): void {
  const ofAbility = abilityWithId(owner.sheet, weapon.id) && true;
  referee.emit({ type: 'ammo', cause, by: owner.id, weapon: weapon.id, shots, spare, ofAbility });
}

export function spendShot(referee: Referee, owner: Combatant, weapon: Weapon | undefined): void {
  if (weapon?.ammo !== undefined)
    setShots(referee, 'shot', owner, weapon, Math.max(0, shotsLeft(owner, weapon) - 1));
}

/** The one that is named; or else the first that is empty and can be filled; or else the first with room. */
export function weaponToReload(owner: Combatant, arms: readonly Weapon[], id?: string): Weapon | Problem {
  const meant = id === undefined ? arms : allWeapons(arms).filter((weapon) => weapon.id === id);
  const fillable = meant.filter((weapon) => canReload(owner, weapon));
  const chosen = fillable.find((weapon) => isEmpty(owner, weapon)) ?? fillable[0];
  if (chosen) return chosen;
  const counted = meant.find(({ ammo }) => ammo !== undefined);
  if (!counted) return problem('nothing-to-reload', {}, ['weapon']);
  return problem(shotsLeft(owner, counted) === counted.ammo ? 'weapon-full' : 'no-spare', {}, ['weapon']);
}

function refilled({ weapon, shots, spare }: Magazine, ammo: number): Magazine {
  const added = Math.min(ammo - shots, spare ?? ammo);
  return { weapon, shots: shots + added, spare: spare === undefined ? undefined : spare - added };
}

export function reload(referee: Referee, owner: Combatant, weapon: Weapon): void {
  const { shots, spare } = refilled(magazineOf(owner, weapon), weapon.ammo ?? 0);
  setShots(referee, 'reload', owner, weapon, shots, spare);
}

/** A copy of the owner after some actions, in each of which every weapon has fired or, if empty, been reloaded. */
export function afterFiring<C extends Combatant>(owner: C, actions: number): C {
  if (actions === 0) return owner;
  const counted = owner.sheet.weapons.filter(({ ammo }) => ammo !== undefined);
  if (counted.length === 0) return owner;
  const magazines = counted.map((weapon) => {
    let magazine = magazineOf(owner, weapon);
    for (let action = 0; action < actions; action++)
      magazine =
        magazine.shots > 0
          ? { ...magazine, shots: magazine.shots - 1 }
          : refilled(magazine, weapon.ammo ?? 0);
    return magazine;
  });
  const uses = owner.magazines?.filter(({ weapon }) => abilityWithId(owner.sheet, weapon)) ?? [];
  return { ...owner, magazines: [...magazines, ...uses] };
}

/** A weapon whose ammunition is written anew starts from that; the others keep their count. */
export function magazinesKept(owner: Combatant, weapons: readonly Weapon[]): Magazine[] | undefined {
  return owner.magazines?.flatMap((magazine) => {
    const old = weaponWithId(meansOf(owner.sheet), magazine.weapon);
    const now = sameWeaponIn(weapons, meansOf(owner.sheet), magazine.weapon);
    if (!old || now?.ammo === undefined) return [];
    const shots = now.spent === old.spent ? magazine.shots : now.ammo - (now.spent ?? 0);
    const spare = now.spare === old.spare ? magazine.spare : now.spare;
    return { weapon: now.id, shots: Math.min(shots, now.ammo), spare };
  });
}
