import { replay } from '../../engine/core/replay.js';
import { Fight } from '../../engine/history/fight.js';
import { historyOf, type Journal, type JournalEntry } from '../../engine/history/journal.js';
import { asSaved } from '../../engine/sheets/house-rules.js';
import { rulesetFor } from '../../games/index.js';
import { refuse } from '../../schema/problem.js';
import type { Carried } from '../maps/carried.js';
import { kindOfText } from '../reading/file-kinds.js';
import { plainText } from '../reading/plain-text.js';
import { isData } from '../reading/reader.js';
import { isJournal, isSound } from './save-shape.js';

export const SAVE_FORMAT = 2;
/** Format 2 only adds to format 1, so both are read alike. */
const KNOWN_FORMATS: readonly unknown[] = [1, SAVE_FORMAT];

/** A save says so in its first key, so it can be told from an encounter before any size limit applies. */
export const looksLikeSave = (text: string): boolean => kindOfText(text) === 'save';

const VERSIONS = ['master', 'players'] as const;
export type PostAudience = (typeof VERSIONS)[number];

/** The entries that the readers of each version have been sent. They are kept, not counted, so that an undo shows as a difference. */
const posts = new WeakMap<Fight, Partial<Record<PostAudience, readonly JournalEntry[]>>>();

/** How many of the journal's entries those readers have been sent. */
export function postedEntries(fight: Fight, version: PostAudience): number {
  const { entries, position } = fight.journal;
  return (posts.get(fight)?.[version] ?? []).filter((entry, at) => at < position && entry === entries[at])
    .length;
}

export function markPosted(fight: Fight, version: PostAudience, entries = fight.journal.position): void {
  posts.set(fight, { ...posts.get(fight), [version]: fight.journal.entries.slice(0, entries) });
}

/** A table keeps pictures in its store. A fight that lives in a file has nowhere else, so they go along with it. */
const carried = new WeakMap<Fight, Carried>();

export function carrying(fight: Fight, pictures: Carried): Fight {
  if (Object.keys(pictures).length > 0) carried.set(fight, pictures);
  return fight;
}

/** The pictures that it carried, which its saves then leave out. */
export function takeCarried(fight: Fight): Carried | undefined {
  const pictures = carried.get(fight);
  carried.delete(fight);
  return pictures;
}

export function saveOf(fight: Fight) {
  const posted =
    posts.has(fight) &&
    Object.fromEntries(VERSIONS.map((version) => [version, postedEntries(fight, version)]));
  const pictures = carried.get(fight);
  return {
    asaltoSave: SAVE_FORMAT,
    ...fight.journal,
    ...(posted && { posted }),
    ...(pictures && { pictures }),
  };
}

export const saveText = (fight: Fight): string => `${JSON.stringify(saveOf(fight))}\n`;

/** Opens a save given as data. Whatever in it is damaged fails here, not in the middle of play. */
export function openSaveData(data: unknown): Fight {
  const format = isData(data) ? data.asaltoSave : undefined;
  if (typeof format === 'number' && format > SAVE_FORMAT)
    refuse('format-too-new', { found: format, known: SAVE_FORMAT });
  try {
    const { pictures = {}, ...journal } = data as Journal & { pictures?: Carried };
    const ruleset = rulesetFor(journal.encounter);
    // Undone entries are tried too, since redo will apply them.
    const isSoundAt = (position: number) =>
      isSound(
        replay(
          ruleset,
          journal.encounter,
          historyOf(journal.entries.slice(0, position)).flatMap(({ events }) => events),
        ),
      );
    if (
      KNOWN_FORMATS.includes(format) &&
      isJournal(ruleset, journal) &&
      [journal.position, journal.entries.length].every(isSoundAt)
    ) {
      const rules = asSaved(ruleset.ruleFields, journal.encounter.rules);
      const fight = new Fight(ruleset, { ...journal, encounter: { ...journal.encounter, rules } });
      const { posted } = data as { posted?: Record<PostAudience, number> };
      if (posted) for (const version of VERSIONS) markPosted(fight, version, posted[version]);
      return carrying(fight, pictures);
    }
  } catch {
    // Any failure on the way means the same to the user.
  }
  return refuse('save-damaged');
}

export function openSave(text: string): Fight {
  let data: unknown;
  try {
    data = JSON.parse(plainText(text));
  } catch {
    refuse('save-damaged');
  }
  return openSaveData(data);
}
