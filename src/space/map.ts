import { sumOf } from '../collections/numbers.js';
import type { Place, Point } from './distance.js';

/** A line through its points. */
export type Polyline = readonly Point[];
export type Size = readonly [width: number, height: number];

export interface Door {
  readonly id: string;
  readonly line: readonly [Point, Point];
  readonly open: boolean;
  /** It holds only while the door is shut. */
  readonly locked: boolean;
}

export type Area =
  | { readonly kind: 'impassable'; readonly outline: Polyline }
  | { readonly kind: 'raised'; readonly outline: Polyline; readonly height: number };

export interface Label {
  readonly text: string;
  readonly at: Point;
}

/** Somewhere that the players' team has looked from, with the ids of the doors that it saw open from there. */
export interface Viewpoint {
  readonly at: Place;
  readonly open: readonly string[];
}

/** What a drawn map looks like. No rule reads it. */
export const MAP_SETTINGS = ['ship', 'stone', 'country', 'sky'] as const;
export type MapSetting = (typeof MAP_SETTINGS)[number];
export const USUAL_SETTING: MapSetting = 'stone';

/** In metres, from the bottom left. Never changed in place: what is prepared from it is kept. */
export interface BattleMap {
  readonly size: Size;
  /** The SHA-256 of a stored picture, in hexadecimal. */
  readonly image?: string;
  readonly setting?: MapSetting;
  readonly walls: readonly Polyline[];
  readonly doors: readonly Door[];
  readonly windows: readonly Polyline[];
  readonly cover: readonly Polyline[];
  readonly areas: readonly Area[];
  readonly labels: readonly Label[];
  /** Without it nothing passes over a wall, a door or a window. */
  readonly wallHeight?: number;
  readonly fog?: boolean;
  /** Copies start around their place, and not all on it. */
  readonly spread?: boolean;
  /** Only on a map as players know it under fog: whatever none of these shows is unknown. */
  readonly seen?: readonly Viewpoint[];
}

export const MOST_SEGMENTS = 5000;

export const emptyMap = (size: Size): BattleMap => ({
  size,
  walls: [],
  doors: [],
  windows: [],
  cover: [],
  areas: [],
  labels: [],
});

/** What counts against `MOST_SEGMENTS`. */
export function countSegments({ walls, windows, cover, doors, areas }: BattleMap): number {
  const inLines = sumOf([...walls, ...windows, ...cover], (line) => Math.max(0, line.length - 1));
  return inLines + doors.length + sumOf(areas, ({ outline }) => outline.length);
}

/** A map that players were sent, with where they have looked from and where they are looking from now. */
export function withViewpoints(
  map: BattleMap,
  { seen, eyes }: { readonly seen: readonly Viewpoint[]; readonly eyes: readonly Place[] },
): BattleMap {
  const open = map.doors.filter((door) => door.open).map(({ id }) => id);
  return { ...map, seen: [...seen, ...eyes.map((at) => ({ at, open }))] };
}

/** The same map with these doors opened, shut, locked or unlocked. */
export function withDoors<M extends BattleMap>(
  map: M,
  ids: readonly string[],
  change: Partial<Pick<Door, 'open' | 'locked'>>,
): M {
  return { ...map, doors: map.doors.map((door) => (ids.includes(door.id) ? { ...door, ...change } : door)) };
}
