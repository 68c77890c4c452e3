import type { SharedProblems } from '../engine/problem.js';
import type { State } from '../engine/state.js';
import { COMMON_PROBLEMS } from '../text/common/problems.js';
import { COMMON_TERMS } from '../text/common/terms.js';
import { EXCHANGE_PROBLEMS } from '../text/exchange-problems.js';
import type { GameText, Terms } from '../text/game-text.js';
import { LAB_PROBLEMS } from '../text/lab-problems.js';
import { fold, type Language, type Phrase, type Phrases } from '../text/language.js';
import { PAGE_PROBLEMS } from '../text/page-problems.js';
import { SERVER_PROBLEMS } from '../text/server-problems.js';
import { Speaker } from '../text/speaker.js';
import { TERMINAL_PROBLEMS } from '../text/terminal-problems.js';
import { TWELVE_PLUS_TEXT } from './12plus/text/index.js';
import { ESPACIO_SALVAJE_TEXT } from './espacio-salvaje/text/index.js';

export const GAME_TEXTS: Readonly<Record<string, GameText>> = {
  'espacio-salvaje': ESPACIO_SALVAJE_TEXT,
  '12plus': TWELVE_PLUS_TEXT,
};

const SHARED_PROBLEMS: Record<keyof SharedProblems, Phrase> = {
  ...COMMON_PROBLEMS,
  ...TERMINAL_PROBLEMS,
  ...PAGE_PROBLEMS,
  ...LAB_PROBLEMS,
  ...SERVER_PROBLEMS,
  ...EXCHANGE_PROBLEMS,
};

export const PROBLEMS: Phrases = Object.assign(
  {},
  SHARED_PROBLEMS,
  ...Object.values(GAME_TEXTS).map((game) => game.problems),
);

const own = (phrases: Phrases | undefined, id: string) =>
  phrases && Object.hasOwn(phrases, id) ? phrases[id] : undefined;

/** A game's own word for something, or else the common one. With no game given, any game's will do. */
export function termOf(ruleset: string | undefined, kind: keyof Terms, id: string): Phrase | undefined {
  if (ruleset !== undefined) return own(GAME_TEXTS[ruleset]?.terms[kind], id) ?? own(COMMON_TERMS[kind], id);
  return [COMMON_TERMS, ...Object.values(GAME_TEXTS).map(({ terms }) => terms)]
    .map((terms) => own(terms[kind], id))
    .find(Boolean);
}

/** Every folded spelling that means this id in a file. */
export function spellingsOf(ruleset: string | undefined, kind: keyof Terms, id: string): string[] {
  return [id, ...(termOf(ruleset, kind, id) ?? [])].map(fold);
}

const LEXICON = { games: GAME_TEXTS, problems: PROBLEMS, termOf };

/** A speaker about one fight, about one game by its id, or about nothing in particular. */
export function speakerFor(language: Language, about?: string | State): Speaker {
  return typeof about === 'object'
    ? new Speaker(LEXICON, language, about.ruleset, about)
    : new Speaker(LEXICON, language, about);
}
