import type { Disclosure } from '../engine/disclosure.js';
import { PLUS_DISCLOSURE } from './12plus/disclosure.js';
import { SALVAJE_DISCLOSURE } from './espacio-salvaje/disclosure.js';
import { type GameId, gameIdOf } from './index.js';

const DISCLOSURES: Readonly<Record<GameId, Disclosure>> = {
  'espacio-salvaje': SALVAJE_DISCLOSURE,
  '12plus': PLUS_DISCLOSURE,
};

export const disclosureOf = (ruleset: string): Disclosure => DISCLOSURES[gameIdOf(ruleset)];
