import type { Fields } from '../../schema/fields.js';
import { type Problem, problem } from '../../schema/problem.js';
import { type Position, positionOf } from '../../space/segments.js';
import type { Decision } from './decisions.js';
import type { EventOfType } from './events.js';
import type { Destination, Order } from './orders.js';
import type { Combatant, Game, State } from './state.js';

/** What some players can see at one moment. */
export interface Sight {
  /** The id by which they know someone; undefined while that one is hidden from them. */
  idOf(id: string): string | undefined;
  /** Whether they may read that sheet. */
  isOpen(id: string): boolean;
  /** The id by which they know a door; undefined if they have never seen it. */
  doorOf(id: string): string | undefined;
  /** Whether they have ever seen this spot of the map. */
  hasSeen(spot: Position): boolean;
  /** Whatever any of the game's orders may hold. */
  readonly orderFields: Fields;
  readonly disclosure: Pick<Disclosure, 'plainParams'>;
}

/** Stands for the rule of an event that players never get. */
export const NEVER_SENT = null;

type FieldOf<E> = E extends { readonly type: infer T } ? (string extends T ? string : keyof E) : never;

/** What players learn of one type of event. */
interface EventRule<G extends Game = Game, E = Game['event']> {
  /** Sent as they are. `by`, `target` and `against` always go, and the event only if all of them are in sight. */
  readonly open?: readonly FieldOf<E>[];
  /** Sent only if the sheets of all those involved are open. */
  readonly figures?: readonly FieldOf<E>[];
  /** Fields that need more care, or null to withhold the event. `rolled` is a player's own dice, without the sums. */
  more?(event: E, sight: Sight, state: State<G>): (Partial<E> & { readonly rolled?: number }) | null;
  /** Whether it tells these players nothing that the last of its type did not. */
  repeats?(event: E, previous: E, sight: Sight): boolean;
  /** It waits for the next event that is sent, so that a hidden turn leaves no empty heading. */
  readonly isHeading?: true;
}

/** One for each type of these events. */
export type EventRules<G extends Game, E extends Game['event']> = {
  readonly [T in E['type']]: EventRule<G, EventOfType<E, T>> | typeof NEVER_SENT;
};

/** What players learn of a game's own state and events. Whatever it leaves out shows as at the start of a fight. */
export interface Disclosure<G extends Game = Game> {
  readonly events: EventRules<G, G['event']>;
  /** The dice whose total an event gives as `rolled`. */
  readonly dice?: string;
  /** The parameters of the game's own problems that give nothing away. */
  readonly plainParams?: readonly string[];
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

/** A copy of what the fields describe and of nothing else, with other ids for the combatants. */
function described(fields: Fields, source: object, rename: Rename, omitted?: string): object {
  const entries = Object.entries(source).flatMap(([key, value]) => {
    const field = Object.hasOwn(fields, key) && fields[key];
    if (!field || value === undefined || key === omitted) return [];
    if (field.kind === 'record') return [[key, described(field.fields, value, rename, omitted)]];
    if (field.kind === 'list' && field.of.kind === 'combatant')
      return [[key, value.flatMap((id: string) => rename(id) ?? [])]];
    return [[key, field.kind === 'combatant' ? rename(value) : value]];
  });
  return Object.fromEntries(entries);
}

/** An order with other ids for the combatants that it names; one that has none is left out. */
export const orderWith = <O extends Order>(
  fields: Fields,
  order: O,
  rename: Rename,
  omitted?: keyof Order,
): O => ({ ...pick(order, ['do', 'total']), ...described(fields, order, rename, omitted) }) as O;

/** Everyone whom an order names. */
export function namedIn(fields: Fields, order: Order): string[] {
  const named: string[] = [];
  described(fields, order, (id) => void named.push(id));
  return named;
}

/** An order with the ids by which players know combatants and doors. */
export function orderAsKnown<O extends Order>(order: O, sight: Sight, omitted?: keyof Order): O {
  const known = orderWith(sight.orderFields, order, sight.idOf, omitted);
  return order.door === undefined ? known : { ...known, door: sight.doorOf(order.door) };
}

/**
 * How close an enemy means to get would give its weapon's range away, and where it is going, unseen ground. Its
 * ability is not named until it is used.
 */
export function publicOrder<O extends Order>(order: O, by: string, sight: Sight): O {
  if (sight.isOpen(by)) return orderAsKnown(order, sight);
  const seen = <D extends Destination>(move: D): D =>
    move.to && !sight.hasSeen(positionOf(move.to)) ? { ...move, to: undefined } : move;
  const known = orderAsKnown(order, sight, 'within');
  const { moveBefore, moveAfter } = known;
  return {
    ...seen(known),
    ...(order.ability && { ability: undefined }),
    ...(moveBefore && { moveBefore: seen(moveBefore) }),
    ...(moveAfter && { moveAfter: seen(moveAfter) }),
  };
}

const WITHHELD: Problem = problem('withheld');
const PLAIN_PARAMS = ['do', 'aim', 'distance', 'width', 'height'];
/** Speeds, ranges, weapons and dice. */
const SHEET_PARAMS = ['limit', 'min', 'max', 'dice'];

/** Why something that `by` does is refused or wasted. One that cannot be told whole is not told. */
export function publicProblem({ code, params = {}, path }: Problem, by: string, sight: Sight): Problem {
  const allowed = [
    ...PLAIN_PARAMS,
    ...(sight.disclosure.plainParams ?? []),
    ...(sight.isOpen(by) ? SHEET_PARAMS : []),
  ];
  const shown = Object.entries(params).flatMap(([key, value]) => {
    if (value === undefined) return [];
    if (key === 'target') return [[key, sight.idOf(String(value))]];
    if (key === 'door') return [[key, sight.doorOf(String(value))]];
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
