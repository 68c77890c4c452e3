import { cached } from '../../collections/memo.js';
import { Battlefield } from '../battlefield.js';
import { distance, isWithin, type Place } from '../distance.js';
import type { BattleMap, Viewpoint } from '../map.js';
import { altitudeAt, placeBetween, type Waypoints } from '../routes.js';
import type { Gait, Straight, Way } from '../space.js';

/** A line is checked every so many metres. */
const STEP = 0.25;
const MOST_STEPS = 400;
/** A way swings wide of a corner, and so may brush the shadow behind it for this many steps. */
const BRUSH = 2;

/** B8: a map as players know it. Nothing is taken to be clear, to walk or to look along, where they have not seen. */
class SeenGround extends Battlefield {
  private readonly viewpoints: readonly Viewpoint[];
  /** Whoever saw the last place most likely saw the next. */
  private latest: Viewpoint | undefined;

  constructor(map: BattleMap) {
    super(map);
    this.viewpoints = map.seen ?? [];
  }

  hasSeen(place: Place): boolean {
    if (this.latest && this.shows(this.latest, place)) return true;
    const found = this.viewpoints.findLast((viewpoint) => this.shows(viewpoint, place));
    this.latest = found ?? this.latest;
    return found !== undefined;
  }

  override sees(from: Place, to: Place): boolean {
    if (!super.sees(from, to)) return false;
    const isEye = this.viewpoints.some(
      (each) => isWithin(distance(each.at, from), 0) && this.shows(each, to),
    );
    return isEye || this.lastSeen(from, [to], 0) === undefined;
  }

  override way(from: Place, to: Place, gait: Gait, limit?: number): Way | null {
    const way = super.way(from, to, gait, limit);
    return way && this.lastSeen(from, [...way.via, way.end]) === undefined ? way : null;
  }

  override toward(from: Place, goal: Place, gait: Gait, limit: number, gap: number): Way | null {
    const way = super.toward(from, goal, gait, limit, gap);
    const seen = way && this.lastSeen(from, [...way.via, way.end]);
    return typeof seen === 'number' ? super.toward(from, goal, gait, seen, gap) : way;
  }

  override straight(from: Place, to: Place, gait: Gait): Straight {
    const line = super.straight(from, to, gait);
    const seen = this.lastSeen(from, [line.end], 0);
    if (seen === undefined) return line;
    return { end: placeBetween(from, line.end, seen && seen / distance(from, line.end)), stoppedBy: 'wall' };
  }

  private shows({ at, open }: Viewpoint, place: Place): boolean {
    const { layout, map, wallHeight } = this;
    return !layout.screens.crossed(at, place, ({ kind, door }, share) => {
      const isScreen = kind === 'wall' || (kind === 'door' && !open.includes(map.doors[door]?.id ?? ''));
      return isScreen && isWithin(altitudeAt(at, place, share), wallHeight);
    });
  }

  /** How many metres along a route seen ground ends; undefined if all of it has been seen. */
  private lastSeen(from: Place, route: Waypoints, brush = BRUSH): number | undefined {
    let [covered, seen, unseenSteps] = [0, 0, 0];
    for (const [index, next] of route.entries()) {
      const last = route[index - 1] ?? from;
      const length = distance(last, next);
      const steps = Math.min(MOST_STEPS, Math.ceil(length / STEP));
      for (let step = 1; step <= steps; step++) {
        if (this.hasSeen(placeBetween(last, next, step / steps)))
          [seen, unseenSteps] = [covered + (length * step) / steps, 0];
        else if (++unseenSteps > brush) return seen;
      }
      covered += length;
    }
    return unseenSteps > 0 ? seen : undefined;
  }
}

export const seenGroundOf = cached((map: BattleMap) => new SeenGround(map));
