/** Changes to an encounter's list of combatants. */
import { defaultPlayers, numberedName } from '../../engine/index.js';
import type { Speaker } from '../../text/index.js';
import { isSame } from '../data/documents/merge.js';
import { withChanges } from '../ui/fields/form.js';
import { withNewcomersDeployed } from './deploying.js';
import {
  countOf,
  type DraftCombatant,
  draftCombatants,
  type EncounterDraft,
  idsOf,
  isSameTeam,
  nameOf,
  teamsIn,
  withFreeName,
} from './draft.js';
import { freePlace, isMapped, onMap, pointOf } from './placing.js';

/**
 * Adds newcomers after their team-mates, under free names. They are played as their team is, or by a person in
 * the first team. If anyone has a place, everyone gets one.
 */
export function joined(
  entries: readonly DraftCombatant[],
  newcomers: readonly DraftCombatant[],
  teams = teamsIn([...entries, ...newcomers]),
): DraftCombatant[] {
  const all = [...entries];
  for (const newcomer of newcomers) {
    const rank = teams.indexOf(newcomer.team ?? '');
    const lastMate = all.findLastIndex(({ team }) => team === newcomer.team);
    const control = newcomer.control ?? (lastMate < 0 && rank === 0 ? 'person' : all[lastMate]?.control);
    const later = rank < 0 ? -1 : all.findIndex(({ team = '' }) => teams.indexOf(team) > rank);
    const position = lastMate >= 0 ? lastMate + 1 : later >= 0 ? later : all.length;
    all.splice(position, 0, withFreeName(all, withChanges(newcomer, { control })));
  }
  return isMapped(all) ? onMap(all, teams) : all;
}

/** Picking the same one again makes it one more copy, as long as its sheet has not been changed. */
export function picked(
  entries: readonly DraftCombatant[],
  newcomer: DraftCombatant,
  teams?: string[],
): DraftCombatant[] {
  const sheetOf = ({ count: _count, at: _at, control: _control, name: _name, ...sheet }: DraftCombatant) =>
    sheet;
  const isAlike = (entry: DraftCombatant) => isSame(sheetOf(entry), sheetOf(newcomer));
  const name = nameOf(newcomer);
  // "Orc B" is this one's copy only if it took that name because "Orc" was in use.
  const isRenamed = (entry: DraftCombatant) =>
    nameOf(entry).replace(/ [B-Z]\d*$/, '') === name && entries.some((other) => nameOf(other) === name);
  const namesake = entries.findLastIndex((entry) => isAlike(entry) && nameOf(entry) === name);
  const twin =
    namesake >= 0 ? namesake : entries.findLastIndex((entry) => isAlike(entry) && isRenamed(entry));
  const entry = entries[twin];
  const grown = entry && { ...entry, count: countOf(entry) + 1 };
  const fits = grown && withFreeName(entries.toSpliced(twin, 1), grown) === grown;
  return fits ? entries.with(twin, grown) : joined(entries, [newcomer], teams);
}

/** Its copies as combatants of their own, with the ids and names that they had as copies. */
export function oneByOne(entry: DraftCombatant): DraftCombatant[] {
  if (countOf(entry) === 1) return [entry];
  return idsOf(entry).map((id, index) =>
    withChanges(entry, {
      count: undefined,
      id: entry.id && id,
      name: numberedName(nameOf(entry), index + 1),
    }),
  );
}

/** The same within the list, each in a place of its own. */
export function separated(entries: readonly DraftCombatant[], index: number): DraftCombatant[] {
  const entry = entries[index];
  if (!entry) return [...entries];
  const spot = pointOf(entry);
  const teamIndex = teamsIn(entries).indexOf(entry.team ?? '');
  const all = entries.toSpliced(index, 1);
  for (const [turn, copy] of oneByOne(entry).entries()) {
    const at = spot && (turn === 0 ? spot : freePlace(all, entry.team, teamIndex, spot));
    all.splice(index + turn, 0, withChanges(copy, { at }));
  }
  return all;
}

export const withTeamChanged = (
  entries: readonly DraftCombatant[],
  team: string,
  changes: DraftCombatant,
): DraftCombatant[] =>
  entries.map((entry) => ((entry.team ?? '') === team ? withChanges(entry, changes) : entry));

/** Teams that newcomers bring take the empty places from the chosen team on, so those added as enemies stay enemies. */
export function withTeamsOf(
  newcomers: readonly DraftCombatant[],
  entries: readonly DraftCombatant[],
  teams: readonly string[],
  chosen: string,
): string[] {
  const inUse = teamsIn([...entries, ...newcomers]);
  const brought = teamsIn(newcomers).filter((team) => !teams.includes(team));
  const isVacant = (team: string, at: number) => at >= teams.indexOf(chosen) && !inUse.includes(team);
  return [...teams.map((team, at) => (isVacant(team, at) ? (brought.shift() ?? team) : team)), ...brought];
}

/** A fight takes two teams, so an encounter is offered them from the start. */
function withStartingTeams(speaker: Speaker, teams: readonly string[]): string[] {
  const heroes = speaker.say(['Héroes', 'Heroes']);
  const enemies = speaker.say(['Enemigos', 'Enemies']);
  if (teams.length > 1) return [...teams];
  const [only = heroes] = teams;
  return isSameTeam(only, enemies) ? [heroes, only] : [only, enemies];
}

/** Its teams in order, those with nobody in them too. */
export function teamsOfDraft(speaker: Speaker, draft: EncounterDraft): string[] {
  const manned = teamsIn(draftCombatants(draft));
  return [...new Set([...(draft.$editor?.teams ?? withStartingTeams(speaker, manned)), ...manned])];
}

export interface Lineup {
  readonly entries: readonly DraftCombatant[];
  readonly teams: readonly string[];
  readonly mapped: boolean;
}

/** It notes only what the combatants do not already say. */
export function withLineup(speaker: Speaker, draft: EncounterDraft, lineup: Lineup): EncounterDraft {
  const { entries, teams, mapped } = lineup;
  const isImplied = String(teams) === String(withStartingTeams(speaker, teamsIn(entries)));
  const notes = { ...(!isImplied && { teams }), ...(mapped && !isMapped(entries) && { mapped }) };
  return withChanges(draft, {
    combatants: withNewcomersDeployed(draft.map, draftCombatants(draft), entries, teams),
    $editor: Object.keys(notes).length > 0 ? notes : undefined,
  });
}

/** The players' teams: those that it names, or else the default. */
export const playersOfDraft = (draft: EncounterDraft): readonly string[] =>
  draft.players ??
  defaultPlayers(
    draftCombatants(draft).flatMap((entry) =>
      Array.from({ length: countOf(entry) }, () => ({ ...entry, team: entry.team ?? '' })),
    ),
  );
