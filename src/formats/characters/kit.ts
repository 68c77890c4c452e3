/** What a player makes a sheet from. A player's form and reader know no other catalogue, so they can tell of none. */

import { cached } from '../../collections/memo.js';
import { mapValues, withKeys } from '../../collections/records.js';
import type { Ruleset } from '../../engine/core/ruleset.js';
import { equipped, type GroupCatalogue, itemIn } from '../../engine/sheets/catalogue.js';
import { BODY_SIZE } from '../../engine/sheets/encounter.js';
import type { CommonRules } from '../../engine/sheets/house-rules.js';
import { rulesetOf } from '../../games/index.js';
import { originalId } from '../../schema/copies.js';
import { type Data, isData } from '../../schema/data.js';
import { type Field, type Fields, text } from '../../schema/fields.js';
import { catalogueFields, gearSections, itemsIn, keysInto } from '../campaigns/catalogue.js';
import { asItem } from '../campaigns/wear.js';

export interface Kit {
  readonly ruleset: string;
  readonly rules: CommonRules;
  /** Asalto's own items are written in too. */
  readonly catalogue: GroupCatalogue;
}

export interface KitSource {
  readonly ruleset: Ruleset;
  readonly rules: CommonRules;
  isKnown(section: string, id: string): boolean;
}

/** Only play and the game master change these. Spare shots are gear too, which a player may propose. */
const SET_BY_PLAY = ['wounds', 'stunLost', 'spent', 'used'];

const withoutWear = <T>(data: Readonly<Record<string, T>>) =>
  withKeys(data, (key) => !SET_BY_PLAY.includes(key));

/** Changes each piece of gear on a sheet, and the gear that it carries in turn. */
export function mapGear(fields: Fields, data: Data, change: (item: Data, field: Field) => Data): Data {
  const mapped = (field: Field | undefined, value: unknown): unknown => {
    if (field?.kind === 'list' && Array.isArray(value)) return value.map((item) => mapped(field.of, item));
    return field?.kind === 'record' && isData(value)
      ? change(mapGear(field.fields, value, change), field)
      : value;
  };
  return mapValues(data, (value, key) => mapped(fields[key], value));
}

/** Only these fields of it, as good as new. */
export const unworn = (fields: Fields, data: Data): Data =>
  withKeys(withoutWear(mapGear(fields, data, withoutWear)), (key) => Object.hasOwn(fields, key));

/** What a player may propose to change. */
export const ownFields = ({ sheetFields }: Ruleset): Fields => ({
  name: text(),
  ...sheetFields,
  size: BODY_SIZE,
});

const sectionUnder = (ruleset: Ruleset, key: string) =>
  gearSections(ruleset).find((section) => keysInto(ruleset, section).includes(key));

const carriedBy = (ruleset: Ruleset, holder: object): string[] =>
  Object.entries(holder).flatMap(([key, held]) => {
    const section = sectionUnder(ruleset, key);
    const items = section ? [held].flat().map(asItem) : [];
    return items.flatMap((item) => [
      `${section} ${originalId(String(item.id))}`,
      ...carriedBy(ruleset, item),
    ]);
  });

/** The known items, and whatever those or these `sheets` carry. Of a ready combatant, only its sheet and its icon. */
export function kitOf({ ruleset, rules, isKnown }: KitSource, sheets: readonly object[] = []): Kit {
  const { combatants: _all, ...gear } = catalogueFields(ruleset);
  const sections = Object.entries({ ...gear, combatants: { ...ownFields(ruleset), icon: text() } });
  const itemsWhere = (isWanted: KitSource['isKnown']) =>
    sections.map(([section, fields]) => {
      const items = Object.entries(itemsIn(ruleset, section)).filter(([id]) => isWanted(section, id));
      return [section, items.map(([id, item]) => ({ ...unworn(fields, { ...item }), id }))] as const;
    });
  const known = itemsWhere(isKnown).flatMap(([, items]) => items);
  const carried = new Set([...known, ...sheets].flatMap((holder) => carriedBy(ruleset, holder)));
  const offered = itemsWhere((section, id) => isKnown(section, id) || carried.has(`${section} ${id}`));
  return { ruleset: ruleset.id, rules, catalogue: Object.fromEntries(offered) };
}

/** Whether the game master has marked it. */
export const isMarkedIn = (catalogue: GroupCatalogue | undefined) => (section: string, id: string) =>
  catalogue?.[section]?.some((item) => item.id === id && item.known === true) ?? false;

/** The game with nothing to choose from but this kit, and no field for wear. */
export const kitRuleset = cached(({ ruleset: id, catalogue }: Kit): Ruleset => {
  const game = rulesetOf(id);
  const ruleset = equipped(game, catalogue);
  const isOffered = (section: string, item: string) =>
    catalogue[section]?.some((each) => each.id === item) ?? false;
  const narrowed = (field: Field, key: string, ours: Field = field): Field => {
    if (field.kind === 'list' && ours.kind === 'list')
      return { ...field, of: narrowed(field.of, key, ours.of) };
    if (field.kind !== 'named' && field.kind !== 'record') return field;
    const section = sectionUnder(game, key) ?? '';
    // One of Asalto's stays in its own place, as an aircraft's gun does.
    const fits = (item: string) =>
      !itemIn(itemsIn(game, section), item) || ('catalogue' in ours && itemIn(ours.catalogue ?? {}, item));
    const items =
      field.catalogue && withKeys(field.catalogue, (item) => isOffered(section, item) && Boolean(fits(item)));
    return field.kind === 'named'
      ? { ...field, catalogue: items, values: field.values.filter((item) => isOffered(section, item)) }
      : {
          ...field,
          catalogue: items,
          fields: allNarrowed(field.fields, ours.kind === 'record' ? ours.fields : {}),
        };
  };
  const allNarrowed = (fields: Fields, ours: Fields): Fields =>
    mapValues(withoutWear(fields), (field, key) => narrowed(field, key, ours[key]));
  return {
    ...ruleset,
    sheetFields: allNarrowed(ruleset.sheetFields, game.sheetFields),
    templates: withKeys(ruleset.templates, (item) => isOffered('combatants', item)),
  };
});
