import type { ScreenRules } from '../engine/core/ruleset.js';
import { refuse } from '../schema/problem.js';
import { PLUS_SCREEN_RULES } from './12plus/screen-rules.js';
import { SALVAJE_SCREEN_RULES } from './espacio-salvaje/screen-rules.js';

/** Every game. Add one here, and the compiler asks for the rest of its rules, its words and its widgets. */
const GAMES = {
  'espacio-salvaje': SALVAJE_SCREEN_RULES,
  '12plus': PLUS_SCREEN_RULES,
};

export type GameId = keyof typeof GAMES;

const isGameId = (id: string): id is GameId => Object.hasOwn(GAMES, id);

export const RULESET_IDS: readonly string[] = Object.keys(GAMES);

/** For looking a game up in a `Record<GameId, …>`. */
export const gameIdOf = (id: string): GameId =>
  isGameId(id) ? id : refuse('unknown-ruleset', { id, values: RULESET_IDS });

export const screenRulesOf = (id: string): ScreenRules => GAMES[gameIdOf(id)];
