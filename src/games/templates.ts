import type { Catalogue } from '../schema/fields.js';
import { TEMPLATES as PLUS } from './12plus/sheets/catalogue.js';
import { TEMPLATES as SALVAJE } from './espacio-salvaje/catalogue.js';
import type { GameId } from './screen-rules.js';

/** Each game's ready combatants without its rules, for the faces on Home. */
export const TEMPLATES: Readonly<Record<string, Catalogue>> = {
  'espacio-salvaje': SALVAJE,
  '12plus': PLUS,
} satisfies Record<GameId, Catalogue>;
