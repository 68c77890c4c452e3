/** A list that changes by itself must not put another row under a finger that is on its way. */
import { useState } from 'react';

export interface Row {
  readonly key: string;
  /** Rows of one rank are together, and their order matters less than their staying put. */
  readonly rank: number;
}

/** Each row stays where it was, if that place is still one of its rank. The rest fill the gaps, in order. */
export function keepingPlaces<T extends Row>(before: readonly string[], rows: readonly T[]): T[] {
  const kept = rows.map(({ rank }, at) => rows.find((row) => row.key === before[at] && row.rank === rank));
  const others = rows.filter((row) => !kept.includes(row));
  return kept.flatMap((row) => row ?? others.shift() ?? []);
}

/** They are sorted afresh when `choice` changes, which is the user's own doing. Otherwise a row that moved `isNew`. */
export function useKeptPlaces<T extends Row>(rows: readonly T[], choice: string) {
  const keysOf = (list: readonly T[]) => list.map(({ key }) => key);
  const afresh = { choice, keys: keysOf(rows), moved: rows.map(() => false) };
  const [stored, store] = useState(afresh);
  const last = stored.choice === choice ? stored : afresh;
  const placed = keepingPlaces(last.keys, rows);
  const keys = keysOf(placed);
  const moved = keys.map((key, at) => key !== last.keys[at] || Boolean(last.moved[at]));
  if (last !== stored || `${keys}` !== `${last.keys}`) store({ choice, keys, moved });
  return placed.map((row, at) => ({ ...row, isNew: moved[at] }));
}
