import type { Choice } from '../engine/core/decisions.js';
import type { Order } from '../engine/core/orders.js';
import { startState } from '../engine/core/replay.js';
import type { Ruleset } from '../engine/core/ruleset.js';
import type { State } from '../engine/core/state.js';
import type { Encounter } from '../engine/sheets/encounter.js';
import { type Data, isData } from '../formats/reading/reader.js';

/** Where each fight begins: at an encounter's start, or at a position, perhaps with its decision answered. */
export type Scenario =
  | { readonly encounter: Encounter }
  | { readonly state: State; readonly answer?: { readonly decision: Choice; readonly order: Order } };

export const rulesetIdOf = (scenario: Scenario): string =>
  ('state' in scenario ? scenario.state : scenario.encounter).ruleset;

/** The engine compares ids all the time, and strings that have been keys compare by address. */
const interned = (text: string) => Object.keys({ [text]: 0 })[0] ?? text;

const MOST_KEYS_ADDED = 15;

/** Several times faster than `structuredClone`, on plain JSON. */
function copyOf<T>(value: T, copyText?: (text: string) => string): T;
function copyOf(value: unknown, copyText?: (text: string) => string): unknown {
  if (typeof value === 'string' && copyText) return copyText(value);
  if (Array.isArray(value)) return value.map((item) => copyOf(item, copyText));
  if (!isData(value)) return value;
  // Key by key, so that like objects get one hidden class; a spread would keep whichever each came with.
  const copy: Data = {};
  for (const key in value) copy[key] = copyOf(value[key], copyText);
  // Past some sixteen keys added that way it has become a slow dictionary, which a spread undoes.
  return copyText && Object.keys(copy).length > MOST_KEYS_ADDED ? { ...copy } : copy;
}

const RECENT_LIMIT = 32;
const recent = new Map<string, Scenario>();

/** One copy for all the batches of a run, so that what the tactics work out about each sheet is kept. */
export function prepared(scenario: Scenario): Scenario {
  const key = JSON.stringify(scenario);
  let copy = recent.get(key);
  if (!copy) {
    if (recent.size >= RECENT_LIMIT) recent.clear();
    copy = copyOf(scenario, interned);
    recent.set(key, copy);
  }
  return copy;
}

/** Sheets and profiles are shared, since events replace them and never change them. */
export function stateAt(ruleset: Ruleset, scenario: Scenario): State {
  if ('encounter' in scenario) return startState(ruleset, scenario.encounter);
  const { state } = scenario;
  const combatants = state.combatants.map((each) => ({ ...each, status: copyOf(each.status) }));
  return { ...state, combatants, flow: copyOf(state.flow) };
}
