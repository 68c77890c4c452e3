import type { Door } from '../../space/map.js';
import { IN_LINE, rulerOn } from './outlines.js';

/** Whether over half of the shorter lies along the other. The two leaves of a double door only touch. */
function areStacked(one: Door, other: Door): boolean {
  const { length, along, aside } = rulerOn(one.line);
  if (other.line.some((end) => aside(end) >= IN_LINE)) return false;
  const ends = other.line.map(along);
  const [first, last] = [Math.min(...ends), Math.max(...ends)];
  return Math.min(length, last) - Math.max(0, first) > Math.min(length, last - first) / 2;
}

/** As wide as both, so that no gap is left. */
function widened(door: Door, { line }: Door): Door {
  const { along } = rulerOn(door.line);
  const ends = [...door.line, ...line].sort((a, b) => along(a) - along(b));
  return { ...door, line: [ends[0] ?? line[0], ends.at(-1) ?? line[1]] };
}

/** One door for each opening: drawing programs export a door's frame, or a door placed twice, as portals of their own. */
export function unstacked(portals: readonly Door[]): Door[] {
  const kept: Door[] = [];
  // Shut ones first: an open portal round a shut one is its frame.
  for (const portal of portals.toSorted((a, b) => Number(a.open) - Number(b.open))) {
    const index = kept.findIndex((door) => areStacked(door, portal));
    const door = kept[index];
    if (!door) kept.push(portal);
    else if (door.open === portal.open) kept[index] = widened(door, portal);
  }
  const byId = new Map(kept.map((door) => [door.id, door]));
  return portals.flatMap(({ id }) => byId.get(id) ?? []);
}
