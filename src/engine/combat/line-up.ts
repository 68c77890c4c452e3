import { distance, type Place } from '../../space/distance.js';
import type { Combatant, Game } from '../core/state.js';

interface Ranked<G extends Game> {
  readonly combatant: Combatant<G>;
  /** In the roster, which settles ties. */
  readonly place: number;
  key: number;
  /** In the latest search that came to it. */
  rank: number;
}

const TIE = 1e-9;

const byKey = (a: Ranked<Game>, b: Ranked<Game>) => a.key - b.key || a.place - b.place;

const isAhead = (a: Ranked<Game>, b: Ranked<Game>) =>
  a.rank < b.rank - TIE || (a.rank <= b.rank + TIE && a.place < b.place);

/** Puts it at this place, or as far ahead of it as it belongs. */
function rankAmong<G extends Game>(best: Ranked<G>[], from: number, entry: Ranked<G>): void {
  let place = from;
  for (; place > 0; place--) {
    const other = best[place - 1];
    if (!other || !isAhead(entry, other)) break;
    best[place] = other;
  }
  best[place] = entry;
}

/**
 * Some combatants, kept sorted so that the nearest few are found without a look at the rest. Each hit point counts as
 * `perHp` metres. They are sorted along one axis; or, where nobody has a position, by those hit points.
 */
export class LineUp<G extends Game> {
  private readonly entries: Ranked<G>[];
  private readonly entryOf: Map<Combatant, Ranked<G>>;

  constructor(
    inRosterOrder: readonly Combatant<G>[],
    private readonly axis: 'x' | 'y' | undefined,
    private readonly perHp: number,
  ) {
    this.entries = inRosterOrder
      .map((combatant, place) => ({ combatant, place, key: this.keyOf(combatant), rank: 0 }))
      .sort(byKey);
    this.entryOf = new Map(this.entries.map((entry) => [entry.combatant, entry]));
  }

  /** The nearest first. */
  nearest(from: Place, count: number): Combatant<G>[] {
    const { entries } = this;
    const origin = this.axis ? from[this.axis] : 0;
    const best: Ranked<G>[] = [];
    let above = this.firstAt(origin, 0);
    for (let below = above - 1; ; ) {
      const up = entries[above];
      const down = below < 0 ? undefined : entries[below];
      const entry = up && (!down || up.key - origin <= origin - down.key) ? up : down;
      if (!entry) break;
      // None is nearer than its key says. On an axis, one that is level with the last may yet win the tie.
      const last = best[count - 1];
      if (last && Math.abs(entry.key - origin) >= last.rank + (this.axis ? TIE : 0)) break;
      if (entry === up) above++;
      else below--;
      entry.rank = distance(from, entry.combatant) + this.perHp * entry.combatant.hp;
      if (last && !isAhead(entry, last)) continue;
      rankAmong(best, last ? count - 1 : best.length, entry);
    }
    return best.map(({ combatant }) => combatant);
  }

  remove(combatant: Combatant): void {
    const entry = this.entryOf.get(combatant);
    if (entry) this.entries.splice(this.firstAt(entry.key, entry.place), 1);
    this.entryOf.delete(combatant);
  }

  /** After it has moved, or its hit points have changed. */
  update(combatant: Combatant): void {
    const entry = this.entryOf.get(combatant);
    const key = this.keyOf(combatant);
    if (!entry || entry.key === key) return;
    this.entries.splice(this.firstAt(entry.key, entry.place), 1);
    entry.key = key;
    this.entries.splice(this.firstAt(key, entry.place), 0, entry);
  }

  private keyOf(combatant: Combatant): number {
    return this.axis ? combatant[this.axis] : this.perHp * combatant.hp;
  }

  /** The index of the first entry that does not sort before this key and place. */
  private firstAt(key: number, place: number): number {
    let low = 0;
    for (let high = this.entries.length; low < high; ) {
      const middle = (low + high) >> 1;
      const entry = this.entries[middle];
      if (entry && (entry.key - key || entry.place - place) < 0) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
