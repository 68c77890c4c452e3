/** What the engine's own events do to the state. */

import type { Place } from '../../space/distance.js';
import { withDoors } from '../../space/map.js';
import { scaledPlace, scaledPoint } from '../../space/scale.js';
import { groundOf } from '../battlefield/ground.js';
import { CHECK_APPLIERS } from '../checks/events.js';
import { maxStun } from '../combat/stun.js';
import { SCENE_APPLIERS } from '../scenes/events.js';
import type { CoreEvent, DamageEvent, EventOfType } from './events.js';
import { type Adjustment, type Combatant, type Game, type State, who } from './state.js';

/** Typed as a method, like the rest of a ruleset, so that one game's can be held as any game's. */
type Applier<G extends Game, E> = { apply(state: State<G>, event: E): void }['apply'];

/** Stands for the applier of an event that only tells what happened. */
export const CHANGES_NOTHING = null;

/** One for each type of these events. */
export type Appliers<G extends Game, E extends { readonly type: string }> = {
  readonly [T in E['type']]: Applier<G, EventOfType<E, T>> | typeof CHANGES_NOTHING;
};

/** A game applies each of its own events, and follows whichever of the engine's it needs. */
export type GameAppliers<G extends Game> = Appliers<G, G['event']> & Partial<Appliers<G, CoreEvent<G>>>;

type Change = Pick<DamageEvent, 'target' | 'aim' | 'stuns' | 'left' | 'condition'>;

/** A4: so that it acts only once in a round, even if play stops and goes on at its end. */
function noteConditionActed(state: State, { target, condition }: Change): void {
  if (condition === undefined) return;
  state.conditions = state.conditions.map((held) =>
    held.target === target && held.name === condition ? { ...held, actedIn: state.round } : held,
  );
}

function setHitPoints(state: State, { target, aim, stuns, left }: Change): void {
  if (aim !== undefined) return;
  const combatant = who(state, target);
  if (stuns) combatant.stunLost = maxStun(combatant.sheet) - left;
  else combatant.hp = left;
}

/** For every applier that moves someone. */
export function put(combatant: Combatant, { x, y, altitude }: Place, floor: number): void {
  combatant.x = x;
  combatant.y = y;
  combatant.altitude = altitude;
  combatant.floor = floor;
}

function scalePlaces(state: State, times: number): void {
  for (const combatant of state.combatants) put(combatant, scaledPlace(combatant, times), combatant.floor);
  state.objectives &&= state.objectives.map((each) =>
    each.reach ? { ...each, reach: scaledPoint(each.reach, times) } : each,
  );
}

function dropCondition(state: State, { target, name }: { target: string; name: string }) {
  state.conditions = state.conditions.filter((held) => held.target !== target || held.name !== name);
}

function dropAdjustment(
  state: State,
  { target, roll, action }: Pick<Adjustment, 'target' | 'roll' | 'action'>,
) {
  state.adjustments = state.adjustments.filter(
    (held) => held.target !== target || held.roll !== roll || held.action !== action,
  );
}

/** `joined` needs the ruleset, so `applierOf` adds it. */
export const CORE_APPLIERS: Omit<Appliers<Game, CoreEvent>, 'joined'> = {
  ...SCENE_APPLIERS,
  ...CHECK_APPLIERS,
  'objective-met': CHANGES_NOTHING,
  declared: CHANGES_NOTHING,
  attack: CHANGES_NOTHING,
  blast: CHANGES_NOTHING,
  used: CHANGES_NOTHING,
  'use-ended': CHANGES_NOTHING,
  wasted: CHANGES_NOTHING,
  corrected: CHANGES_NOTHING,
  supplied: CHANGES_NOTHING,
  'timed-out': CHANGES_NOTHING,
  ruling: CHANGES_NOTHING,
  narrated: CHANGES_NOTHING,
  rolled: CHANGES_NOTHING,

  'round-started'(state, { round }) {
    state.round = round;
    state.roundOpen = true;
  },
  'round-ended'(state) {
    state.roundOpen = false;
  },
  'fight-ended'(state, { result, winner, ruled }) {
    state.outcome = { result, winner, ruled };
  },
  'fight-reopened'(state) {
    state.outcome = null;
  },
  'rules-changed'(state, { changes }) {
    state.rules = { ...state.rules, ...changes };
  },
  improvised(state, { by, text, ability, stops }) {
    if (stops) state.improvising = { by, text, ability };
  },
  'ruled-on'(state) {
    state.improvising = null;
  },
  damage(state, event) {
    setHitPoints(state, event);
    noteConditionActed(state, event);
    const struck = who(state, event.target);
    if (struck.profile.waits && event.amount > 0) struck.alerted = true;
  },
  healed(state, event) {
    setHitPoints(state, event);
    noteConditionActed(state, event);
  },
  ammo(state, { by, weapon, shots, spare }) {
    const owner = who(state, by);
    const others = owner.magazines?.filter((each) => each.weapon !== weapon) ?? [];
    owner.magazines = [...others, { weapon, shots, spare }];
  },
  moved(state, { by, to, floor = 0 }) {
    put(who(state, by), to, floor);
  },
  door(state, { door, open, locked }) {
    if (state.map) state.map = withDoors(state.map, [door], { open, locked });
  },
  'map-redrawn'(state, { map, scale }) {
    state.map = map;
    if (scale !== undefined) scalePlaces(state, scale);
    for (const combatant of state.combatants) combatant.floor = groundOf(state).floorAt(combatant);
  },
  alerted(state, { by }) {
    who(state, by).alerted = true;
  },
  out(state, { target, reason }) {
    const leaving = who(state, target);
    // One who never came stays unknown to the players.
    if (leaving.out === 'expected') leaving.hidden = true;
    leaving.out = reason;
  },
  returned(state, { target }) {
    who(state, target).out = null;
  },
  revealed(state, { target }) {
    who(state, target).hidden = false;
  },
  concealed(state, { target }) {
    who(state, target).hidden = true;
  },
  edited(state, { target, profile, sheet, hp, stunLost, magazines }) {
    Object.assign(who(state, target), { profile, sheet, hp, stunLost, magazines });
  },
  'condition-set'(state, event) {
    const { target, name, attack, defense, damage, heals, helpless, lastRound, untilTurnOf, by } = event;
    const condition = { target, name, attack, defense, damage, heals, helpless, lastRound, untilTurnOf, by };
    dropCondition(state, event);
    state.conditions = [...state.conditions, condition];
  },
  'condition-ended': dropCondition,
  adjusted(state, event) {
    const { target, roll, modifier, force, waive, action } = event;
    dropAdjustment(state, event);
    state.adjustments = [...state.adjustments, { target, roll, modifier, force, waive, action }];
  },
  'adjustment-ended': dropAdjustment,
  'dice-held'(state, { tray }) {
    state.tray = tray;
  },
};
