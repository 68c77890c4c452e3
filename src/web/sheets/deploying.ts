/** Places for an encounter's combatants on its map. */
import { placeFault } from '../../engine/index.js';
import { mapIn } from '../../formats/index.js';
import { type BattleMap, Formation, type Point } from '../../space/index.js';
import { type DraftCombatant, headsIn } from './draft.js';
import { pointOf } from './placing.js';

/** Each team's share of the map's width and length. */
const CAMPS: readonly Point[] = [
  [0.25, 0.5],
  [0.75, 0.5],
  [0.5, 0.8],
  [0.5, 0.2],
];
const TRIES = 400;
const GOLDEN_ANGLE = 2.399963;

export function isAstray(map: BattleMap, entry: DraftCombatant): boolean {
  const [x, y] = pointOf(entry) ?? [-1, -1];
  return placeFault(map, { x, y, altitude: Number(entry.altitude) || 0 }) !== null;
}

/** Beside a door if there is one, since in a dungeon any other place may be solid rock. */
function campOf(map: BattleMap, team: number): Point {
  const [across, along] = CAMPS[team % CAMPS.length] ?? [0.5, 0.5];
  const wish: Point = [across * map.size[0], along * map.size[1]];
  const remoteness = ([x, y]: Point) => Math.hypot(x - wish[0], y - wish[1]);
  const thresholds = map.doors.flatMap(({ line: [[x, y], [toX, toY]] }) =>
    [1, -1].map((side): Point => {
      const share = side / Math.hypot(toX - x, toY - y);
      return [(x + toX) / 2 + (toY - y) * share, (y + toY) / 2 - (toX - x) * share];
    }),
  );
  const spiral = Array.from({ length: TRIES }, (_, turn): Point => {
    const radius = Math.max(...map.size) * Math.sqrt(turn / TRIES);
    return [
      wish[0] + radius * Math.cos(turn * GOLDEN_ANGLE),
      wish[1] + radius * Math.sin(turn * GOLDEN_ANGLE),
    ];
  });
  return (
    [...thresholds.sort((a, b) => remoteness(a) - remoteness(b)), ...spiral]
      .map(([x, y]): Point => [Math.round(x * 2) / 2, Math.round(y * 2) / 2])
      .find((at) => !isAstray(map, { at })) ?? wish
  );
}

/** Gives a place beside their team to those who `need` one. */
export function deployed(
  map: BattleMap,
  entries: readonly DraftCombatant[],
  teams: readonly string[],
  need = (entry: DraftCombatant) => isAstray(map, entry),
): DraftCombatant[] {
  const placed = entries.filter((entry) => !need(entry));
  const formation = new Formation(
    map,
    placed.flatMap((entry) => [pointOf(entry)].filter((at) => at !== undefined)),
  );
  return entries.map((entry) => {
    if (placed.includes(entry)) return entry;
    const mate = placed.find((other) => other.team === entry.team && !isAstray(map, other));
    const origin = (mate && pointOf(mate)) ?? campOf(map, Math.max(0, teams.indexOf(entry.team ?? '')));
    return { ...entry, at: formation.take(origin, 1)[0] };
  });
}

/** Whoever has joined since `before` was given a place as if there were no walls. */
export function withNewcomersDeployed(
  written: unknown,
  before: readonly DraftCombatant[],
  entries: readonly DraftCombatant[],
  teams: readonly string[],
): readonly DraftCombatant[] {
  const map = headsIn(entries) > headsIn(before) ? mapIn(written) : undefined;
  const known = new Set(before.map(({ at }) => String(at)));
  return map
    ? deployed(map, entries, teams, ({ at }) => at === undefined || !known.has(String(at)))
    : entries;
}
