import { cached, Memo } from '../collections/memo.js';
import { TOLERANCE } from './distance.js';
import { NARROWEST_SLIT, narrowGaps } from './gaps.js';
import type { Area, BattleMap, Door } from './map.js';
import { Pathfinder } from './pathfinder.js';
import { SegmentGrid } from './segment-grid.js';
import { outlineOf, type Position, type Segment, segmentsOf, segmentsRound } from './segments.js';
import type { Gait } from './space.js';

/** B6: only flyers cross an impassable area, and only they and the pushed pass the edge of a raised one. */
const AREAS_THAT_STOP: Record<Gait, readonly Area['kind'][]> = {
  walk: ['impassable', 'raised'],
  pushed: ['impassable'],
  fly: [],
};

const MOST_PATHFINDERS = 12;
/** Under fog, each team's knowledge of a map is a drawing of its own. */
const MOST_LAYOUTS = 16;

export function encloses(outline: readonly Segment[], { x, y }: Position): boolean {
  let isInside = false;
  for (const { start, end } of outline) {
    if (start.y > y !== end.y > y && x < start.x + ((y - start.y) * (end.x - start.x)) / (end.y - start.y))
      isInside = !isInside;
  }
  return isInside;
}

/** B2: the cracks at the ends of doors, each as a part of its door. */
function doorCracks(doors: SegmentGrid, screens: SegmentGrid): Segment[] {
  return narrowGaps(screens, NARROWEST_SLIT).flatMap(({ start, end }) => {
    const [door] = [start, end].flatMap((each) => doors.near(each, TOLERANCE));
    return door ? { ...door, start, end } : [];
  });
}

/** What is prepared from a map, whichever of its doors are open. */
export class Layout {
  /** Walls, every door, the map's edges, and the cracks between them. */
  readonly screens: SegmentGrid;
  readonly doors: SegmentGrid;
  readonly cover: SegmentGrid;
  readonly raised: SegmentGrid;
  private readonly edges: Segment[];
  private readonly walls: Segment[];
  private readonly areas: { area: Area; outline: Segment[] }[];
  private readonly pathfinders = new Memo<string, Pathfinder>(MOST_PATHFINDERS);

  constructor(private readonly map: BattleMap) {
    const grid = (segments: Segment[]) => new SegmentGrid(segments, map.size);
    this.edges = segmentsRound(outlineOf(map.size), 'edge');
    this.walls = map.walls.flatMap((line) => segmentsOf(line, 'wall'));
    this.areas = map.areas.map((area) => ({ area, outline: segmentsRound(area.outline, area.kind) }));
    const fixed = [...this.edges, ...this.walls];
    const cracks = narrowGaps(grid(fixed), NARROWEST_SLIT).map((gap): Segment => ({ ...gap, kind: 'wall' }));
    const doors = map.doors.flatMap(({ line }, index) => segmentsOf(line, 'door', index));
    this.doors = grid(
      doors.length > 0 ? [...doors, ...doorCracks(grid(doors), grid([...fixed, ...doors]))] : [],
    );
    this.screens = grid([...fixed, ...cracks, ...this.doors.segments]);
    this.cover = grid(map.cover.flatMap((line) => segmentsOf(line, 'wall')));
    this.raised = grid(this.outlinesOf(['raised']));
  }

  floorAt(position: Position): number {
    let floor = 0;
    for (const { area, outline } of this.areas) {
      if (area.kind === 'raised' && area.height > floor && encloses(outline, this.screens.judged(position)))
        floor = area.height;
    }
    return floor;
  }

  isImpassable(position: Position): boolean {
    return this.areas.some(
      ({ area, outline }) => area.kind === 'impassable' && encloses(outline, this.screens.judged(position)),
    );
  }

  /** A door that is merely shut is no barrier, so only locking and unlocking call for another. */
  pathfinder(gait: Gait, isAboveWalls: boolean, doors: readonly Door[]): Pathfinder {
    const locked = this.doors.segments.filter(({ door }) => doors[door]?.locked && !doors[door].open);
    const key = `${this.areas.length > 0 ? gait : ''} ${isAboveWalls || locked.map(({ door }) => door)}`;
    const known = this.pathfinders.get(key);
    if (known) return known;
    const windows = this.map.windows.flatMap((line) => segmentsOf(line, 'window'));
    const built = isAboveWalls ? [] : [...this.walls, ...windows, ...locked];
    const barriers = [...this.edges, ...built, ...this.outlinesOf(AREAS_THAT_STOP[gait])];
    return this.pathfinders.keep(key, new Pathfinder(barriers, this.map.size));
  }

  private outlinesOf(kinds: readonly Area['kind'][]): Segment[] {
    return this.areas.flatMap(({ area, outline }) => (kinds.includes(area.kind) ? outline : []));
  }
}

const layouts = new Memo<string, Layout>(MOST_LAYOUTS);
const textOf = cached((part: object) => JSON.stringify(part));

/** Maps that are drawn alike share one, whatever their doors are doing, even if they came from a worker or a socket. */
export function layoutOf(map: BattleMap): Layout {
  const { size, walls, windows, cover, areas, doors } = map;
  const key = [size, walls, windows, cover, areas, ...doors.map(({ line }) => line)].map(textOf).join();
  return layouts.get(key) ?? layouts.keep(key, new Layout(map));
}
