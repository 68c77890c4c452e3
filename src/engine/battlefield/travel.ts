/** B3: a move takes the shortest way round the walls, or goes straight where there are none. */
import { type Place, placeOf } from '../../space/distance.js';
import { directWay } from '../../space/open-plane.js';
import type { Gait, Way } from '../../space/space.js';
import type { Referee } from '../core/referee.js';
import type { Combatant, State } from '../core/state.js';
import { groundOf } from './ground.js';

/** Toward someone. With no way there, nor to anywhere near enough, it goes straight until something stops it. */
export function wayToward(
  state: State,
  from: Place,
  goal: Place,
  gait: Gait,
  limit: number,
  gap: number,
): Way {
  const ground = groundOf(state);
  const way = ground.toward(from, goal, gait, limit, gap);
  if (way) return way;
  const unhindered = groundOf({}).toward(from, goal, gait, limit, gap)?.end ?? from;
  return directWay(from, ground.straight(from, unhindered, gait).end);
}

/** B4: the doors on its way open as it comes to them. */
export function followWay(referee: Referee, mover: Combatant, { via, end, doors }: Way, how: string): void {
  const by = mover.id;
  for (const door of doors)
    referee.emit({ type: 'door', by, door, open: true, locked: false, how: 'passing' });
  const moved = { type: 'moved', by, from: placeOf(mover), to: placeOf(end), how } as const;
  if (!referee.state.map) return referee.emit(moved);
  const floor = groundOf(referee.state).floorAt(end);
  referee.emit({ ...moved, via: via.length > 0 ? via : undefined, floor: floor || undefined });
}
