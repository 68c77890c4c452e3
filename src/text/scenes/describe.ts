import type { Combatant } from '../../engine/core/state.js';
import type { Objective } from '../../engine/scenes/objectives.js';
import type { Speaker } from '../speaker.js';

/** What its team has to do. */
export function describeGoal(
  speaker: Speaker,
  { survive, defeat, reach = [0, 0], within }: Objective,
): string {
  if (survive !== undefined)
    return speaker.say(
      ['aguantar hasta el final del asalto {survive}', 'last until the end of round {survive}'],
      { survive },
    );
  if (defeat !== undefined)
    return speaker.say(['derrotar a {target}', 'defeat {target}'], { target: defeat });
  const params = { x: reach[0], y: reach[1], within: within ?? speaker.state?.rules.reach ?? 2 };
  return speaker.say(
    ['llegar todos a {within} m de ({x}; {y})', 'get everyone within {within} m of ({x}, {y})'],
    params,
  );
}

export const describeObjective = (speaker: Speaker, objective: Objective): string =>
  `${objective.team}: ${describeGoal(speaker, objective)}`;

export const describeArrival = (speaker: Speaker, { profile: { arrives = 0 } }: Combatant): string =>
  speaker.say(['Llega en el asalto {round}', 'Arrives in round {round}'], {
    round: Math.max(arrives, (speaker.state?.round ?? 0) + 1),
  });
