import { isOfType, type Logged } from '../../engine/core/events.js';
import { applyEvent, startState } from '../../engine/core/replay.js';
import type { Ruleset } from '../../engine/core/ruleset.js';
import { isDown, type State, who } from '../../engine/core/state.js';
import type { Fight } from '../../engine/history/fight.js';
import type { Deeds } from '../../text/recap/recap.js';

export const noDeeds = (): Deeds => ({
  attacks: 0,
  hits: 0,
  dealt: 0,
  taken: 0,
  healed: 0,
  felled: 0,
  falls: 0,
});

/** Whose hit this event undoes: the game master's ruling, or a contest won against it. */
function foiledBy(ruleset: Ruleset, event: Logged): unknown {
  if (isOfType(event, 'wasted')) return event.reason.code === 'ruled-miss' && event.by;
  const won = ruleset.contests?.[event.type];
  return won && Reflect.get(event, won) && Reflect.get(event, 'against');
}

export const teamIn = ({ combatants }: State) => {
  const teams = new Map<unknown, string>(combatants.map(({ id, profile }) => [id, profile.team]));
  return (id: unknown) => teams.get(id);
};

const MAY_SET_A_CONDITION = ['attack', 'damage', 'used', 'healed'];

/** The players are not told who set a condition. What it does goes to whoever they had just seen strike or help. */
function* withAuthors(events: readonly Logged[]): Generator<Logged> {
  const authors = new Map<string, string | undefined>();
  let latest: string | undefined;
  for (const event of events) {
    const isTick = (isOfType(event, 'damage') || isOfType(event, 'healed')) && event.condition;
    if (isOfType(event, 'condition-set')) authors.set(`${event.target} ${event.name}`, latest);
    else if ('target' in event || 'by' in event)
      latest = 'by' in event && !isTick && MAY_SET_A_CONDITION.includes(event.type) ? event.by : undefined;
    yield isTick ? { by: authors.get(`${event.target} ${event.condition}`), ...event } : event;
  }
}

export interface WithFall {
  readonly event: Logged;
  /** If it fells someone. It has `by` if an enemy's damage was the last that they took. */
  readonly fall?: { readonly target: string; readonly by?: string };
}

export function* withFalls(state: State, events: readonly Logged[]): Generator<WithFall> {
  const teamOf = teamIn(state);
  const lastHurtBy = new Map<string, string | undefined>();
  for (const event of withAuthors(events)) {
    if (isOfType(event, 'damage') && event.amount > 0)
      lastHurtBy.set(event.target, teamOf(event.by) === teamOf(event.target) ? undefined : event.by);
    const isFall = isOfType(event, 'out') && isDown(event.reason);
    yield { event, fall: isFall ? { target: event.target, by: lastHurtBy.get(event.target) } : undefined };
  }
}

/** By id, for everyone in the state at the end of that log, which may be the players'. */
export function deedsBy(
  ruleset: Ruleset,
  state: State,
  log: Iterable<WithFall>,
): ReadonlyMap<unknown, Deeds> {
  const all = new Map<unknown, Deeds>(state.combatants.map(({ id }) => [id, noDeeds()]));
  const count = (id: unknown, what: keyof Deeds, amount = 1) => {
    const deeds = all.get(id);
    if (deeds) deeds[what] += amount;
  };
  for (const { event, fall } of log) {
    count(foiledBy(ruleset, event), 'hits', -1);
    count(fall?.target, 'falls');
    count(fall?.by, 'felled');
    if (isOfType(event, 'attack') || (isOfType(event, 'used') && event.attacks)) {
      count(event.by, 'attacks');
      if (event.type === 'used' || event.hit) count(event.by, 'hits');
    }
    if (isOfType(event, 'healed')) count(event.by, 'healed', event.amount);
    if (isOfType(event, 'damage')) {
      count(event.by, 'dealt', event.amount);
      count(event.target, 'taken', event.amount);
    }
  }
  return all;
}

/** The game master's count, in which damage stops at the hit points that there were to lose. */
export function deedsIn({ ruleset, encounter, events }: Fight): (Deeds & { readonly id: string })[] {
  const state = startState(ruleset, encounter);
  const capped = events.map((event) => {
    const target = isOfType(event, 'damage') && who(state, event.target);
    const told = target && {
      ...event,
      amount: Math.min(event.amount, event.aim ? (ruleset.bodyOf(target, event.aim)?.hp ?? 0) : target.hp),
    };
    applyEvent(ruleset, state, event);
    return told || event;
  });
  const deeds = deedsBy(ruleset, state, withFalls(state, capped));
  return state.combatants.map(({ id }) => ({ id, ...(deeds.get(id) ?? noDeeds()) }));
}
