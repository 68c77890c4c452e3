import type { GameText, GameWords, TermParams, Terms } from './game-text.js';
import type { Phrase, Phrases } from './language.js';
import { SHARED_PROBLEMS, SHARED_TERMS } from './subjects.js';

/** Every word that there is, the games' own included. */
export interface Lexicon {
  /** Those whose fights it can tell. */
  readonly games: Readonly<Record<string, GameText>>;
  readonly words: Readonly<Record<string, GameWords>>;
  readonly problems: Phrases;
  readonly termParams: TermParams;
  /** A game's own word for something, or else the common one. With no game given, any game's will do. */
  termOf(ruleset: string | undefined, kind: keyof Terms, id: string): Phrase | undefined;
}

const TERM_PARAMS: TermParams = { do: 'orders', aim: 'values', ability: 'values' };

const wordIn = (tables: readonly (Partial<Terms> | undefined)[], kind: keyof Terms, id: string) =>
  tables.find((terms) => terms?.[kind] && Object.hasOwn(terms[kind], id))?.[kind]?.[id];

export function lexiconOf(games: Lexicon['games'], words: Lexicon['words'] = games): Lexicon {
  const titles = Object.entries(words).map(([id, { title, aliases = [] }]): [string, Phrase] => [
    id,
    [title, title, ...aliases],
  ]);
  const texts = Object.values(words);
  const shared = [...SHARED_TERMS, { values: Object.fromEntries(titles) }];
  const everyones = [...shared, ...texts.map(({ terms }) => terms)];
  return {
    games,
    words,
    problems: Object.assign({}, SHARED_PROBLEMS, ...texts.map(({ problems }) => problems)),
    termParams: Object.assign({}, TERM_PARAMS, ...texts.map(({ termParams }) => termParams)),
    termOf: (ruleset, kind, id) =>
      wordIn(ruleset === undefined ? everyones : [words[ruleset]?.terms, ...shared], kind, id),
  };
}
