import type { Sheet } from './encounter.js';
import {
  type Catalogue,
  choice,
  DICE,
  type Field,
  type Fields,
  ID,
  list,
  metres,
  required,
  text,
  type Values,
} from './fields.js';
import { type Problem, problem } from './problem.js';

const WEAPON_KINDS = ['melee', 'ranged'] as const;

export interface Weapon {
  readonly id: string;
  readonly name?: string;
  readonly kind: (typeof WEAPON_KINDS)[number];
  readonly damage: string;
  /** Metres; ranged weapons only. */
  readonly range?: number;
}

/** As a file gives it, once catalogue ids have been looked up. */
export type WrittenWeapon = Values<typeof WEAPON_FIELDS>;

/** C3. */
export const UNARMED: Weapon = { id: 'unarmed', kind: 'melee', damage: '1d4' };

const MAX_WEAPONS = 20;

const WEAPON_FIELDS = {
  id: ID,
  name: text(),
  kind: choice(WEAPON_KINDS),
  damage: required(DICE),
  range: metres(),
};

/** With the fields that a game adds to every weapon. */
export function weaponsField<Extra extends Fields>(
  catalogue: Catalogue,
  extra: Extra,
): Field<readonly Values<typeof WEAPON_FIELDS & Extra>[]> {
  const { damage, range, ...naming } = WEAPON_FIELDS;
  return list({ kind: 'record', fields: { ...naming, ...extra, damage, range }, catalogue }, MAX_WEAPONS);
}

export function weaponOf(written: WrittenWeapon, index: number): Weapon {
  const { name, damage, range } = written;
  const kind = written.kind ?? (range === undefined ? 'melee' : 'ranged');
  return { id: written.id ?? name ?? `weapon-${index + 1}`, name, kind, damage, range };
}

export function checkWeapons(written: readonly WrittenWeapon[] = []): Problem[] {
  const weapons = written.map(weaponOf);
  return weapons.flatMap(({ id, kind, range }, index) => {
    const at = (key: string) => ['weapons', index, key];
    if (weapons.findIndex((other) => other.id === id) < index) return [problem('id-twice', { id }, at('id'))];
    if (kind === 'ranged' && range === undefined) return [problem('range-missing', {}, at('range'))];
    return kind === 'melee' && range !== undefined ? [problem('range-on-melee', {}, at('range'))] : [];
  });
}

export const rangeOf = (weapon: Weapon, reach: number): number => weapon.range ?? reach;

/** Everything that an order may name: anyone can fight unarmed. */
export function allWeapons<W extends Weapon>(weapons: readonly W[], unarmed = UNARMED as W): readonly W[] {
  return weapons.some(({ id }) => id === unarmed.id) ? weapons : [...weapons, unarmed];
}

export function longestRange(weapons: readonly Weapon[], reach: number): number {
  let longest = 0;
  for (const weapon of weapons) longest = Math.max(longest, rangeOf(weapon, reach));
  return longest;
}

export const weaponsCarried = ({ weapons, builtIn = [] }: Sheet): readonly Weapon[] => [
  ...builtIn,
  ...weapons,
];
