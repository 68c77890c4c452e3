import type { Speaker } from '../speaker.js';

export const describePlayers = (speaker: Speaker, teams: readonly string[]): string =>
  speaker.say(['{count|Bando|Bandos} de los jugadores: {teams}', "Players' {count|team|teams}: {teams}"], {
    count: teams.length,
    teams: speaker.list(teams),
  });
