import { cached } from '../../collections/memo.js';
import {
  type Catalogue,
  choice,
  type Field,
  type Fields,
  flag,
  formula,
  ID,
  list,
  MAX_POINTS,
  metres,
  rare,
  required,
  text,
  type Values,
  whole,
} from '../../schema/fields.js';
import { type Problem, problem } from '../../schema/problem.js';
import { CONDITION, type ConditionSheet } from './conditions.js';
import type { Sheet } from './encounter.js';

const WEAPON_KINDS = ['melee', 'ranged'] as const;

export interface Weapon {
  readonly id: string;
  readonly name?: string;
  readonly kind: (typeof WEAPON_KINDS)[number];
  readonly damage: string;
  /** Metres; ranged weapons only. */
  readonly range?: number;
  /** G4: the damage as it was written, where it names statistics. */
  readonly formula?: string;
  readonly piercing?: number;
  /** G7: its shots when loaded; those gone as the fight starts; and the further ones carried. */
  readonly ammo?: number;
  readonly spent?: number;
  readonly spare?: number;
  readonly stuns?: boolean;
  /** G9: the radius, in metres. */
  readonly blast?: number;
  /** A5: set on a person whom it hurts. */
  readonly inflicts?: ConditionSheet;
}

/** As a file gives it, once catalogue ids have been looked up. */
export type WrittenWeapon = Values<typeof WEAPON_FIELDS> & Pick<Weapon, 'formula'>;

/** C3: anyone may fight with bare hands. */
export const UNARMED: Weapon = { id: 'unarmed', kind: 'melee', damage: '1d4' };

/** For a game's catalogue. */
export const melee = (id: string, damage: string): Weapon => ({ id, kind: 'melee', damage });
export const ranged = (id: string, damage: string, range: number): Weapon => ({
  id,
  kind: 'ranged',
  damage,
  range,
});

const MAX_WEAPONS = 20;

const WEAPON_FIELDS = {
  id: ID,
  name: text(),
  kind: choice(WEAPON_KINDS),
  damage: required(formula([])),
  range: metres(),
  piercing: rare(whole(0, MAX_POINTS)),
  ammo: rare(whole(1, MAX_POINTS)),
  spare: rare(whole(0, MAX_POINTS)),
  spent: rare(whole(0, MAX_POINTS)),
  blast: rare(metres(undefined, 0.1)),
  stuns: rare(flag(false)),
  inflicts: rare(CONDITION),
};

/** With the fields that a game adds to every weapon, and the statistics that its damage may name. */
export function weaponsField<Extra extends Fields>(
  catalogue: Catalogue,
  extra: Extra,
  statistics: readonly string[] = [],
): Field<readonly Values<typeof WEAPON_FIELDS & Extra>[]> {
  const { id, name, kind, ...numbers } = WEAPON_FIELDS;
  const fields = { id, name, kind, ...extra, ...numbers, damage: required(formula(statistics)) };
  return list({ kind: 'record', fields, catalogue }, MAX_WEAPONS);
}

/** One with no id of its own goes by its name, or else by its place. */
export const weaponIdOf = ({ id, name }: { id?: unknown; name?: unknown }, index: number): string =>
  String(id ?? name ?? `weapon-${index + 1}`);

export const placeOfUnnamed = (id: string): string | undefined => /^weapon-(\d+)$/.exec(id)?.[1];

/** One that does not say is ranged if it has a range. */
export const weaponKindOf = <Kind>({ kind, range }: { readonly kind?: Kind; readonly range?: unknown }) =>
  kind ?? (range === undefined ? 'melee' : 'ranged');

export function weaponOf(written: WrittenWeapon, index: number): Weapon {
  const { name, damage, range, formula, piercing, ammo, spare, spent, blast, inflicts } = written;
  const id = weaponIdOf(written, index);
  const kind = weaponKindOf(written);
  const stuns = written.stuns || undefined;
  return { id, name, kind, damage, range, formula, piercing, ammo, spare, spent, blast, stuns, inflicts };
}

export function checkWeapons(written: readonly WrittenWeapon[] = []): Problem[] {
  const weapons = written.map(weaponOf);
  return weapons.flatMap(({ id, kind, range, ammo, spare, spent = 0, blast }, index) => {
    const at = (key: string) => ['weapons', index, key];
    if (weapons.findIndex((other) => other.id === id) < index) return [problem('id-twice', { id }, at('id'))];
    if (kind === 'ranged' && range === undefined) return [problem('range-missing', {}, at('range'))];
    if (kind === 'melee' && range !== undefined) return [problem('range-on-melee', {}, at('range'))];
    if (kind === 'melee' && blast !== undefined) return [problem('blast-on-melee', {}, at('blast'))];
    if (ammo === undefined)
      return spare !== undefined || spent > 0 ? [problem('ammo-needed', {}, at('ammo'))] : [];
    return spent > ammo ? [problem('shots-above-ammo', { max: ammo }, at('spent'))] : [];
  });
}

const ownHands = cached(({ unarmed = UNARMED.damage }: Sheet): Weapon => ({ ...UNARMED, damage: unarmed }));

/** C3, G3: its bare hands, whose damage a house rule may change. Always the same object for one sheet. */
export const unarmedOf = (sheet: Sheet): Weapon => (sheet.unarmed === undefined ? UNARMED : ownHands(sheet));

export function weaponWithId<W extends Weapon>(weapons: readonly W[], id: string | undefined): W | undefined {
  return weapons.find((weapon) => weapon.id === id);
}

/** What one of the `old` weapons is `now`. Renaming one that has no id of its own changes its id, and not the weapon. */
export function sameWeaponIn(
  now: readonly Weapon[],
  old: readonly Weapon[],
  id?: string,
): Weapon | undefined {
  const goesByName = (weapon: Weapon) => weapon.id === weapon.name || placeOfUnnamed(weapon.id);
  const was = weaponWithId(old, id);
  if (!was || weaponWithId(now, id) || !goesByName(was)) return weaponWithId(now, id);
  const alikeIn = (weapons: readonly Weapon[], others: readonly Weapon[]) =>
    weapons
      .filter((weapon) => goesByName(weapon) && !weaponWithId(others, weapon.id))
      .filter(
        ({ ammo, damage, range }) => ammo === was.ammo && (damage === was.damage || range === was.range),
      );
  return alikeIn(now, old)[alikeIn(old, now).indexOf(was)];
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

/** The weapons of every list on a sheet, those of a game's own lists first. */
export const weaponsCarried = cached((sheet: Sheet): readonly Weapon[] => {
  const others = Object.values(sheet).filter(
    (part) => Array.isArray(part) && part !== sheet.weapons && part !== sheet.abilities,
  );
  return [...others.flat(), ...sheet.weapons];
});
