/** B4: an action opens or shuts a door within reach, unless it is locked. */

import { flag, ID, required } from '../../schema/fields.js';
import { isProblem, type Problem, problem } from '../../schema/problem.js';
import type { Place } from '../../space/distance.js';
import type { Door } from '../../space/map.js';
import type { Referee } from '../core/referee.js';
import type { State } from '../core/state.js';
import { groundOf } from './ground.js';

/** Without `open`, an order opens a shut door and shuts an open one. */
export const DOOR_FIELDS = { door: required(ID), open: flag() };

export function doorNamed({ map }: State, id: string): Door | Problem {
  if (!map?.doors.length) return problem('no-doors');
  return map.doors.find((door) => door.id === id) ?? problem('unknown-door', { door: id }, ['door']);
}

const doorsAtHand = (state: State, from: Place): readonly string[] =>
  groundOf(state).doorsWithin(from, state.rules.reach);

/** The orders that work those doors, each saying which way. The ones in `passed` will have been opened on the way. */
export const doorOrders = (state: State, from: Place, passed: readonly string[] = []) =>
  doorsAtHand(state, from).map((door) => {
    const isOpen = passed.includes(door) || state.map?.doors.some(({ id, open }) => open && id === door);
    return { do: 'door', door, open: !isOpen } as const;
  });

/** The door that someone can open or shut from here, or why it cannot. */
export function doorToWork(state: State, from: Place, id: string): Door | Problem {
  const door = doorNamed(state, id);
  if (isProblem(door)) return door;
  if (!doorsAtHand(state, from).includes(id)) return problem('door-out-of-reach', { door: id });
  return door.locked && !door.open ? problem('door-locked', { door: id }) : door;
}

export function workDoor(referee: Referee, by: string, door: Door, open = !door.open): void {
  referee.emit({ type: 'door', by, door: door.id, open, locked: door.locked, how: 'order' });
}
