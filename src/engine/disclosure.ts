import type { Decision } from './decisions.js';
import type { Destination, Order } from './orders.js';
import type { Problem } from './problem.js';
import type { Combatant, Game, State } from './state.js';

/** What some players can see at one moment. */
export interface Sight {
  /** The id by which they know someone; undefined while that one is hidden from them. */
  idOf(id: string): string | undefined;
  /** Whether they may read that sheet. */
  isOpen(id: string): boolean;
}

/** What players learn of one type of event. A type with no rule is never sent. */
export interface EventRule<G extends Game = Game> {
  /** Sent as they are. `by`, `target` and `against` always go, and the event only if all of them are in sight. */
  readonly open?: readonly string[];
  /** Sent only if the sheets of all those involved are open. */
  readonly figures?: readonly string[];
  /** Fields that need more care, or null to withhold the event. */
  more?(event: never, sight: Sight, state: State<G>): object | null;
  /** It waits for the next event that is sent, so that a hidden turn leaves no empty heading. */
  readonly isHeading?: true;
}

/** What players learn of a game's own state and events. A game with none shows only what all games share. */
export interface Disclosure<G extends Game = Game> {
  readonly events: Readonly<Record<string, EventRule<G>>>;
  /** The written statistics that stand in for a closed sheet. */
  standIn?(combatant: Combatant<G>): object;
  status?(combatant: Combatant<G>, sight: Sight): G['status'];
  flow?(state: State<G>, sight: Sight): G['flow'];
  /** The second that players see, in a game that counts them. */
  second?(state: State<G>, sight: Sight): number;
}

export function pick<T extends object, K extends string>(
  source: T,
  keys: readonly K[],
): Pick<T, K & keyof T> {
  const picked: Record<string, unknown> = {};
  for (const key of keys) {
    const value = (source as Record<string, unknown>)[key];
    if (value !== undefined) picked[key] = value;
  }
  return picked as Pick<T, K & keyof T>;
}

export const idsInSight = (ids: readonly string[], sight: Sight): string[] =>
  ids.flatMap((id) => sight.idOf(id) ?? []);

type Rename = (id: string) => string | undefined;

const renamed = (id: string | undefined, rename: Rename) => (id === undefined ? undefined : rename(id));

const destinationWith = (place: Destination, rename: Rename): Destination => ({
  ...pick(place, ['to', 'within', 'altitude', 'mounted']),
  toward: renamed(place.toward, rename),
});

/** An order with other ids for the combatants that it names; one that has none is left out. */
export const orderWith = (order: Order, rename: Rename): Order => ({
  ...pick(order, ['do', 'weapon', 'aim', 'distance', 'stop', 'text', 'total']),
  ...destinationWith(order, rename),
  target: renamed(order.target, rename),
  moveBefore: order.moveBefore && destinationWith(order.moveBefore, rename),
  moveAfter: order.moveAfter && destinationWith(order.moveAfter, rename),
});

/** How close someone means to get would give its weapon's range away. */
export function publicOrder<O extends Order>(order: O, by: string, sight: Sight): O;
export function publicOrder(order: Order, by: string, sight: Sight): Order {
  const shown = orderWith(order, sight.idOf);
  if (sight.isOpen(by)) return shown;
  const vague = <T extends Destination>(place: T): T => ({ ...place, within: undefined });
  const { moveBefore, moveAfter } = shown;
  return {
    ...vague(shown),
    moveBefore: moveBefore && vague(moveBefore),
    moveAfter: moveAfter && vague(moveAfter),
  };
}

const WITHHELD: Problem = { code: 'withheld' };
const PLAIN_PARAMS = ['do', 'mode', 'aim', 'distance'];
/** Speeds, ranges, weapons and dice. */
const SHEET_PARAMS = ['limit', 'min', 'max', 'dice'];

/** Why something that `by` does is refused or wasted. One that cannot be told whole is not told. */
export function publicProblem({ code, params = {}, path }: Problem, by: string, sight: Sight): Problem {
  const allowed = sight.isOpen(by) ? [...PLAIN_PARAMS, ...SHEET_PARAMS] : PLAIN_PARAMS;
  const shown = Object.entries(params).flatMap(([key, value]) => {
    if (value === undefined) return [];
    if (key === 'target') return [[key, sight.idOf(String(value))]];
    const isList = key === 'values' && code === 'not-an-answer';
    return [[key, isList || allowed.includes(key) ? value : undefined]];
  });
  const isInScript = path?.[0] === 'combatants';
  if (isInScript || shown.some(([, value]) => value === undefined)) return WITHHELD;
  return { code, params: Object.fromEntries(shown), path };
}

/** A decision as its own player gets it. */
export function publicDecision(decision: Decision, sight: Sight): Decision {
  const { by, against } = decision;
  const asked = pick(decision, ['kind', 'second', 'purpose', 'weapon', 'dice', 'min', 'max']);
  return { ...asked, by: sight.idOf(by) ?? '', against: against && sight.idOf(against) } as Decision;
}
