import { TWELVE_PLUS_TEXT } from './12plus/index.js';
import { COMMON_PROBLEMS } from './common/problems.js';
import { COMMON_TERMS } from './common/terms.js';
import { ESPACIO_SALVAJE_TEXT } from './espacio-salvaje/index.js';
import { EXCHANGE_PROBLEMS } from './exchange-problems.js';
import type { GameText, Terms } from './game-text.js';
import { LAB_PROBLEMS } from './lab-problems.js';
import { fold, type Phrase, type Phrases } from './language.js';
import { PAGE_PROBLEMS } from './page-problems.js';
import { SERVER_PROBLEMS } from './server-problems.js';
import { TERMINAL_PROBLEMS } from './terminal-problems.js';

export const GAME_TEXTS: Readonly<Record<string, GameText>> = {
  'espacio-salvaje': ESPACIO_SALVAJE_TEXT,
  '12plus': TWELVE_PLUS_TEXT,
};

export const PROBLEMS: Phrases = Object.assign(
  {},
  COMMON_PROBLEMS,
  TERMINAL_PROBLEMS,
  PAGE_PROBLEMS,
  LAB_PROBLEMS,
  SERVER_PROBLEMS,
  EXCHANGE_PROBLEMS,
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
