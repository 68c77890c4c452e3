import { refuse } from '../engine/problem.js';
import type { Ruleset } from '../engine/ruleset.js';
import { twelvePlus } from './12plus/index.js';
import { espacioSalvaje } from './espacio-salvaje/index.js';

export const RULESETS: readonly Ruleset[] = [espacioSalvaje, twelvePlus];

export const RULESET_IDS = RULESETS.map(({ id }) => id);

export function rulesetOf(id: string): Ruleset {
  return (
    RULESETS.find((ruleset) => ruleset.id === id) ?? refuse('unknown-ruleset', { id, values: RULESET_IDS })
  );
}
