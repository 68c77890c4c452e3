import type { BattleMap } from '../../space/map.js';
import { groundOf } from '../battlefield/ground.js';
import { forgetSides } from '../combat/sides.js';
import { whyDown } from '../combat/strike.js';
import { isToCome } from '../scenes/entrances.js';
import type { Encounter, Entrant } from '../sheets/encounter.js';
import { CORE_APPLIERS } from './appliers.js';
import type { GameEvent } from './events.js';
import type { Ruleset } from './ruleset.js';
import type { Combatant, State } from './state.js';

function combatantOf(ruleset: Ruleset, entrant: Entrant, map: BattleMap | undefined, round = 0): Combatant {
  const x = entrant.at ? entrant.at[0] : 0;
  const y = entrant.at ? entrant.at[1] : 0;
  const floor = map ? groundOf({ map }).floorAt({ x, y }) : 0;
  const hp = Math.max(0, entrant.sheet.hp - entrant.wounds);
  const combatant: Combatant = {
    id: entrant.id,
    profile: entrant.profile,
    sheet: entrant.sheet,
    hp,
    stunLost: entrant.sheet.stunLost,
    magazines: undefined,
    x,
    y,
    altitude: Math.max(entrant.altitude, floor),
    floor,
    alerted: undefined,
    surprisedIn: undefined,
    hidden: entrant.hidden,
    out: null,
    status: ruleset.startStatus(entrant, floor),
  };
  combatant.out = isToCome(entrant.profile, round) ? 'expected' : whyDown(ruleset, combatant);
  return combatant;
}

export function startState(ruleset: Ruleset, encounter: Encounter): State {
  // Not `map`: once compiled it returns another kind of array, and the whole engine is compiled again.
  const combatants: Combatant[] = [];
  for (const entrant of encounter.entrants) combatants.push(combatantOf(ruleset, entrant, encounter.map));
  return {
    ruleset: ruleset.id,
    rules: encounter.rules,
    catalogue: encounter.catalogue,
    mapped: encounter.entrants[0]?.at !== undefined,
    map: encounter.map,
    objectives: encounter.objectives,
    round: 0,
    roundOpen: false,
    combatants,
    conditions: [],
    adjustments: [],
    tray: [],
    improvising: null,
    outcome: null,
    flow: ruleset.startFlow(),
  };
}

export type EventApplier = (state: State, event: GameEvent) => void;

type Layer = Readonly<Record<string, EventApplier | null>>;
type Route = Readonly<Record<'engine' | 'game' | 'watcher', EventApplier | undefined>>;

/** Each event goes to the engine's applier, then to the ruleset's, then to whatever watches its type. */
export function buildApplier(ruleset: Ruleset, watchers: object = {}): EventApplier {
  const joined = (state: State, { entrant }: { entrant: Entrant }) => {
    state.combatants.push(combatantOf(ruleset, entrant, state.map, state.round));
    forgetSides(state);
  };
  const layers = [{ ...CORE_APPLIERS, joined }, ruleset.appliers, watchers] as Layer[];
  // Looking up a key is quicker than asking a Map.
  const byType: Record<string, Route | undefined> = Object.create(null);
  for (const type of layers.flatMap(Object.keys)) {
    const [engine, game, watcher] = layers.map((layer) => layer[type] ?? undefined);
    byType[type] = { engine, game, watcher };
  }
  return (state, event) => {
    const route = byType[event.type];
    route?.engine?.(state, event);
    route?.game?.(state, event);
    route?.watcher?.(state, event);
  };
}

const appliers = new WeakMap<Ruleset, EventApplier>();

export function applierFor(ruleset: Ruleset): EventApplier {
  let applier = appliers.get(ruleset);
  if (!applier) {
    applier = buildApplier(ruleset);
    appliers.set(ruleset, applier);
  }
  return applier;
}

/** The state that these events lead to. No rule runs. */
export function replay(ruleset: Ruleset, encounter: Encounter, events: Iterable<GameEvent>): State {
  const state = startState(ruleset, encounter);
  const apply = applierFor(ruleset);
  for (const event of events) apply(state, event);
  return state;
}
