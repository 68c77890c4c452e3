/** Wounds, shots and uses are written on a sheet's gear, but belong to its owner: they outlast a change to the item. */
import { withKeys } from '../../collections/records.js';
import type { Ruleset } from '../../engine/core/ruleset.js';
import type { Sheet } from '../../engine/sheets/encounter.js';
import type { WrittenCombatant } from '../../engine/sheets/entrants.js';
import { type SheetRules, workSheet } from '../../engine/sheets/sheets.js';
import { weaponIdOf } from '../../engine/sheets/weapons.js';
import { type Data, isData } from '../../schema/data.js';
import type { Path } from '../../schema/problem.js';

/** The keys that say how worn a sheet or an item is, and not what it is. */
const WEAR = ['wounds', 'stunLost', 'spent', 'spare', 'used'];

/** A sheet may give an item by its id alone. */
export const asItem = (value: unknown): Data => (isData(value) ? value : { id: value });

const isCalled = (id: string | number) => (item: unknown, index: number) =>
  typeof id === 'number' ? index === id : weaponIdOf(asItem(item), index) === id;

/** An item of a list is found by its id or by its place. */
export function valueAt(holder: unknown, [key, ...rest]: Path): unknown {
  if (key === undefined) return holder;
  if (Array.isArray(holder)) return valueAt(holder.find(isCalled(key)), rest);
  return isData(holder) && Object.hasOwn(holder, key) ? valueAt(holder[key], rest) : undefined;
}

function replaced(holder: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  if (Array.isArray(holder))
    return holder.map((item, index) => (isCalled(key)(item, index) ? replaced(item, rest, value) : item));
  const data = withValueAt(isData(holder) ? holder : {}, [key, ...rest], value);
  return Object.keys(data).length > 0 ? data : undefined;
}

/** With no value, the key is left out. */
export function withValueAt<T extends Data>(data: T, [key = '', ...rest]: Path, value: unknown): T {
  const changed = { ...data, [key]: replaced(valueAt(data, [key]), rest, value) };
  if (changed[key] === undefined) delete changed[key];
  return changed;
}

/** With its ready combatant's statistics written in. */
export const overTemplate = <T extends WrittenCombatant>({ templates }: Ruleset, written: T): T => ({
  ...templates[written.from ?? ''],
  ...written,
});

/** The keys of each piece of gear, with those of the gear that it carries in turn. */
function gearIn(ruleset: Ruleset, holder: Data): string[][] {
  return Object.values(ruleset.equipment ?? {}).flatMap(({ key }) => {
    const held = holder[key];
    if (Array.isArray(held)) return held.map((item, index) => [key, weaponIdOf(asItem(item), index)]);
    return isData(held) ? [[key], ...gearIn(ruleset, held).map((keys) => [key, ...keys])] : [];
  });
}

export const isSameItem = (one: unknown, other: unknown): boolean =>
  (asItem(one).id ?? asItem(one).name) === (asItem(other).id ?? asItem(other).name);

/** Each figure of wear on the gear that a line lists and its member owns. */
function sharedWear(ruleset: Ruleset, line: Data, member: WrittenCombatant) {
  const owner = overTemplate(ruleset, member);
  return gearIn(ruleset, owner)
    .filter(([key = '']) => Array.isArray(owner[key]) || isSameItem(line[key], owner[key]))
    .filter((item) => valueAt(line, item) !== undefined)
    .flatMap((item) => WEAR.map((key) => ({ item, keys: [...item, key] })))
    .map((figure) => ({ ...figure, value: valueAt(owner, figure.keys) }))
    .filter(({ value }) => value !== undefined);
}

/** G2: the member's own gear comes into a scene as worn as it is, unless the scene has `typed` another figure. */
export function withWearOf<T extends Data>(
  ruleset: Ruleset,
  member: WrittenCombatant,
  line: T,
  typed = line,
): T {
  return sharedWear(ruleset, line, member)
    .filter(({ keys }) => valueAt(typed, keys) === undefined)
    .reduce(
      (worn, { item, keys, value }) =>
        withValueAt(withValueAt(worn, item, asItem(valueAt(worn, item))), keys, value),
      line,
    );
}

/** To store in a scene, where a copy of the member's figures would stop following the member. */
export function withoutWearOf<T extends Data>(ruleset: Ruleset, member: WrittenCombatant, line: T): T {
  return sharedWear(ruleset, line, member)
    .filter(({ keys, value }) => String(valueAt(line, keys)) === String(value))
    .reduce((bare, { keys }) => withValueAt(bare, keys, undefined), line);
}

const ABOVE_MAX = ['wounds-above-hp', 'stun-above-max', 'shots-above-ammo', 'used-above-uses'];
const UNCOUNTED = ['ammo-needed', 'uses-needed'];

/** A sheet or an item may have shrunk since it was worn: what is over the limit is at the limit, or not counted. */
export function withinLimits<T extends WrittenCombatant>(
  ruleset: Ruleset,
  written: T,
  rules?: SheetRules,
): T {
  const { sheet, faults } = workSheet(ruleset, overTemplate(ruleset, written), rules);
  const fault = faults.find(({ code }) => UNCOUNTED.includes(code) || ABOVE_MAX.includes(code));
  // With a statistic missing, its hit points are unknown.
  if (!fault)
    return faults.length === 0 && (written.wounds ?? 0) > sheet.hp
      ? { ...written, wounds: sheet.hp }
      : written;
  const { code, params, path = [] } = fault;
  const [key = ''] = path;
  const own = { ...written, [key]: overTemplate(ruleset, written)[key] };
  const mended = UNCOUNTED.includes(code)
    ? WEAR.reduce((bare, wear) => withValueAt(bare, path.with(-1, wear), undefined), own)
    : withValueAt(own, path, params?.max);
  return withinLimits(ruleset, mended, rules);
}

/** The keys of what it rides or flies, if that has no hit points left. */
export const carriersLost = ({ aims }: Ruleset, sheet: Sheet): string[] =>
  aims.filter((aim) => {
    const carrier = valueAt(sheet, [aim]);
    return isData(carrier) && Number(carrier.wounds) >= Number(carrier.hp);
  });

/** As it enters its next fight: within its limits, and on foot if its mount is dead or its aircraft wrecked. */
export function fitToFight(ruleset: Ruleset, given: WrittenCombatant, rules?: SheetRules): WrittenCombatant {
  const written = withinLimits(ruleset, given, rules);
  const { from, ...whole } = overTemplate(ruleset, written);
  const lost = carriersLost(ruleset, workSheet(ruleset, whole, rules).sheet);
  if (lost.length === 0) return written;
  const isKept = (key: string) =>
    key !== 'altitude' && !lost.includes(ruleset.sheetFields[key]?.onlyWith ?? key);
  return withKeys(whole, isKept);
}
