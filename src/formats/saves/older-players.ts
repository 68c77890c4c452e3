import { teamsAmong } from '../../engine/core/state.js';
import type { Fight } from '../../engine/history/fight.js';
import { defaultPlayers } from '../../engine/scenes/players.js';

/**
 * Formats 1 and 2 do not say who the players are. Without a party to go by, every team that they might be is named,
 * since several teams are shown less than any one of them.
 */
export function playersOfOlderSave({ encounter, writtenState: { combatants } }: Fight): string[] {
  const party = combatants.filter(({ id }) => encounter.entrants.some((one) => one.id === id && one.member));
  if (party.length > 0) return teamsAmong(party);
  const played = combatants.filter(({ profile }) => profile.control === 'person');
  if (played.length === 0) return teamsAmong(combatants);
  return [...new Set([...defaultPlayers(combatants.map(({ profile }) => profile)), ...teamsAmong(played)])];
}
