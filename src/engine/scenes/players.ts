/**
 * The players' team: what it sees and knows is what a shared screen and the players' post may show. There are several
 * when players are on opposing teams, and then only what all of them see is shown.
 */

import { list, MAX_COMBATANTS, text } from '../../schema/fields.js';
import { refuse } from '../../schema/problem.js';
import type { Encounter } from '../sheets/encounter.js';
import { firstSpellings } from '../sheets/spellings.js';

export const PLAYERS = list(text(), MAX_COMBATANTS);

interface Sided {
  readonly team: string;
  readonly control?: unknown;
  readonly member?: unknown;
}

/**
 * A default of ours: the party's team, or else the first. The first gives way only when tactics play all of it and
 * people play at least half of another, so that taking over one enemy among several changes nothing.
 */
export function defaultPlayers(everyone: readonly Sided[]): string[] {
  const teamsIn = (some: readonly Sided[]) => [...new Set(some.map(({ team }) => team))];
  const party = teamsIn(everyone.filter(({ member }) => member !== undefined));
  if (party.length > 0) return party;
  const teams = teamsIn(everyone);
  const played = teams.find((team, place) => {
    const own = everyone.filter((one) => one.team === team);
    const people = own.filter(({ control }) => control === 'person').length;
    return place === 0 ? people > 0 : people * 2 >= own.length;
  });
  return played === undefined ? teams.slice(0, 1) : [played];
}

export const playersOf = ({ players, entrants }: Encounter): readonly string[] =>
  players ?? defaultPlayers(entrants.map(({ profile, member }) => ({ ...profile, member })));

/** These names as the teams spell them. At least one is needed, and each must be a team's. */
export function teamsNamed(names: readonly string[], teams: readonly string[]): string[] {
  const named = names.map(firstSpellings(teams));
  if (named.some((name) => !teams.includes(name))) refuse('unknown-team', { values: teams }, ['players']);
  return named.length > 0 ? [...new Set(named)] : refuse('players-missing', { values: teams }, ['players']);
}
