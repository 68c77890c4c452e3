/** What the editor's maps draw, as far as it can be read while half typed. */
import type { Objective } from '../../../engine/index.js';
import type { Point } from '../../../space/index.js';
import type { Token } from '../../map/MapCanvas.js';
import { countedName, type DraftCombatant, type EncounterDraft } from '../../sheets/draft.js';
import { pointOf } from '../../sheets/placing.js';
import type { Editing } from './useEditing.js';

export function tokenOf(
  id: string,
  entry: DraftCombatant,
  { teams, wholeOf }: Editing,
  [x, y]: Point,
): Token {
  const { portrait, icon, size } = wholeOf(entry);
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
    size: Number(size) || undefined,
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
