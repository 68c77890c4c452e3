/** B4: an action opens or shuts a door within reach, unless it is locked. */

import { ID, required } from '../../schema/fields.js';
import { isProblem, type Problem, problem } from '../../schema/problem.js';
import type { Place } from '../../space/distance.js';
import type { Door } from '../../space/map.js';
import type { Referee } from '../core/referee.js';
import type { State } from '../core/state.js';
import { groundOf } from './ground.js';

export const DOOR_FIELDS = { door: required(ID) };

export function doorNamed({ map }: State, id: string): Door | Problem {
  if (!map?.doors.length) return problem('no-doors');
  return map.doors.find((door) => door.id === id) ?? problem('unknown-door', { door: id }, ['door']);
}

export const doorsAtHand = (state: State, from: Place): readonly string[] =>
  groundOf(state).doorsWithin(from, state.rules.reach);

/** The door that someone can open or shut from here, or why it cannot. */
export function doorToWork(state: State, from: Place, id: string): Door | Problem {
  const door = doorNamed(state, id);
  if (isProblem(door)) return door;
  if (!doorsAtHand(state, from).includes(id)) return problem('door-out-of-reach', { door: id });
  return door.locked && !door.open ? problem('door-locked', { door: id }) : door;
}

export function workDoor(referee: Referee, by: string, { id, open, locked }: Door): void {
  referee.emit({ type: 'door', by, door: id, open: !open, locked, how: 'order' });
}
