/** From a word as someone typed it, in either language, to the id that it stands for. */

import { cached, Memo } from '../../collections/memo.js';
import { spellingsOf, termOf } from '../../games/words.js';
import type { Field } from '../../schema/fields.js';
import type { Terms } from '../../text/game-text.js';
import { fold } from '../../text/language.js';
import { MAX_WORD } from './scalars.js';
import { suggest } from './suggest.js';

const knownSpellings = new Memo<string, readonly string[]>(20_000);

/** Kept, since a long file asks for the same ones over and over. */
function spellings(ruleset: string | undefined, kind: keyof Terms, id: string): readonly string[] {
  const key = `${ruleset} ${kind} ${id}`;
  return knownSpellings.get(key) ?? knownSpellings.keep(key, spellingsOf(ruleset, kind, id));
}

/** Of two with one name, the first. */
const idsByName = cached(
  (names: NonNullable<Field['names']>) =>
    new Map(
      Object.entries(names)
        .map(([id, name]): [string, string] => [fold(name), id])
        .reverse(),
    ),
);

/** A group's own `names` go before our words: its "Pistola" is not ours. */
export function idSpelt(
  ruleset: string | undefined,
  written: string,
  kind: keyof Terms,
  ids: readonly string[],
  names?: Field['names'],
): string | undefined {
  if (ids.includes(written)) return written;
  const typed = written.length > MAX_WORD ? '' : fold(written);
  if (typed === '') return undefined;
  const named = names && idsByName(names).get(typed);
  if (named !== undefined) return named;
  const meant = ids.filter((id) => spellings(ruleset, kind, id).includes(typed));
  return meant.find((id) => fold(id) === typed) ?? meant[0];
}

/** What a misspelling probably meant, in the language that it was closest to. */
export function likelyMeant(
  ruleset: string | undefined,
  written: string,
  kind: keyof Terms,
  ids: readonly string[],
): string | undefined {
  const spanish = ids.flatMap((id) => termOf(ruleset, kind, id)?.[0].toLowerCase() ?? []);
  return suggest(written, [...ids, ...spanish]);
}
