import { battlefieldOf } from '../battlefield.js';
import type { Place, Point } from '../distance.js';
import type { Area, BattleMap, Door, Label, Polyline, Viewpoint } from '../map.js';
import { scaledPlace } from '../scale.js';
import { type Position, positionOf, span } from '../segments.js';
import type { Space } from '../space.js';
import { Cells } from './cells.js';
import { type Glimpse, glimpseOf, type Stroke, seesSpot, strokesOf } from './glimpse.js';
import { seenParts } from './seen-areas.js';
import { byPosition, joined, linesThrough, pointOn, SLIVER, type Stretch, sharesSeen } from './stretches.js';

type Drawing = Pick<BattleMap, 'walls' | 'windows' | 'cover' | 'areas' | 'labels'>;

interface Look {
  readonly at: Place;
  /** Those in sight, as they stood. */
  readonly doors: readonly Door[];
  /** The cells that it was the last to see. With none, other looks show all that it did. */
  cells: number;
}

/** Scaling moves the cells, so this share of a look's may seem new without being so. */
const ROUNDING_SHARE = 0.05;

const inOrder = <T>(items: readonly T[]): T[] =>
  items
    .map((item) => ({ item, text: JSON.stringify(item) }))
    .sort((a, b) => Number(a.text > b.text) - Number(a.text < b.text))
    .map(({ item }) => item);

/** B8: all that some eyes have seen of one drawing of a map. What it gives depends on nothing else in it. */
export class Exploration {
  readonly cells: Cells;
  /** It grows whenever something new is seen. */
  get progress(): number {
    return this.looks.length;
  }

  private readonly strokes: readonly Stroke[];
  /** Only those that showed something new. */
  private readonly looks: Look[] = [];
  private readonly seenBy: (Look | undefined)[];
  private readonly stretches = new Map<number, readonly Stretch[]>();
  private readonly labels = new Set<Label>();
  private readonly taken = new WeakMap<Glimpse, readonly number[]>();

  constructor(private readonly map: BattleMap) {
    this.cells = new Cells(map.size);
    this.strokes = strokesOf(map);
    this.seenBy = new Array(this.cells.count);
  }

  readonly isSeen = (cell: number): boolean => this.seenBy[cell] !== undefined;

  hasSeen(position: Position): boolean {
    return this.isSeen(this.cells.at(position));
  }

  /** Unseen spots, about a metre apart, that no wall of the `known` ground parts from a seen one next to them. */
  frontier(known: Space): Position[] {
    const { cells } = this;
    const step = Math.ceil(1 / cells.side);
    const placeAt = (cell: number) => ({ ...cells.centreOf(cell), altitude: 0 });
    const spots: Position[] = [];
    for (let row = 0; row < cells.rows; row += step)
      for (let column = 0; column < cells.columns; column += step) {
        const cell = cells.index(column, row);
        if (this.isSeen(cell)) continue;
        const around = [-step, step].flatMap((by) => [
          cells.index(column + by, row),
          cells.index(column, row + by),
        ]);
        if (
          around.some(
            (next) => this.isSeen(next) && known.screenBetween(placeAt(next), placeAt(cell)) !== 'wall',
          )
        )
          spots.push(cells.centreOf(cell));
      }
    return spots;
  }

  /** The fewest looks that show all the ground seen, near enough. */
  get viewpoints(): Viewpoint[] {
    return this.looks
      .filter(({ cells }) => cells > 0)
      .map(({ at, doors }) => ({ at, open: doors.filter(({ open }) => open).map(({ id }) => id) }));
  }

  /** Takes a look at the map with its doors as they are `now`. Returns those in sight, from west to east. */
  look(now: BattleMap, at: Place): Door[] {
    const glimpse = glimpseOf(now, at);
    const known = this.taken.get(glimpse);
    const inSight = known ?? this.doorsIn(glimpse);
    const doors = inSight.flatMap((index) => now.doors[index] ?? []);
    if (known) return doors;
    this.taken.set(glimpse, inSight);
    const look = { at, doors, cells: 0 };
    const news = [this.addGround(glimpse, look), this.addStretches(glimpse), this.addLabels(now, at)];
    if (news.includes(true)) this.looks.push(look);
    return doors;
  }

  /**
   * The same looks at a new drawing, but for any that would now show more ground, as where a wall has been taken
   * out. If most of the walls that were known are gone, it is another place, and nothing of it has been seen.
   */
  redrawn(map: BattleMap, scale?: number): Exploration {
    const next = new Exploration(map);
    const times = scale ?? 1;
    if (map.size.some((side, axis) => Math.abs(side - times * (this.map.size[axis] ?? 0)) > SLIVER))
      return next;
    for (const look of this.looks) {
      const at = scale === undefined ? look.at : scaledPlace(look.at, scale);
      const stood = new Map(look.doors.map(({ id, open, locked }) => [id, { open, locked }]));
      const then = { ...map, doors: map.doors.map((door) => ({ ...door, ...stood.get(door.id) })) };
      let [all, fresh] = [0, 0];
      for (const [first, end] of glimpseOf(then, at).ground)
        for (let cell = first; cell < end; cell++, all++) {
          const { x, y } = next.cells.centreOf(cell);
          if (!this.hasSeen({ x: x / times, y: y / times })) fresh++;
        }
      if (fresh <= (scale === undefined ? 0 : all * ROUNDING_SHARE)) next.look(then, at);
    }
    const corners = (seen: Exploration) => seen.lines('walls').flat().map(String);
    const [before, after] = [corners(this), new Set(corners(next))];
    const isElsewhere =
      scale === undefined && before.filter((each) => after.has(each)).length < before.length / 2;
    return isElsewhere ? new Exploration(map) : next;
  }

  get drawing(): Drawing {
    return {
      walls: this.lines('walls'),
      windows: this.lines('windows'),
      cover: this.lines('cover'),
      areas: inOrder(this.areas()),
      labels: inOrder([...this.labels].map(({ text, at }) => ({ text, at }))),
    };
  }

  /** By id, each from the first point seen of it to the last. */
  get doorways(): Map<string, Door['line']> {
    const doorways = new Map<string, Door['line']>();
    for (const [stroke, stretches] of this.seenIn('doors')) {
      const [from = 0, to = 1] = [stretches[0]?.[0], stretches.at(-1)?.[1]];
      doorways.set(this.map.doors[stroke.of]?.id ?? '', [pointOn(stroke, from), pointOn(stroke, to)]);
    }
    return doorways;
  }

  private seenIn(layer: Stroke['layer'], seen: Glimpse['stretches'] = this.stretches) {
    return [...seen].flatMap(([index, stretches]) => {
      const stroke = this.strokes[index];
      return stroke?.layer === layer ? [[stroke, stretches] as const] : [];
    });
  }

  private lines(layer: Stroke['layer']): Polyline[] {
    return linesThrough(
      this.seenIn(layer).flatMap(([stroke, stretches]) =>
        stretches.map(([from, to]): [Point, Point] => [pointOn(stroke, from), pointOn(stroke, to)]),
      ),
    );
  }

  private areas(): Area[] {
    const unfinished = new Set<number>();
    for (const [index, { layer, of, start, end }] of this.strokes.entries())
      if (layer === 'areas' && (1 - sharesSeen(this.stretches.get(index))) * span(start, end) > SLIVER)
        unfinished.add(of);
    return this.map.areas.flatMap((area, index) =>
      unfinished.has(index)
        ? seenParts(area.outline, this.cells, this.isSeen).map((outline) => ({ ...area, outline }))
        : area,
    );
  }

  private doorsIn({ stretches }: Glimpse): number[] {
    return this.seenIn('doors', stretches)
      .map(([stroke, [[from, to] = [0, 1]]]) => ({ of: stroke.of, at: pointOn(stroke, (from + to) / 2) }))
      .sort((a, b) => byPosition(a.at, b.at))
      .map(({ of }) => of);
  }

  private addGround({ ground }: Glimpse, look: Look): boolean {
    const { seenBy } = this;
    const isNew = ground.some(([first, end]) => {
      for (let cell = first; cell < end; cell++) if (!seenBy[cell]) return true;
      return false;
    });
    if (!isNew) return false;
    for (const [first, end] of ground) {
      look.cells += end - first;
      for (let cell = first; cell < end; cell++) {
        const last = seenBy[cell];
        if (last) last.cells--;
        seenBy[cell] = look;
      }
    }
    return true;
  }

  private addStretches(glimpse: Glimpse): boolean {
    let isNew = false;
    for (const [index, stretches] of glimpse.stretches) {
      const [stroke, before = []] = [this.strokes[index], this.stretches.get(index)];
      if (!stroke || sharesSeen(before) === 1) continue;
      const all = joined(stroke, [...before, ...stretches]);
      const gained = (sharesSeen(all) - sharesSeen(before)) * span(stroke.start, stroke.end);
      if (gained < SLIVER / 100) continue;
      this.stretches.set(index, all);
      isNew = true;
    }
    return isNew;
  }

  private addLabels(now: BattleMap, eye: Place): boolean {
    const { size } = this.labels;
    for (const label of this.map.labels)
      if (!this.labels.has(label) && seesSpot(battlefieldOf(now), eye, positionOf(label.at)))
        this.labels.add(label);
    return this.labels.size > size;
  }
}
