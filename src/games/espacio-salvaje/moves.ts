/** E4, B3, B4: an action moves up to its speed by the shortest way, or works a door within reach. */

import { doorToWork, workDoor } from '../../engine/battlefield/doors.js';
import { wayAsDrafted } from '../../engine/battlefield/drafted.js';
import { groundOf, placeFault } from '../../engine/battlefield/ground.js';
import { followWay, wayToward } from '../../engine/battlefield/travel.js';
import { landmark } from '../../engine/combat/targets.js';
import type { OrderDecision } from '../../engine/core/decisions.js';
import { checkDestination, type Destination } from '../../engine/core/orders.js';
import { who } from '../../engine/core/state.js';
import { isProblem, type Problem, problem, under } from '../../schema/problem.js';
import { approach, isWithin, type Place, type Point } from '../../space/distance.js';
import { directWay } from '../../space/open-plane.js';
import type { Way } from '../../space/space.js';
import { waste } from './combat/strikes.js';
import type { SalvajeCombatant, SalvajeReferee, SalvajeState, Task } from './game.js';
import { actionsLeft } from './round/schedule.js';

/** How many of its own actions come before the one being declared; only whole-round declaring has any. */
export function actionsBefore(
  state: SalvajeState,
  combatant: SalvajeCombatant,
  { second = 0 }: OrderDecision,
): number {
  return second === state.flow.second
    ? 0
    : actionsLeft(combatant, 1).filter((other) => other < second).length;
}

/** How far away a destination may be: its earlier actions, not yet declared, might all be moves. */
export function moveLimit(state: SalvajeState, decision: OrderDecision): number {
  const mover = who(state, decision.by);
  return mover.sheet.speed * (1 + actionsBefore(state, mover, decision));
}

const placeAt = ([x, y]: Point): Place => ({ x, y, altitude: 0 });

export function checkMove(state: SalvajeState, decision: OrderDecision, order: Destination): Problem | null {
  const mover = who(state, decision.by);
  const fault = checkDestination(state.mapped, order);
  if (fault) return fault;
  if (order.toward !== undefined) {
    const goal = landmark(state, mover, order.toward);
    return isProblem(goal) ? goal : null;
  }
  if (!order.to) return state.mapped ? problem('destination-missing') : null;
  const end = placeAt(order.to);
  const limit = moveLimit(state, decision);
  const way = wayAsDrafted(state, mover, order, 'walk', limit) ?? groundOf(state).way(mover, end, 'walk');
  if (!way) return under(['to'], placeFault(state.map, end) ?? problem('no-way'));
  return isWithin(way.length, limit)
    ? null
    : problem('move-too-long', { distance: way.length, limit }, ['to']);
}

/** Null if the way has been closed since it was declared. */
export function wayOf(state: SalvajeState, mover: SalvajeCombatant, destination: Destination): Way | null {
  const { to, toward, within = state.rules.reach } = destination;
  const { speed } = mover.sheet;
  const drafted = wayAsDrafted(state, mover, destination, 'walk', speed);
  // Its quarry may have moved since, and needs no draft to be followed in a straight line.
  if (
    drafted &&
    (toward === undefined || groundOf(state).straight(mover, who(state, toward), 'walk').stoppedBy)
  )
    return drafted;
  if (to)
    return state.map
      ? groundOf(state).way(mover, placeAt(to), 'walk', speed)
      : directWay(mover, approach(mover, placeAt(to), speed));
  return toward === undefined
    ? directWay(mover, mover)
    : wayToward(state, mover, who(state, toward), 'walk', speed, within);
}

export function makeMove(referee: SalvajeReferee, task: Task): void {
  const mover = who(referee.state, task.by);
  const way = wayOf(referee.state, mover, task.order);
  if (way) followWay(referee, mover, way, 'move');
  else waste(referee, task, problem('no-way'));
}

/** A door may be named from afar where an earlier action could bring it within reach. */
export function checkDoor(state: SalvajeState, decision: OrderDecision, id: string): Problem | null {
  const self = who(state, decision.by);
  const door = doorToWork(state, self, id);
  if (!isProblem(door)) return null;
  return door.code === 'door-out-of-reach' && actionsBefore(state, self, decision) > 0 ? null : door;
}

export function tryDoor(referee: SalvajeReferee, task: Task, id: string): void {
  const door = doorToWork(referee.state, who(referee.state, task.by), id);
  if (isProblem(door)) waste(referee, task, door);
  // Two who open one door in the same second must not shut it again.
  else if (door.open === task.order.open) waste(referee, task, problem('door-already'));
  else workDoor(referee, task.by, door);
}
