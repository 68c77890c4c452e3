import { replay } from '../../engine/core/replay.js';
import { atOnce, type Steps } from '../../engine/core/steps.js';
import { Fight } from '../../engine/history/fight.js';
import { historyOf, type Journal } from '../../engine/history/journal.js';
import { asSaved } from '../../engine/sheets/house-rules.js';
import { rulesetFor } from '../../games/index.js';
import { isData } from '../../schema/data.js';
import { refuse } from '../../schema/problem.js';
import { kindOfText } from '../reading/file-kinds.js';
import { plainText } from '../reading/plain-text.js';
import { withRollsFindable } from './older-entries.js';
import { playersOfOlderSave } from './older-players.js';
import { isJournal, isSound } from './save-shape.js';

export const SAVE_FORMAT = 3;
/** Each format only adds to the one before, so all are read alike. */
const KNOWN_FORMATS: readonly unknown[] = [1, 2, SAVE_FORMAT];

/** A save says so in its first key, so it can be told from an encounter before any size limit applies. */
export const looksLikeSave = (text: string): boolean => kindOfText(text) === 'save';

export const saveOf = (fight: Fight) => ({ asaltoSave: SAVE_FORMAT, ...fight.journal });

export const saveText = (fight: Fight): string => `${JSON.stringify(saveOf(fight))}\n`;

/** Opens a save given as data. Whatever in it is damaged fails here, not in the middle of play. */
export function* openingSave(data: unknown): Steps<Fight> {
  const format = isData(data) ? data.asaltoSave : undefined;
  if (typeof format === 'number' && format > SAVE_FORMAT)
    refuse('format-too-new', { found: format, known: SAVE_FORMAT });
  try {
    const journal = data as Journal;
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
    const { position, entries } = journal;
    if (KNOWN_FORMATS.includes(format) && isJournal(ruleset, journal)) {
      for (const end of new Set([position, entries.length])) {
        yield;
        if (!isSoundAt(end)) refuse('save-damaged');
      }
      yield;
      const rules = asSaved(ruleset.ruleFields, journal.encounter.rules);
      const fight = new Fight(ruleset, {
        ...journal,
        entries: entries.map(withRollsFindable),
        encounter: { ...journal.encounter, rules },
      });
      fight.players ??= playersOfOlderSave(fight);
      return fight;
    }
  } catch {
    // Any failure on the way means the same to the user.
  }
  return refuse('save-damaged');
}

export const openSaveData = (data: unknown): Fight => atOnce(openingSave(data));

export function openSave(text: string): Fight {
  let data: unknown;
  try {
    data = JSON.parse(plainText(text));
  } catch {
    refuse('save-damaged');
  }
  return openSaveData(data);
}
