import FlatQueue from 'flatqueue';
import { Memo } from '../collections/memo.js';
import { type Corner, cornersOf, grazes } from './corners.js';
import { mouthOf, NARROWEST_GAP, narrowGaps } from './gaps.js';
import type { Size } from './map.js';
import { SegmentGrid } from './segment-grid.js';
import { type Position, type Segment, span } from './segments.js';

interface Link {
  readonly corner: Corner;
  readonly length: number;
}

/** The shortest ways from corners to a root, by index. */
interface Tree {
  readonly lengths: Float64Array;
  readonly next: Int32Array;
  /** The corner at which it stopped growing, from which its goal is in view. */
  readonly reached?: Corner;
}

interface Goal {
  readonly at: Position;
  readonly inView: ReadonlySet<Corner>;
}

/** The side of the squares for which the corners that might be in view are remembered. */
const PATCH = 2;
const MOST_PATCHES = 20_000;
const MOST_POSITIONS = 20_000;
/** Up to this many corners, joining them all takes a few milliseconds, and the lab gains by keeping every way. */
const FEW_CORNERS = 300;
const FAR = Number.POSITIVE_INFINITY;

/**
 * Shortest ways among one set of barriers, over the graph of their corners. All that it remembers is exact and
 * worked out from its key alone, so an answer never depends on what was asked before.
 */
export class Pathfinder {
  readonly barriers: SegmentGrid;
  private readonly corners: readonly Corner[];
  /** By corner, each worked out when a way first comes to it. */
  private readonly links: (readonly Link[] | undefined)[];
  private readonly trees: (Tree | undefined)[];
  private readonly patches = new Memo<number, Corner[]>(MOST_PATCHES);
  private readonly views = new Memo<number, Position & { links: Link[] }>(MOST_POSITIONS);

  constructor(
    solid: readonly Segment[],
    private readonly size: Size,
  ) {
    const [width, height] = size;
    this.barriers = new SegmentGrid(
      [...solid, ...narrowGaps(new SegmentGrid(solid, size), NARROWEST_GAP)],
      size,
    );
    this.corners = cornersOf(this.barriers, ({ x, y }) => x > 0 && y > 0 && x < width && y < height);
    this.links = this.corners.map(() => undefined);
    this.trees = this.corners.map(() => undefined);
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
    const [starts, ends] = [this.linksFrom(from), this.linksFrom(to)];
    if (this.corners.length <= FEW_CORNERS) return this.lookUp(starts, ends);
    // A search spreads from the more enclosed end: if that is sealed in, it is soon over.
    if (ends.length <= starts.length) return this.search(from, starts, ends);
    return this.search(to, ends, starts)?.reverse() ?? null;
  }

  /** From the whole trees of the corners that the end sees, which other ends reuse. */
  private lookUp(starts: readonly Link[], ends: readonly Link[]): Position[] | null {
    let least = FAR;
    let first: Corner | undefined;
    let best: Tree | undefined;
    for (const { corner, length } of ends) {
      const tree = this.trees[corner.index] ?? this.grow([{ corner, length: 0 }], FAR);
      this.trees[corner.index] = tree;
      for (const start of starts) {
        const total = start.length + (tree.lengths[start.corner.index] ?? FAR) + length;
        if (total >= least) continue;
        least = total;
        first = start.corner;
        best = tree;
      }
    }
    return best ? this.toRoot(best, first) : null;
  }

  /** It looks only at corners that could be on a way as short as the one that it finds. */
  private search(from: Position, starts: readonly Link[], ends: readonly Link[]): Position[] | null {
    const inView = new Set(starts.map(({ corner }) => corner));
    const tree = this.grow(ends, FAR, { at: from, inView });
    return tree.reached ? this.toRoot(tree, tree.reached) : null;
  }

  private toRoot({ next }: Tree, first: Corner | undefined): Position[] {
    const bends: Position[] = [];
    for (let corner = first; corner; ) {
      bends.push(corner);
      const index = next[corner.index] ?? -1;
      corner = index < 0 ? undefined : this.corners[index];
    }
    return bends;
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

  private linksOf(corner: Corner): readonly Link[] {
    const known = this.links[corner.index];
    if (known) return known;
    const links: Link[] = [];
    for (const other of this.corners) {
      if (other === corner || !grazes(corner, other) || !grazes(other, corner)) continue;
      // Always tested from the same end, so that both ends agree.
      const isHidden =
        other.index < corner.index
          ? this.barriers.crossed(corner, other)
          : this.barriers.crossed(other, corner);
      if (!isHidden) links.push({ corner: other, length: span(corner, other) });
    }
    this.links[corner.index] = links;
    return links;
  }

  /** Dijkstra's algorithm, as far as `limit`; with a goal it is A*, and stops at the shortest way there. */
  private grow(roots: readonly Link[], limit: number, goal?: Goal): Tree {
    const lengths = new Float64Array(this.corners.length).fill(FAR);
    const next = new Int32Array(this.corners.length);
    const done = new Uint8Array(this.corners.length);
    const queue = new FlatQueue<Corner>();
    const offer = (links: readonly Link[], from: number, before: number) => {
      for (const { corner, length } of links) {
        const total = before + length;
        if (total > limit || done[corner.index] || total >= (lengths[corner.index] ?? FAR)) continue;
        lengths[corner.index] = total;
        next[corner.index] = from;
        queue.push(corner, goal ? total + span(corner, goal.at) : total);
      }
    };
    offer(roots, -1, 0);
    for (let corner = queue.pop(); corner; corner = queue.pop()) {
      if (goal?.inView.has(corner)) return { lengths, next, reached: corner };
      if (done[corner.index]) continue;
      done[corner.index] = 1;
      offer(this.linksOf(corner), corner.index, lengths[corner.index] ?? FAR);
    }
    return { lengths, next };
  }
}
