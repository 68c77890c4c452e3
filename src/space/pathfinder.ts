import FlatQueue from 'flatqueue';
import { type Corner, cornersOf, grazes } from './corners.js';
import { mouthOf, narrowGaps } from './gaps.js';
import type { Size } from './map.js';
import { Memo } from './memo.js';
import { SegmentGrid } from './segment-grid.js';
import { type Position, type Segment, span } from './segments.js';

interface Link {
  readonly corner: Corner;
  readonly length: number;
}

/** The shortest ways from every corner to one, by index. */
interface Tree {
  readonly lengths: Float64Array;
  readonly next: Int32Array;
}

/** The side of the squares for which the corners that might be in view are remembered. */
const PATCH = 2;
const MOST_PATCHES = 20_000;
const MOST_POSITIONS = 20_000;
/** About 50 MB. */
const MOST_TREE_ENTRIES = 4_000_000;
const FAR = Number.POSITIVE_INFINITY;

/**
 * Shortest ways among one set of barriers, over the graph of their corners. All that it remembers is exact and
 * worked out from its key alone, so an answer never depends on what was asked before.
 */
export class Pathfinder {
  readonly barriers: SegmentGrid;
  private readonly corners: readonly Corner[];
  private links: readonly Link[][] | undefined;
  private readonly trees: Memo<Corner | readonly Link[], Tree>;
  private readonly patches = new Memo<number, Corner[]>(MOST_PATCHES);
  private readonly views = new Memo<number, Position & { links: Link[] }>(MOST_POSITIONS);

  constructor(
    solid: readonly Segment[],
    private readonly size: Size,
  ) {
    const [width, height] = size;
    this.barriers = new SegmentGrid([...solid, ...narrowGaps(new SegmentGrid(solid, size))], size);
    this.corners = cornersOf(this.barriers, ({ x, y }) => x > 0 && y > 0 && x < width && y < height);
    this.trees = new Memo(MOST_TREE_ENTRIES / this.corners.length);
  }

  /** Where the shortest way bends, or null if there is none. */
  bends(from: Position, to: Position): Position[] | null {
    const bends = this.bendsInTheOpen(from, to);
    if (bends) return bends;
    const exit = mouthOf(this.barriers, from);
    const entry = mouthOf(this.barriers, to);
    const middle = exit === from && entry === to ? null : this.bendsInTheOpen(exit, entry);
    return middle && [...(exit === from ? [] : [exit]), ...middle, ...(entry === to ? [] : [entry])];
  }

  /** The start and each bend that is less than `limit` along a way from it, with the length that is left there. */
  spread(from: Position, limit: number): { at: Position; left: number }[] {
    const exit = mouthOf(this.barriers, from);
    const left = limit - span(from, exit);
    const { lengths } = this.grow(this.linksFrom(exit), left);
    return [
      { at: exit, left },
      ...this.corners.map((at) => ({ at, left: left - (lengths[at.index] ?? FAR) })),
    ].filter((spot) => spot.left > 0);
  }

  cornersInView(from: Position, limit: number): Position[] {
    return this.cornersAround(from).filter(
      (corner) => span(from, corner) <= limit && !this.barriers.crossed(from, corner),
    );
  }

  private bendsInTheOpen(from: Position, to: Position): Position[] | null {
    if (!this.barriers.crossed(from, to)) return [];
    const starts = this.linksFrom(from);
    let least = FAR;
    let first: Corner | undefined;
    let best: Tree | undefined;
    for (const { tree, length } of this.treesTo(to)) {
      for (const start of starts) {
        const total = start.length + (tree.lengths[start.corner.index] ?? FAR) + length;
        if (total >= least) continue;
        least = total;
        first = start.corner;
        best = tree;
      }
    }
    if (!best) return null;
    const bends: Position[] = [];
    for (let corner = first; corner; ) {
      bends.push(corner);
      const next = best.next[corner.index] ?? -1;
      corner = next < 0 ? undefined : this.corners[next];
    }
    return bends;
  }

  /**
   * The trees of the corners that the goal sees, which other goals reuse; on a map too large to keep those,
   * the goal's own.
   */
  private treesTo(goal: Position): { tree: Tree; length: number }[] {
    const links = this.linksFrom(goal);
    const { trees } = this;
    if (this.corners.length ** 2 > MOST_TREE_ENTRIES)
      return [{ tree: trees.get(links) ?? trees.keep(links, this.grow(links, FAR)), length: 0 }];
    return links.map(({ corner, length }) => ({
      tree: trees.get(corner) ?? trees.keep(corner, this.grow([{ corner, length: 0 }], FAR)),
      length,
    }));
  }

  private linksFrom(position: Position): Link[] {
    const { x, y } = position;
    // Two positions may share a key; the later then takes the other's place.
    const key = (x * 1_000_003 + y * 7_919_993) & 0x3fffffff;
    const known = this.views.get(key);
    if (known?.x === x && known.y === y) return known.links;
    const links: Link[] = [];
    for (const corner of this.cornersAround(position)) {
      if (grazes(corner, position) && !this.barriers.crossed(position, corner))
        links.push({ corner, length: span(position, corner) });
    }
    return this.views.keep(key, { x, y, links }).links;
  }

  /** Leaves out each corner that a single barrier hides from the whole patch. */
  private cornersAround({ x, y }: Position): Corner[] {
    const column = Math.floor(x / PATCH);
    const row = Math.floor(y / PATCH);
    if (x < 0 || y < 0 || x > this.size[0] || y > this.size[1]) return [];
    const key = column * (Math.floor(this.size[1] / PATCH) + 1) + row;
    const known = this.patches.get(key);
    if (known) return known;
    const at = (east: number, north: number) => ({ x: (column + east) * PATCH, y: (row + north) * PATCH });
    const middle = at(0.5, 0.5);
    const outline = [at(0, 0), at(1, 0), at(1, 1), at(0, 1)];
    const { barriers } = this;
    const isHidden = (corner: Corner) =>
      barriers.crossed(corner, middle, (segment) =>
        outline.every((end) => barriers.cuts(segment, corner, end)),
      );
    return this.patches.keep(
      key,
      this.corners.filter((corner) => !isHidden(corner)),
    );
  }

  private linkCorners(): Link[][] {
    const links = this.corners.map((): Link[] => []);
    for (const a of this.corners) {
      for (const b of this.corners) {
        if (b === a) break;
        if (!grazes(a, b) || !grazes(b, a) || this.barriers.crossed(a, b)) continue;
        const length = span(a, b);
        links[a.index]?.push({ corner: b, length });
        links[b.index]?.push({ corner: a, length });
      }
    }
    return links;
  }

  /** Dijkstra's algorithm, as far as `limit`. */
  private grow(roots: readonly Link[], limit: number): Tree {
    this.links ??= this.linkCorners();
    const lengths = new Float64Array(this.corners.length).fill(FAR);
    const next = new Int32Array(this.corners.length);
    const done = new Uint8Array(this.corners.length);
    const queue = new FlatQueue<number>();
    const offer = (links: readonly Link[], from: number, before: number) => {
      for (const { corner, length } of links) {
        const total = before + length;
        if (total > limit || total >= (lengths[corner.index] ?? FAR)) continue;
        lengths[corner.index] = total;
        next[corner.index] = from;
        queue.push(corner.index, total);
      }
    };
    offer(roots, -1, 0);
    for (let index = queue.pop(); index !== undefined; index = queue.pop()) {
      if (!done[index]) offer(this.links[index] ?? [], index, lengths[index] ?? FAR);
      done[index] = 1;
    }
    return { lengths, next };
  }
}
