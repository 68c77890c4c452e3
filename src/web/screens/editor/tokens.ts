/** What the editor's maps draw, as far as it can be read while half typed. */
import type { Objective } from '../../../engine/index.js';
import type { Point } from '../../../space/index.js';
import type { Token } from '../../map/MapCanvas.js';
import { countedName, type DraftCombatant, type EncounterDraft, sheetSoFar } from '../../sheets/draft.js';
import { pointOf } from '../../sheets/placing.js';
import type { Editing } from './useEditing.js';

/** At its nearest enemy, as it will when the fight starts. */
function facingOf({ team }: DraftCombatant, entries: readonly DraftCombatant[], [x, y]: Point): number {
  const [nearest] = entries
    .filter((other) => other.team !== team)
    .map(pointOf)
    .flatMap((at) => (at ? { east: at[0] - x, north: at[1] - y } : []))
    .sort((a, b) => Math.hypot(a.east, a.north) - Math.hypot(b.east, b.north));
  return nearest ? Math.atan2(nearest.north, nearest.east) : 0;
}

export function tokenOf(
  id: string,
  entry: DraftCombatant,
  { ruleset, rules, entries, teams, wholeOf }: Editing,
  [x, y]: Point,
): Token {
  const whole = wholeOf(entry);
  const { portrait, icon } = whole;
  const { figure, size = Number(whole.size) || undefined } =
    ruleset.previews?.figureOf?.(sheetSoFar(ruleset, whole, rules).sheet) ?? {};
  return {
    id,
    name: countedName(entry),
    team: teams.indexOf(entry.team ?? ''),
    x,
    y,
    altitude: Number(entry.altitude) || 0,
    hidden: entry.hidden === true,
    portrait: typeof portrait === 'string' ? portrait : undefined,
    icon: typeof icon === 'string' ? icon : undefined,
    figure,
    size,
    facing: figure && facingOf(entry, entries, [x, y]),
  };
}

/** One for each line that has a place, with the line's index as its id. */
export const tokensOf = (entries: readonly DraftCombatant[], editing: Editing): Token[] =>
  entries.flatMap((entry, index) => {
    const at = pointOf(entry);
    return at ? tokenOf(String(index), entry, editing, at) : [];
  });

export const goalsIn = ({ objectives = [] }: EncounterDraft): Objective[] =>
  objectives.map(({ team, reach, within }) => ({
    team,
    reach: pointOf({ at: reach }),
    within: Number(within) || undefined,
  }));
