import { cached } from '../../collections/memo.js';
import type { BattleMap } from '../../space/map.js';
import { groundOf } from '../battlefield/ground.js';
import { whyDown } from '../combat/strike.js';
import { isToCome } from '../scenes/entrances.js';
import type { Encounter, Entrant } from '../sheets/encounter.js';
import { type Appliers, CORE_APPLIERS } from './appliers.js';
import type { CoreEvent, GameEvent } from './events.js';
import type { Ruleset } from './ruleset.js';
import type { Combatant, Game, State } from './state.js';

function combatantOf(ruleset: Ruleset, entrant: Entrant, map: BattleMap | undefined, round = 0): Combatant {
  const [x, y] = entrant.at ?? [0, 0];
  const floor = groundOf({ map }).floorAt({ x, y });
  const hp = Math.max(0, entrant.sheet.hp - entrant.wounds);
  const combatant: Combatant = {
    id: entrant.id,
    profile: entrant.profile,
    sheet: entrant.sheet,
    hp,
    stunLost: entrant.sheet.stunLost,
    x,
    y,
    altitude: Math.max(entrant.altitude, floor),
    floor,
    hidden: entrant.hidden,
    out: null,
    status: ruleset.startStatus(entrant, floor),
  };
  combatant.out = isToCome(entrant.profile, round) ? 'expected' : whyDown(ruleset, combatant);
  return combatant;
}

export function startState(ruleset: Ruleset, encounter: Encounter): State {
  return {
    ruleset: ruleset.id,
    rules: encounter.rules,
    catalogue: encounter.catalogue,
    mapped: encounter.entrants[0]?.at !== undefined,
    map: encounter.map,
    objectives: encounter.objectives,
    round: 0,
    roundOpen: false,
    combatants: encounter.entrants.map((entrant) => combatantOf(ruleset, entrant, encounter.map)),
    conditions: [],
    adjustments: [],
    tray: [],
    improvising: null,
    outcome: null,
    flow: ruleset.startFlow(),
  };
}

/** Applies an event: first the engine's applier for its type, then the game's. */
export const applierOf = cached((ruleset: Ruleset) => {
  const core: Appliers<Game, CoreEvent> = {
    ...CORE_APPLIERS,
    joined(state, { entrant }) {
      state.combatants.push(combatantOf(ruleset, entrant, state.map, state.round));
    },
  };
  const engine: Appliers<Game, Game['event']> = core;
  const types = Object.keys({ ...engine, ...ruleset.appliers });
  // One look in a map, not one in each of two large objects, saves about a sixth of a duel.
  const routes = new Map(
    types.map((type) => [type, { first: engine[type], second: ruleset.appliers[type] }]),
  );
  return (state: State, event: GameEvent): void => {
    const route = routes.get(event.type);
    route?.first?.(state, event);
    route?.second?.(state, event);
  };
});

export const applyEvent = (ruleset: Ruleset, state: State, event: GameEvent): void =>
  applierOf(ruleset)(state, event);

/** The state that these events lead to. No rule runs. */
export function replay(ruleset: Ruleset, encounter: Encounter, events: Iterable<GameEvent>): State {
  const state = startState(ruleset, encounter);
  for (const event of events) applyEvent(ruleset, state, event);
  return state;
}
