import { mapValues, withKeys } from '../../collections/records.js';
import { isBlank } from '../../schema/data.js';
import {
  choice,
  clearable,
  type Field,
  type Fields,
  flag,
  ID,
  MAX_COMBATANTS,
  metres,
  POINT,
  whole,
} from '../../schema/fields.js';
import { problem, refuseFaults } from '../../schema/problem.js';
import type { Point } from '../../space/distance.js';
import type { Ruleset } from '../core/ruleset.js';
import { namesOf } from './catalogue.js';
import { type Entrant, PROFILE_FIELDS, type Profile, STANDING_ANSWERS } from './encounter.js';
import { type SheetRules, workSheet } from './sheets.js';

/** A combatant as a file or a ruling writes it, once each field has been validated. */
export interface WrittenCombatant extends Partial<Omit<Profile, 'standing' | 'written'>> {
  readonly id?: string;
  readonly from?: string;
  readonly count?: number;
  readonly at?: Point;
  readonly altitude?: number;
  readonly wounds?: number;
  readonly hidden?: boolean;
  readonly [statistic: string]: unknown;
}

export const standingFields = ({ questions }: Ruleset) =>
  Object.fromEntries(Object.values(questions).map(({ key }) => [key, choice(STANDING_ANSWERS, 'ask')]));

/** The fields that can change in mid-fight. */
export function editableFields(ruleset: Ruleset): Fields {
  const { name, team, ...rest } = PROFILE_FIELDS;
  return { name, team, ...ruleset.sheetFields, ...rest, ...standingFields(ruleset) };
}

export const templateField = ({ templates }: Ruleset): Field<string> => ({
  ...choice(Object.keys(templates)),
  names: namesOf(templates),
});

export function combatantFields(ruleset: Ruleset): Fields {
  return {
    id: ID,
    from: templateField(ruleset),
    count: whole(1, MAX_COMBATANTS, 1),
    ...editableFields(ruleset),
    team: { ...PROFILE_FIELDS.team, required: true },
    at: POINT,
    ...(ruleset.hasAltitude && { altitude: metres() }),
    hidden: flag(false),
  };
}

export const combatantField = (ruleset: Ruleset): Field<WrittenCombatant> => ({
  kind: 'record',
  fields: combatantFields(ruleset),
});

/** Some of the editable fields, any of which may be taken away. */
export function changesField(ruleset: Ruleset): Field<WrittenCombatant> {
  return { kind: 'record', fields: mapValues(editableFields(ruleset), clearable) };
}

/** Without case or accents, which tell neither ids nor teams apart. */
export const plainly = (name: string): string => name.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

export function idFromName(name: string): string {
  return (
    plainly(name)
      .replace(/[^\p{L}\p{N}]+/gu, '-')
      .replace(/^-|-$/g, '') || 'combatant'
  );
}

/** `orc`, or else the first of `orc-2`, `orc-3`… that is not taken. */
export function freeId(stem: string, isTaken: (id: string) => boolean): string {
  let id = stem;
  for (let number = 2; isTaken(id); number++) id = `${stem}-${number}`;
  return id;
}

export const BLANK_PROFILE: Profile = {
  name: '',
  team: '',
  tactic: 'smart',
  control: 'tactic',
  dice: 'app',
  standing: {},
  notes: '',
  counters: {},
  written: {},
};

/** The profile with these changes. A statistic set to null is taken off the sheet. */
export function profileWith(ruleset: Ruleset, base: Profile, changes: WrittenCombatant): Profile {
  const standing = Object.entries(ruleset.questions).flatMap(([kind, { key }]) =>
    changes[key] ? [[kind, changes[key]]] : [],
  );
  const statistics = withKeys<unknown>(
    { ...base.written, ...changes },
    (key, value) => Object.hasOwn(ruleset.sheetFields, key) && !isBlank(value),
  );
  const { waits = base.waits, portrait = base.portrait, icon = base.icon, size = base.size } = changes;
  const { surprised = base.surprised, arrives = base.arrives, morale = base.morale } = changes;
  return {
    name: changes.name ?? base.name,
    team: changes.team ?? base.team,
    tactic: changes.tactic ?? base.tactic,
    control: changes.control ?? base.control,
    dice: changes.dice ?? base.dice,
    standing: { ...base.standing, ...Object.fromEntries(standing) },
    ...(surprised && { surprised }),
    ...(arrives && { arrives }),
    ...(morale && { morale }),
    ...(waits && { waits }),
    ...(portrait && { portrait }),
    ...(icon && { icon }),
    ...(size && { size }),
    notes: changes.notes === null ? '' : (changes.notes ?? base.notes),
    counters: changes.counters === null ? {} : (changes.counters ?? base.counters),
    written: statistics,
  };
}

/** Standing answers under the keys that a file gives them, such as `parries`. */
export const writtenAnswers = ({ questions }: Ruleset, standing: Profile['standing']) =>
  Object.fromEntries(Object.entries(questions).map(([kind, { key }]) => [key, standing[kind]]));

function profileOf(ruleset: Ruleset, written: WrittenCombatant): Profile {
  const template: WrittenCombatant = { ...ruleset.templates[written.from ?? ''] };
  const name = written.name ?? written.id ?? template.name ?? written.from ?? '';
  return profileWith(ruleset, profileWith(ruleset, BLANK_PROFILE, { ...template, name }), written);
}

export const baseIdOf = (written: WrittenCombatant): string =>
  written.id ?? idFromName(written.name ?? written.from ?? '');

/**
 * The entrant that a written combatant describes, before its `count` is spread out.
 * It is refused with all the faults that no single field shows.
 */
export function entrantOf(ruleset: Ruleset, written: WrittenCombatant, rules?: SheetRules): Entrant {
  const { at, wounds = 0, hidden = false } = written;
  const profile = profileOf(ruleset, written);
  const { sheet, faults: sheetFaults } = workSheet(ruleset, profile.written, rules);
  // With a statistic missing, its hit points are unknown.
  const isWhole = !sheetFaults.some(({ code }) => code.startsWith('missing'));
  const altitude = ruleset.startingAltitude?.(sheet, written.altitude) ?? 0;
  refuseFaults([
    ...(profile.name === '' ? [problem('name-missing', {}, ['name'])] : []),
    ...sheetFaults,
    ...(typeof altitude === 'number' ? [] : [altitude]),
    ...(isWhole && wounds > sheet.hp ? [problem('wounds-above-hp', { max: sheet.hp }, ['wounds'])] : []),
  ]);
  return { id: baseIdOf(written), profile, sheet, at, altitude: Number(altitude), wounds, hidden };
}

/** "Orco 2"; after a number, "Orco 1-2", since "Orco 1 2" reads as twelve. */
export const numberedName = (name: string, number: number): string =>
  `${name}${/\d$/.test(name) ? '-' : ' '}${number}`;

/** One of several: `orc-2`, "Orco 2". */
export function numbered(entrant: Entrant, number: number): Entrant {
  const { id, profile } = entrant;
  const name = profile.name === id ? `${id}-${number}` : numberedName(profile.name, number);
  return { ...entrant, id: `${id}-${number}`, profile: { ...profile, name } };
}
