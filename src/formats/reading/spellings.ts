/** From a word as someone typed it, in either language, to the id that it stands for. */

import { spellingsOf, termOf } from '../../games/texts.js';
import type { Field } from '../../schema/fields.js';
import type { Terms } from '../../text/game-text.js';
import { fold } from '../../text/language.js';
import { MAX_WORD } from './scalars.js';
import { suggest } from './suggest.js';

const knownSpellings = new Map<string, readonly string[]>();

/** Kept, since a long file asks for the same few over and over. Users' own ids have no other spelling to keep. */
function spellings(ruleset: string | undefined, kind: keyof Terms, id: string): readonly string[] {
  const key = `${ruleset} ${kind} ${id}`;
  const known = knownSpellings.get(key) ?? spellingsOf(ruleset, kind, id);
  if (known.length > 1) knownSpellings.set(key, known);
  return known;
}

export function idSpelt(
  ruleset: string | undefined,
  written: string,
  kind: keyof Terms,
  ids: readonly string[],
  names: Field['names'] = {},
): string | undefined {
  if (ids.includes(written)) return written;
  const typed = written.length > MAX_WORD ? '' : fold(written);
  if (typed === '') return undefined;
  const meant = ids.filter((id) => spellings(ruleset, kind, id).includes(typed));
  return (
    meant.find((id) => fold(id) === typed) ??
    meant[0] ??
    Object.entries(names).find(([, name]) => fold(name) === typed)?.[0]
  );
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
