import type { Combatant } from '../engine/core/state.js';
import type { Objective } from '../engine/scenes/objectives.js';
import type { CodesOf, Phrases } from './language.js';
import type { Speaker } from './speaker.js';

export const SCENE_PROBLEMS = {
  'one-goal': [
    'Un objetivo lleva una sola de estas claves: «aguantar», «derrotar» o «llegar a». Para dar dos, escribe dos objetivos.',
    'An objective has exactly one of "survive", "defeat" and "reach". To give two, write two objectives.',
  ],
  'within-needs-reach': ['Solo vale junto a «llegar a». Quítalo.', 'It only goes with "reach". Remove it.'],
  'reach-needs-map': [
    'Sin mapa no hay adónde llegar. Da una posición a todos, o elige otro objetivo.',
    'With no map there is nowhere to reach. Give everyone a position, or choose another objective.',
  ],
  'objective-met-already': [
    'Un objetivo se cumple desde el principio, así que el combate acabaría al empezar.',
    'An objective holds from the start, so the fight would end as it began.',
  ],
  'not-expected': ['{target} ya ha llegado.', '{target} has already arrived.'],
} as const satisfies Phrases;

declare module '../schema/problem.js' {
  interface SharedProblems extends CodesOf<typeof SCENE_PROBLEMS> {}
}

export const SCENE_KEYS: Phrases = {
  surprised: ['Por sorpresa', 'Surprised', 'sorprendido', 'sorprendida', 'sorpresa', 'surprise'],
  arrives: ['Llega en el asalto', 'Arrives in round', 'llega', 'llegada'],
  morale: ['Moral', 'Morale'],
  objectives: ['Objetivos', 'Objectives', 'metas'],
  survive: ['Aguantar', 'Survive', 'sobrevivir', 'resistir'],
  defeat: ['Derrotar', 'Defeat', 'vencer'],
};

export const SCENE_HELP: Phrases = {
  surprised: ['Pierde su primer asalto.', 'Loses its first round.'],
  arrives: [
    'Hasta entonces no está, y los jugadores no lo ven.',
    'Until then it is not there, and players do not see it.',
  ],
  morale: [
    'Su táctica se retira al quedarle esa parte de sus PV: 0,5 es la mitad.',
    'Its tactic withdraws with that share of its hit points left: 0.5 is half.',
  ],
};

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
