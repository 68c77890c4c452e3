import { readNumber } from '../../formats/index.js';
import { MAX_METRES } from '../../schema/index.js';
import type { Point } from '../../space/index.js';
import { withChanges } from '../ui/fields/form.js';
import { type DraftCombatant, teamsIn } from './draft.js';

const GAP = 2;
/** Each team's first place: the first two face each other 12 m apart, and the next two stand on their flanks. */
const CORNERS: readonly Point[] = [
  [-6, 0],
  [6, 0],
  [0, 12],
  [0, -12],
];
const RANK = 7;

export const isMapped = (entries: readonly DraftCombatant[]): boolean =>
  entries.some(({ at }) => at !== undefined);

export function pointOf({ at }: DraftCombatant): Point | undefined {
  const [x, y] = (Array.isArray(at) ? at : []).map((typed) =>
    readNumber(typed, { kind: 'number', min: -MAX_METRES, max: MAX_METRES, whole: false }),
  );
  return typeof x === 'number' && typeof y === 'number' ? [x, y] : undefined;
}

/** The nearest free place in the ranks of a team, which form up around its first member. */
export function freePlace(
  entries: readonly DraftCombatant[],
  team: string | undefined,
  teamIndex: number,
  near?: Point,
): Point {
  const taken = entries.flatMap((entry) => [pointOf(entry)].filter((point) => point !== undefined));
  const leader = entries.find((entry) => entry.team === team && pointOf(entry));
  const ring = 1 + Math.floor(teamIndex / CORNERS.length);
  const [cornerX, cornerY] = CORNERS[teamIndex % CORNERS.length] ?? [0, 0];
  const [x, y] = near ?? (leader && pointOf(leader)) ?? [cornerX * ring, cornerY * ring];
  for (let slot = 0; ; slot++) {
    const file = slot % RANK;
    const along = GAP * Math.ceil(file / 2) * (file % 2 ? 1 : -1);
    const behind = GAP * Math.floor(slot / RANK);
    const place: Point = cornerX
      ? [x + behind * Math.sign(cornerX), y + along]
      : [x + along, y + behind * Math.sign(cornerY)];
    if (taken.every(([otherX, otherY]) => Math.hypot(otherX - place[0], otherY - place[1]) >= GAP - 0.5))
      return place;
  }
}

/** Gives a place to whoever has none. */
export function onMap(entries: readonly DraftCombatant[], teams = teamsIn(entries)): DraftCombatant[] {
  const placed = [...entries];
  for (const [index, entry] of entries.entries()) {
    if (entry.at === undefined)
      placed[index] = {
        ...entry,
        at: freePlace(placed, entry.team, Math.max(0, teams.indexOf(entry.team ?? ''))),
      };
  }
  return placed;
}

export const offMap = (entries: readonly DraftCombatant[]): DraftCombatant[] =>
  entries.map((entry) => withChanges(entry, { at: undefined }));
