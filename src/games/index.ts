import type { Ruleset } from '../engine/core/ruleset.js';
import { equipped, type GroupCatalogue } from '../engine/sheets/catalogue.js';
import { refuse } from '../schema/problem.js';
import { twelvePlus } from './12plus/index.js';
import { espacioSalvaje } from './espacio-salvaje/index.js';

export type { Plus } from './12plus/game.js';
export type { Salvaje, SalvajeCombatant } from './espacio-salvaje/game.js';

/** Every game. Add one here, and the compiler asks for its words and its widgets. */
const GAMES = {
  'espacio-salvaje': espacioSalvaje,
  '12plus': twelvePlus,
};

export type GameId = keyof typeof GAMES;

export const RULESETS: readonly Ruleset[] = Object.values(GAMES);

const isGameId = (id: string): id is GameId => Object.hasOwn(GAMES, id);

export const RULESET_IDS: readonly string[] = Object.keys(GAMES);

/** For looking a game up in a `Record<GameId, …>`. */
export const gameIdOf = (id: string): GameId =>
  isGameId(id) ? id : refuse('unknown-ruleset', { id, values: RULESET_IDS });

export const rulesetOf = (id: string): Ruleset => GAMES[gameIdOf(id)];

/** The game of a fight, an encounter or a file, with its group's catalogue in it. */
export const rulesetFor = ({
  ruleset,
  catalogue,
}: {
  readonly ruleset: string;
  readonly catalogue?: GroupCatalogue;
}): Ruleset => equipped(rulesetOf(ruleset), catalogue);
