/** Objectives and scripts name combatants by id and teams by name, and follow them when the lineup changes. */
import { baseIdOf, type Objective } from '../../engine/index.js';
import { type DraftCombatant, draftCombatants, type EncounterDraft, idsOf } from './draft.js';

const idsInScene = (entry: DraftCombatant) =>
  idsOf(entry.member === undefined ? entry : { id: String(entry.member), ...entry });

/** An id is made from a name, so one that is pointed at is written down before the name changes. */
function withIdsKept(before: EncounterDraft, entries: readonly DraftCombatant[]): readonly DraftCombatant[] {
  const old = draftCombatants(before);
  if (old.length !== entries.length) return entries;
  const pointers = JSON.stringify([
    before.objectives?.map(({ defeat }) => defeat),
    old.map(({ script }) => script),
  ]);
  return entries.map((entry, index) => {
    const was = old[index] ?? entry;
    const isRenamed = (was.id ?? entry.id ?? entry.member) === undefined && baseIdOf(was) !== baseIdOf(entry);
    const isPointedAt = isRenamed && idsOf(was).some((id) => pointers.includes(JSON.stringify(id)));
    return isPointedAt ? { id: baseIdOf(was), ...entry } : entry;
  });
}

/** `after`, with each objective still on the combatant that it had `before`. One whose target has gone goes with it. */
export function followed(before: EncounterDraft, after: EncounterDraft): EncounterDraft {
  const combatants = withIdsKept(before, draftCombatants(after));
  const [oldIds, newIds] = [draftCombatants(before).map(idsInScene), combatants.map(idsInScene)];
  const follow = (objective: Objective): Objective[] => {
    const { defeat = '' } = objective;
    const line = oldIds.findIndex((ids) => ids.includes(defeat));
    if (line < 0 || newIds.some((ids) => ids.includes(defeat))) return [objective];
    const heirs = (oldIds.length === newIds.length && newIds[line]) || [];
    const heir = heirs[oldIds[line]?.indexOf(defeat) ?? 0] ?? heirs.at(-1);
    return heir === undefined ? [] : [{ ...objective, defeat: heir }];
  };
  const { objectives: given = [], ...rest } = after;
  const objectives = given.flatMap(follow);
  return { ...rest, combatants, ...(objectives.length > 0 && { objectives }) };
}

/** For a scene whose member has left the party. */
export const withoutMember = (member: string) => (scene: EncounterDraft) =>
  followed(scene, { ...scene, combatants: draftCombatants(scene).filter((line) => line.member !== member) });

/** A team's objectives, and its being the players', go to its new name, or go with it if it has none. */
export function afterRenaming(
  { objectives, players = [] }: EncounterDraft,
  renamed: (team: string) => string | undefined,
): Pick<EncounterDraft, 'objectives' | 'players'> {
  const kept = [...new Set(players.flatMap((team) => renamed(team) ?? []))];
  return {
    objectives: objectives?.flatMap((objective) => {
      const team = renamed(objective.team);
      return team === undefined ? [] : { ...objective, team };
    }),
    players: kept.length > 0 ? kept : undefined,
  };
}
