/** Which weapon an order means. */
import { isEmpty, meansNamed } from '../../../engine/combat/ammunition.js';
import type { Order } from '../../../engine/core/orders.js';
import {
  allWeapons,
  rangeOf,
  UNARMED,
  unarmedOf,
  type Weapon,
  weaponWithId,
} from '../../../engine/sheets/weapons.js';
import { isWithin } from '../../../space/distance.js';
import type { SalvajeCombatant, SalvajeState } from '../game.js';

/** Everything that an order may name. */
export const allArms = (sheet: SalvajeCombatant['sheet']): readonly Weapon[] =>
  allWeapons(sheet.weapons, unarmedOf(sheet));

/** What it fights with when no weapon is named. */
export const armsOf = ({ sheet }: SalvajeCombatant): readonly Weapon[] =>
  sheet.weapons.length > 0 ? sheet.weapons : allArms(sheet);

export const weaponNamed = ({ sheet }: SalvajeCombatant, id: string | undefined): Weapon | undefined =>
  weaponWithId(sheet.weapons, id) ?? (id === UNARMED.id ? unarmedOf(sheet) : undefined);

/** What an order that has been declared strikes with: its weapon or its ability. */
export const weaponIn = (combatant: SalvajeCombatant, order: Order): Weapon | undefined =>
  order.do === 'use' ? meansNamed(combatant, order) : weaponNamed(combatant, order.weapon);

export function weaponInRange(
  state: SalvajeState,
  combatant: SalvajeCombatant,
  gap: number,
): Weapon | undefined {
  return armsOf(combatant).find(
    (weapon) => isWithin(gap, rangeOf(weapon, state.rules.reach)) && !isEmpty(combatant, weapon),
  );
}

/** C5, G9: a distance means a shot, and a point or other victims a blast. */
const suits = ({ distance, at, also }: Order, { kind, blast }: Weapon) =>
  at || also ? blast !== undefined : distance === undefined || kind === 'ranged';

/** The weapon that an order names; or else the first that is loaded and in range; or else the first. */
export function weaponFor(
  state: SalvajeState,
  combatant: SalvajeCombatant,
  order: Order,
  gap: number,
): Weapon | undefined {
  if (order.weapon !== undefined || order.do === 'use') return weaponIn(combatant, order);
  const arms = armsOf(combatant);
  const suited = arms.filter((weapon) => suits(order, weapon));
  const loaded = suited.filter((weapon) => !isEmpty(combatant, weapon));
  const inRange = loaded.find((weapon) => isWithin(gap, rangeOf(weapon, state.rules.reach)));
  return inRange ?? loaded[0] ?? suited[0] ?? arms[0];
}
