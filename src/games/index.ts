import type { Ruleset } from '../engine/core/ruleset.js';
import { equipped, type GroupCatalogue } from '../engine/sheets/catalogue.js';
import { twelvePlus } from './12plus/index.js';
import { espacioSalvaje } from './espacio-salvaje/index.js';
import { type GameId, gameIdOf } from './screen-rules.js';

export type { Plus } from './12plus/game.js';
export type { Salvaje, SalvajeCombatant } from './espacio-salvaje/game.js';

export { type GameId, gameIdOf, RULESET_IDS } from './screen-rules.js';

const GAMES: Readonly<Record<GameId, Ruleset>> = {
  'espacio-salvaje': espacioSalvaje,
  '12plus': twelvePlus,
};

export const RULESETS: readonly Ruleset[] = Object.values(GAMES);

export const rulesetOf = (id: string): Ruleset => GAMES[gameIdOf(id)];

/** The game of a fight, an encounter or a file, with its group's catalogue in it. */
export const rulesetFor = ({
  ruleset,
  catalogue,
}: {
  readonly ruleset: string;
  readonly catalogue?: GroupCatalogue;
}): Ruleset => equipped(rulesetOf(ruleset), catalogue);
