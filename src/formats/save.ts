import { parseDice } from '../dice/notation.js';
import { type Entry, Fight, type Journal } from '../engine/fight.js';
import { InputError, problem, refuse } from '../engine/problem.js';
import { replay } from '../engine/replay.js';
import type { Ruleset } from '../engine/ruleset.js';
import type { Combatant, State } from '../engine/state.js';
import { weaponsCarried } from '../engine/weapons.js';
import { rulesetOf } from '../games/index.js';
import { speakerFor } from '../games/texts.js';
import { tellAll } from '../text/narrate.js';
import { decodeText } from './decode.js';
import { type Data, isData } from './reader.js';

export const SAVE_FORMAT = 1;

const SNIFFED_BYTES = 200;

/** A save says so in its first key, so it can be told from an encounter before any size limit applies. */
export function looksLikeSave(source: string | Uint8Array): boolean {
  const head = source.slice(0, SNIFFED_BYTES);
  const text = typeof head === 'string' ? head : String.fromCharCode(...head.filter((byte) => byte !== 0));
  return /^[^\w#]*\{\s*"asaltoSave"/.test(text);
}

const VERSIONS = ['master', 'players'] as const;
export type Version = (typeof VERSIONS)[number];

/** The entries that the readers of each version have been sent. They are kept, not counted, so that an undo shows as a difference. */
const posts = new WeakMap<Fight, Partial<Record<Version, readonly Entry[]>>>();

/** How many of the journal's entries those readers have been sent. */
export function postedEntries(fight: Fight, version: Version): number {
  const { entries, position } = fight.journal;
  return (posts.get(fight)?.[version] ?? []).filter((entry, at) => at < position && entry === entries[at])
    .length;
}

export function markPosted(fight: Fight, version: Version, entries = fight.journal.position): void {
  posts.set(fight, { ...posts.get(fight), [version]: fight.journal.entries.slice(0, entries) });
}

export function saveOf(fight: Fight) {
  const posted =
    posts.has(fight) &&
    Object.fromEntries(VERSIONS.map((version) => [version, postedEntries(fight, version)]));
  return { asaltoSave: SAVE_FORMAT, ...fight.journal, ...(posted && { posted }) };
}

export const saveText = (fight: Fight): string => `${JSON.stringify(saveOf(fight))}\n`;

function isJournal({ encounter, seed, serial, entries, position }: Journal): boolean {
  const wholeNumbers = [seed, serial, position, ...entries.flatMap(({ generator }) => generator)];
  return (
    wholeNumbers.every(Number.isSafeInteger) &&
    position >= 1 &&
    position <= entries.length &&
    encounter.entrants.length > 0 &&
    entries.every(
      ({ events, generator, scripts }) =>
        generator.length === 4 && isData(scripts) && events.every(({ type }) => typeof type === 'string'),
    )
  );
}

/** Whether it has every number that its written statistics give, so that no later roll meets a hole. */
function isWhole(ruleset: Ruleset, { sheet, profile }: Combatant): boolean {
  const numbers = Object.entries(ruleset.sheetOf(profile.written)).filter(
    ([, value]) => typeof value === 'number',
  );
  return (
    numbers.every(([key]) => Number.isFinite((sheet as unknown as Data)[key])) &&
    weaponsCarried(sheet).every(({ damage }) => typeof parseDice(damage) === 'object')
  );
}

function isSound(ruleset: Ruleset, { round, rules, combatants }: State): boolean {
  return (
    [round, rules.reach].every(Number.isFinite) &&
    combatants.every((combatant) => isWhole(ruleset, combatant)) &&
    combatants.every(
      ({ id, hp, x, y, altitude, sheet, profile }) =>
        [hp, x, y, altitude, sheet.hp].every(Number.isFinite) &&
        [id, profile.name, profile.team].every((text) => typeof text === 'string'),
    )
  );
}

/** Opens a save given as data. Whatever in it is damaged fails here, not in the middle of play. */
export function openSaveData(data: unknown): Fight {
  const format = isData(data) ? data.asaltoSave : undefined;
  if (typeof format === 'number' && format > SAVE_FORMAT)
    refuse('format-too-new', { found: format, known: SAVE_FORMAT });
  try {
    const journal = data as Journal;
    const ruleset = rulesetOf(journal.encounter.ruleset);
    // Undone entries are tried too, since redo will apply them.
    const events = journal.entries.flatMap((entry) => entry.events);
    const furthest = replay(ruleset, journal.encounter, events);
    if (format === SAVE_FORMAT && isJournal(journal) && isSound(ruleset, furthest)) {
      tellAll(speakerFor('en', furthest), events.slice(-1000));
      const fight = new Fight(ruleset, journal);
      if (fight.decision) fight.suggestion();
      const { posted } = data as { posted?: Record<Version, number> };
      if (posted) for (const version of VERSIONS) markPosted(fight, version, posted[version]);
      return fight;
    }
  } catch {
    // Any failure on the way means the same to the user.
  }
  return refuse('save-damaged');
}

export function openSave(source: string | Uint8Array): Fight {
  let data: unknown;
  try {
    data = JSON.parse(decodeText(source));
  } catch {
    throw new InputError([problem('save-damaged')]);
  }
  return openSaveData(data);
}
