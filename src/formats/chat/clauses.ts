/** Cuts what someone has typed into one clause for each order, and a clause into its parts. */

import type { State } from '../../engine/core/state.js';
import { rulesetOf } from '../../games/index.js';
import { VERBS } from '../../games/verbs.js';
import { fold } from '../../text/language.js';
import { CHAT_WORDS, type Verb } from '../../text/plans/chat-words.js';
import { answerFields } from '../commands/commands.js';
import { idSpelt } from '../reading/spellings.js';
import { isInName, isName } from './names.js';

/** How many words a verb, a name or a set phrase may have. */
const LENGTHS = [5, 4, 3, 2, 1];

const QUOTED = '"[^"]*"|“[^”]*”|«[^»]*»|\\{.*\\}';
/** A comma or a semicolon before a figure is part of a point. */
const BREAK = '[,;](?! *[-−]?\\d)|[.!]+(?= |$)';
const TOKEN = new RegExp(`${BREAK}|(?:${QUOTED}|(?!${BREAK})\\S)+`, 'gu');
const ONLY_EMOJI = /^[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{M}\p{Cf}]+$/u;

export const isOneOf = (kind: keyof typeof CHAT_WORDS, ...words: readonly string[]): boolean =>
  CHAT_WORDS[kind].has(fold(words.join('')));

export const isMark = (words: readonly string[]): boolean =>
  isOneOf('again', ...words) || isOneOf('keepOn', ...words) || isOneOf('regardless', ...words);

const beginnings = (words: readonly string[]) =>
  LENGTHS.flatMap((length) => (length <= words.length ? [words.slice(0, length)] : []));

/** The verb that these words begin with, and the words after it. */
export function verbIn(state: State, words: readonly string[]): { verb: Verb; rest: string[] } | undefined {
  const names = Object.keys(answerFields(rulesetOf(state.ruleset)));
  const [first = '', ...others] = words;
  // "voy a atacar" is an attack, and "voy a la puerta" a move.
  const later = isOneOf('opener', first) && verbIn(state, others);
  if (later) return later;
  for (const start of beginnings(words)) {
    const typed = fold(start.join(''));
    const name = isOneOf('noVerb', typed) ? undefined : idSpelt(state.ruleset, typed, 'orders', names);
    const said = VERBS.find(({ meaning, spellings }) => spellings.has(typed) && names.includes(meaning.do));
    const verb = name === undefined ? said?.meaning : { do: name };
    if (verb) return { verb, rest: words.slice(start.length) };
  }
  return undefined;
}

interface Clause {
  readonly words: string[];
  /** Only "and" parts it from the one before. */
  readonly isJoined?: boolean;
}

export function clausesOf(state: State, text: string): Clause[] {
  const tokens = (text.match(TOKEN) ?? []).filter((word) => !ONLY_EMOJI.test(word) || isInName(state, word));
  const beginsOrder = (words: readonly string[]) =>
    verbIn(state, words) || isOneOf('next', words[0] ?? '') || beginnings(words).some(isMark);
  const clauses: Clause[] = [{ words: [] }];
  for (const [at, word] of tokens.entries()) {
    const isStop = /^[.!]+$/.test(word);
    // Either may be part of a name instead: "Dr. Lu".
    if ((isStop || isOneOf('and', word)) && beginsOrder(tokens.slice(at + 1)))
      clauses.push({ words: [], isJoined: !isStop });
    else if (word === ';' || word === ',' || isOneOf('next', word)) clauses.push({ words: [] });
    else if (!isStop) clauses.at(-1)?.words.push(word.startsWith('{') ? word : word.replace(/["“”«»]/g, ''));
  }
  return clauses.filter(({ words }) => words.length > 0);
}

const LEADS = ['with', 'toward', 'at'] as const;

/** Parts "al orco con el arco" at its prepositions. */
export function phrasesOf(state: State, words: readonly string[]) {
  const phrases: { lead?: (typeof LEADS)[number]; words: string[] }[] = [{ words: [] }];
  const leadIn = (word = '') => LEADS.find((kind) => isOneOf(kind, word));
  for (let rest = words; rest.length > 0; ) {
    // A name may have a preposition in it, or be one.
    const name = beginnings(rest).find((start) => isName(state, start.join('')));
    const isNamed = name && (name.length > 1 || rest.length === 1 || (rest.length > 2 && leadIn(rest[1])));
    const lead = isNamed ? undefined : leadIn(rest[0]);
    const length = name?.length ?? 1;
    if (lead) phrases.push({ lead, words: [] });
    else phrases.at(-1)?.words.push(...rest.slice(0, length));
    rest = rest.slice(length);
  }
  return phrases.flatMap(({ lead, words }) => (words.length > 0 ? { lead, text: words.join(' ') } : []));
}
