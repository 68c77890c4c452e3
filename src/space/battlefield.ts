import { cached, Memo } from '../collections/memo.js';
import { BERTH } from './corners.js';
import { atAltitude, distance, isWithin, type Place, placeOf, TOLERANCE } from './distance.js';
import { NARROWEST_GAP } from './gaps.js';
import { type Layout, layoutOf } from './layout.js';
import type { BattleMap } from './map.js';
import { directWay, endFor, OPEN_PLANE } from './open-plane.js';
import type { Pathfinder } from './pathfinder.js';
import { Recall } from './recall.js';
import {
  altitudeAt,
  firstMetres,
  lengthOf,
  placeAt,
  placeBetween,
  routeThrough,
  untilWithin,
  type Waypoints,
} from './routes.js';
import type { CrossingTest } from './segment-grid.js';
import { between, nearestOn, type Position, type Segment, span } from './segments.js';
import type { Gait, Space, Straight, Way } from './space.js';
import { hidingPlaces, vantagePoints } from './spots.js';

/** B5: in metres. Cover counts within this of the target, and only if the shooter is farther from it. */
const COVER_RANGE = 2;
/** How far short of an obstacle a straight move stops. */
const STANDOFF = NARROWEST_GAP / 2;
/** How high a flyer stays when its move runs out over what is impassable. */
const HOVER = 1;
const NO_LIMIT = Number.POSITIVE_INFINITY;

const GAITS: readonly Gait[] = ['walk', 'fly', 'pushed'];
/** Fight after fight asks for the same ways and shelters. Keeping them saves the lab 30% of its time in a dungeon. */
const APPROACHES = new Recall<Way | null>(2 ** 14);
const SHELTERS = new Recall<readonly Way[]>(2 ** 11);
let made = 0;

/** A map with its doors as they are now. It is cheap to make: the work is in the layout. */
export class Battlefield implements Space {
  readonly layout: Layout;
  readonly wallHeight: number;
  private readonly topic = ++made * GAITS.length;
  private readonly pathfinders: Partial<Record<Gait, Pathfinder>> = {};

  constructor(readonly map: BattleMap) {
    this.layout = layoutOf(map);
    this.wallHeight = map.wallHeight ?? NO_LIMIT;
  }

  sees(from: Place, to: Place): boolean {
    return !this.layout.screens.crossed(from, to, this.screening(from, to));
  }

  screenBetween(from: Place, to: Place): 'wall' | 'door' | undefined {
    const [first] = this.layout.screens.crossings(from, to, this.screening(from, to));
    return first && (first.segment.kind === 'door' ? 'door' : 'wall');
  }

  hasCover(shooter: Place, target: Place): boolean {
    if (this.map.cover.length === 0) return false;
    const length = distance(shooter, target);
    const shields: CrossingTest = (_, share) =>
      isWithin(length * (1 - share), COVER_RANGE) && !isWithin(length * share, COVER_RANGE);
    return this.layout.cover.crossed(shooter, target, shields) !== undefined;
  }

  faultAt(position: Position): 'outside' | 'impassable' | undefined {
    const { x, y } = position;
    const [width, height] = this.map.size;
    if (!(x >= 0 && y >= 0 && x <= width && y <= height)) return 'outside';
    return this.layout.isImpassable(position) ? 'impassable' : undefined;
  }

  floorAt(position: Position): number {
    return this.layout.floorAt(position);
  }

  way(from: Place, to: Place, gait: Gait, limit = NO_LIMIT): Way | null {
    const fault = this.faultAt(to);
    if (fault === 'outside' || (fault && !(gait === 'fly' && to.altitude > 0))) return null;
    const route = this.route(from, to, gait);
    return route && this.wayAlong(from, firstMetres(from, route, limit), gait);
  }

  toward(from: Place, goal: Place, gait: Gait, limit: number, gap: number): Way | null {
    const slot = APPROACHES.slotOf(this.topic + GAITS.indexOf(gait), from, goal, gap);
    if (APPROACHES.answers[slot] === undefined)
      APPROACHES.answers[slot] = this.approach(from, goal, gait, gap);
    const whole = APPROACHES.answers[slot];
    if (!whole || isWithin(whole.length, limit)) return whole;
    return this.wayAlong(from, firstMetres(from, [...whole.via, whole.end], limit), gait);
  }

  straight(from: Place, to: Place, gait: Gait): Straight {
    const end = endFor(from, to, gait);
    const length = span(from, end);
    const { doors, raised } = this.layout;
    const risesAhead: CrossingTest = (_, share) =>
      this.floorAt(between(from, end, share + BERTH / 100 / length)) > from.altitude;
    const [first] = [
      ...this.pathfinder(gait, from).barriers.crossings(from, end, this.barring(from, end, gait)),
      ...doors.crossings(from, end, this.screening(from, end)),
      ...(gait === 'pushed' ? raised.crossings(from, end, risesAhead) : []),
    ].sort((a, b) => a.share - b.share);
    if (!first) return { end: this.settled(end, gait) };
    return {
      end: this.settled(placeBetween(from, end, Math.max(0, first.share - STANDOFF / length)), gait),
      stoppedBy: first.segment.kind,
    };
  }

  doorsWithin(from: Place, reach: number): string[] {
    const ids = this.layout.doors.segments.flatMap((door) => {
      const handle = placeAt(nearestOn(door, from), Math.min(from.altitude, this.wallHeight));
      const length = distance(from, handle);
      if (!isWithin(length, reach)) return [];
      // Just short of the door, or the door itself and its frame would be in the way.
      const hand = placeBetween(from, handle, length > BERTH ? 1 - BERTH / length : 0);
      return this.sees(from, hand) ? (this.map.doors[door.door]?.id ?? []) : [];
    });
    return [...new Set(ids)];
  }

  shelters(from: Place, threat: Place, limit: number): readonly Way[] {
    const slot = SHELTERS.slotOf(this.topic, from, threat, limit);
    SHELTERS.answers[slot] ??= hidingPlaces(
      this.layout.cover,
      this.pathfinder('walk', from),
      from,
      threat,
      limit,
    ).flatMap((spot) => {
      const way =
        this.hasCover(threat, spot) || !this.sees(threat, spot) ? this.way(from, spot, 'walk') : null;
      return way && isWithin(way.length, limit) ? [way] : [];
    });
    return SHELTERS.answers[slot];
  }

  /** Whoever walks above the walls' height ignores them. A flyer does not, since it may come down. */
  pathfinder(gait: Gait, { altitude }: Place): Pathfinder {
    if (gait !== 'fly' && altitude > this.wallHeight) return this.layout.pathfinder(gait, true, []);
    this.pathfinders[gait] ??= this.layout.pathfinder(gait, false, this.map.doors);
    return this.pathfinders[gait];
  }

  isScreen({ kind, door }: Segment): boolean {
    return kind === 'wall' || (kind === 'door' && !this.map.doors[door]?.open);
  }

  private approach(from: Place, goal: Place, gait: Gait, gap: number): Way | null {
    const { screens } = this.layout;
    let screen: Segment | undefined;
    const seesGoal = (place: Place) => {
      // Whatever hid the goal a step ago most likely still does.
      const isLow = Math.max(place.altitude, goal.altitude) <= this.wallHeight;
      if (screen && isLow && screens.cuts(screen, place, goal)) return false;
      screen = screens.crossed(place, goal, this.screening(place, goal));
      return !screen;
    };
    if (isWithin(distance(from, goal), gap) && seesGoal(from)) return directWay(from, placeOf(from));
    const route = this.route(from, goal, gait) ?? this.routeToVantage(from, goal, gait, gap);
    return route && this.wayAlong(from, untilWithin(from, route, goal, gap, seesGoal), gait);
  }

  private screening(from: Place, to: Place): CrossingTest {
    return (segment, share) =>
      this.isScreen(segment) && isWithin(altitudeAt(from, to, share), this.wallHeight);
  }

  private barring(from: Place, to: Place, gait: Gait): CrossingTest | undefined {
    if (gait !== 'fly') return undefined;
    return ({ kind }, share) => kind === 'edge' || isWithin(altitudeAt(from, to, share), this.wallHeight);
  }

  private route(from: Place, to: Place, gait: Gait): Waypoints | null {
    const end = this.settled(endFor(from, to, gait), gait);
    const pathfinder = this.pathfinder(gait, from);
    const over = gait === 'fly' ? this.routeOver(from, end, pathfinder) : null;
    if (over?.length === 1) return over;
    const bends = pathfinder.bends(from, end);
    const round = bends && routeThrough(from, bends, end);
    return over && !(round && lengthOf(from, round) <= lengthOf(from, over)) ? over : round;
  }

  /** A flight that starts or ends above the walls stays above them until it has passed the last, or from the first. */
  private routeOver(from: Place, to: Place, { barriers }: Pathfinder): Waypoints | null {
    const top = Math.max(from.altitude, to.altitude);
    if (top <= this.wallHeight) return null;
    const inTheWay = barriers.crossings(from, to, this.barring(from, to, 'fly'));
    const lowest = inTheWay.at(from.altitude === top ? -1 : 0);
    if (!lowest) return [to];
    if (lowest.segment.kind === 'edge') return null;
    return [atAltitude(placeBetween(from, to, lowest.share), Math.min(top, this.wallHeight + BERTH)), to];
  }

  private routeToVantage(from: Place, goal: Place, gait: Gait, gap: number): Waypoints | null {
    const pathfinder = this.pathfinder(gait, from);
    let best: Waypoints | null = null;
    for (const spot of vantagePoints(pathfinder.barriers, from, goal, gap)) {
      if (best && lengthOf(from, best) <= distance(from, spot)) break;
      const route = this.sees(spot, goal) ? this.route(from, spot, gait) : null;
      if (route && (!best || lengthOf(from, route) < lengthOf(from, best))) best = route;
    }
    return best;
  }

  /** B6: a flyer ends on top of a raised area rather than in it, and does not land on what is impassable. */
  private settled(place: Place, gait: Gait): Place {
    if (gait !== 'fly') return place;
    const altitude = Math.max(this.floorAt(place), place.altitude < TOLERANCE ? 0 : place.altitude);
    return atAltitude(place, altitude === 0 && this.layout.isImpassable(place) ? HOVER : altitude);
  }

  private wayAlong(from: Place, route: Waypoints, gait: Gait): Way {
    const doors: string[] = [];
    let last = from;
    for (const next of route) {
      for (const { segment } of this.layout.doors.crossings(last, next, this.screening(last, next))) {
        const id = this.map.doors[segment.door]?.id;
        if (id !== undefined && !doors.includes(id)) doors.push(id);
      }
      last = next;
    }
    return { via: route.slice(0, -1), end: this.settled(last, gait), length: lengthOf(from, route), doors };
  }
}

const MOST_DOOR_STATES = 2000;
const battlefieldsOn = cached((_: Layout) => new Memo<string, Battlefield>(MOST_DOOR_STATES));

/** Fights that have opened the same doors share a battlefield, and so all that is known about it. */
export const battlefieldOf = cached((map: BattleMap): Battlefield => {
  const known = battlefieldsOn(layoutOf(map));
  const doors = map.doors.map(({ id, open, locked }) => `${open ? 'o' : locked ? 'l' : 's'}${id}`);
  const key = [map.wallHeight, ...doors].join('\n');
  return known.get(key) ?? known.keep(key, new Battlefield(map));
});

export const spaceOf = (map: BattleMap | undefined): Space => (map ? battlefieldOf(map) : OPEN_PLANE);
