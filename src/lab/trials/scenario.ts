import { Memo } from '../../collections/memo.js';
import type { Choice } from '../../engine/core/decisions.js';
import type { Order } from '../../engine/core/orders.js';
import { startState } from '../../engine/core/replay.js';
import type { Ruleset } from '../../engine/core/ruleset.js';
import type { State } from '../../engine/core/state.js';
import { copyOfState } from '../../engine/core/state.js';
import type { Encounter } from '../../engine/sheets/encounter.js';

/** Where each fight begins: at an encounter's start, or at a position, perhaps with its decision answered. */
export type Scenario =
  | { readonly encounter: Encounter }
  | { readonly state: State; readonly answer?: { readonly decision: Choice; readonly order: Order } };

export const rulesetIdOf = (scenario: Scenario): string =>
  ('state' in scenario ? scenario.state : scenario.encounter).ruleset;

const recent = new Memo<string, Scenario>(32);

/** A worker gets a new copy with each batch. Using the first for all keeps what is cached about its sheets and map. */
export function prepared(scenario: Scenario): Scenario {
  const key = JSON.stringify(scenario);
  return recent.get(key) ?? recent.keep(key, structuredClone(scenario));
}

export const stateAt = (ruleset: Ruleset, scenario: Scenario): State =>
  'encounter' in scenario ? startState(ruleset, scenario.encounter) : copyOfState(scenario.state);
