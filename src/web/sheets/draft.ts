/** An encounter while it is being written: any value may be half typed. */

import { sumOf } from '../../collections/numbers.js';
import { withKeys } from '../../collections/records.js';
import {
  baseIdOf,
  type CommonRules,
  plainly,
  type Ruleset,
  type Sheet,
  withDefaults,
  workSheet,
} from '../../engine/index.js';
import {
  type DraftCampaign,
  type EncounterFile,
  partForScenes,
  type ReadEncounter,
  Reader,
  readEncounter,
  readScene,
} from '../../formats/index.js';
import { type Data, InputError, type Problem } from '../../schema/index.js';
import { withChanges } from '../ui/fields/form.js';

export interface DraftCombatant extends Data {
  readonly id?: string;
  readonly name?: string;
  readonly team?: string;
  readonly from?: string;
}

export interface EncounterDraft extends Omit<EncounterFile, 'combatants'> {
  readonly combatants?: readonly DraftCombatant[];
  /** A file knows a team only by its members, and a map by its positions: until it has them they are noted here. */
  readonly $editor?: { readonly teams?: readonly string[]; readonly mapped?: boolean };
}

const NOBODY: readonly DraftCombatant[] = [];

export const draftCombatants = ({ combatants = NOBODY }: EncounterDraft): readonly DraftCombatant[] =>
  combatants;

interface Checked extends Partial<ReadEncounter> {
  readonly problems: readonly Problem[];
}

export function check(draft: EncounterDraft, campaign?: DraftCampaign): Checked {
  try {
    const whole = { ...draft, combatants: draftCombatants(draft) };
    return { ...(campaign ? readScene(partForScenes(campaign), whole) : readEncounter(whole)), problems: [] };
  } catch (error) {
    if (error instanceof InputError) return { problems: error.problems };
    throw error;
  }
}

/** Its naming keys as text, and without the keys that have no value. */
export function asDraftCombatant(draft: Data): DraftCombatant {
  const [id, name, team, from] = [draft.id, draft.name, draft.team, draft.from].map((value) =>
    value?.toString(),
  );
  return withChanges<DraftCombatant>({}, { ...draft, id, name, team, from });
}

export const countOf = ({ count }: DraftCombatant): number =>
  Number.isInteger(Number(count)) && Number(count) > 0 ? Math.min(Number(count), 1000) : 1;

export const nameOf = ({ name, id, from }: DraftCombatant): string => String(name ?? id ?? from ?? '');

/** "Orc ×3" */
export const countedName = (entry: DraftCombatant): string =>
  countOf(entry) > 1 ? `${nameOf(entry)} ×${countOf(entry)}` : nameOf(entry);

export const headsIn = (entries: readonly DraftCombatant[]): number => sumOf(entries, countOf);

export const teamsIn = (entries: readonly DraftCombatant[]): string[] => [
  ...new Set(entries.map(({ team = '' }) => team)),
];

/** With its template's statistics written in, so that a form can show and remove them. */
export function spelledOut(ruleset: Ruleset, entry: DraftCombatant): DraftCombatant {
  const template = ruleset.templates[entry.from ?? ''];
  return template
    ? withChanges<DraftCombatant>(
        { name: nameOf(entry), ...template, ...entry },
        { from: undefined, id: entry.id },
      )
    : entry;
}

/** As many of these house rules as can be read. */
const readRules = (ruleset: Ruleset, typed: Data = {}): object =>
  new Reader(ruleset.id).values(ruleset.ruleFields, typed, []);

/** The rules that apply, from layers that may be half typed: the first has the last word. */
export const rulesSoFar = (ruleset: Ruleset, ...layers: (Data | undefined)[]): CommonRules =>
  withDefaults(ruleset.ruleFields, ...layers.map((typed) => readRules(ruleset, typed)));

/** The sheet that the readable fields add up to. */
export function sheetSoFar(
  ruleset: Ruleset,
  entry: DraftCombatant,
  rules?: CommonRules,
): { sheet: Sheet; complete: boolean } {
  const reader = new Reader(ruleset.id);
  const { sheet, faults } = workSheet(
    ruleset,
    reader.values(ruleset.sheetFields, spelledOut(ruleset, entry), []),
    rules,
  );
  return { sheet, complete: reader.faults + faults.length === 0 };
}

const SCENE_KEYS = ['team', 'at', 'count', 'script', 'hidden', 'surprised', 'arrives', 'waits'];

/** What belongs to one encounter. */
export const partInScene = (entry: DraftCombatant): DraftCombatant =>
  withKeys(entry, (key) => SCENE_KEYS.includes(key));

/** Without that, or the ids that it goes by there. */
export function portable(entry: DraftCombatant): DraftCombatant {
  const own = Object.entries(entry).filter(([key]) => !['id', 'member', ...SCENE_KEYS].includes(key));
  return { ...Object.fromEntries(own), name: nameOf(entry) };
}

export function idsOf(entry: DraftCombatant): string[] {
  const base = baseIdOf(entry);
  const count = countOf(entry);
  return count === 1 ? [base] : Array.from({ length: count }, (_, index) => `${base}-${index + 1}`);
}

/** "Orc", then "Orc B": a number would clash with the copies "Orc 1" and "Orc 2". */
export function withFreeName(entries: readonly DraftCombatant[], entry: DraftCombatant): DraftCombatant {
  const taken = new Set(entries.flatMap((other) => [baseIdOf(other), ...idsOf(other)]));
  const isFree = (candidate: DraftCombatant) =>
    ![baseIdOf(candidate), ...idsOf(candidate)].some((id) => taken.has(id));
  if (entry.member !== undefined || isFree(entry)) return entry;
  const { id: _id, ...rest } = entry;
  const stem = nameOf(entry)
    .replace(/ [B-Z]\d*$/, '')
    .slice(0, 110);
  for (let turn = 0; ; turn++) {
    const suffix = ` ${String.fromCharCode(66 + (turn % 25))}${Math.floor(turn / 25) || ''}`;
    const candidate = { ...rest, name: stem + suffix };
    if (isFree(candidate)) return candidate;
  }
}

export const isSameTeam = (a: string, b: string): boolean => plainly(a) === plainly(b);
