export const SCENE_PROBLEMS = {
  'one-goal': [
    'Un objetivo lleva una sola de estas claves: «aguantar», «derrotar» o «llegar a». Para dar dos, escribe dos objetivos.',
    'An objective has exactly one of "`survive`", "`defeat`" and "`objectives.reach`". To give two, write two objectives.',
  ],
  'within-needs-reach': [
    'Solo vale junto a «llegar a». Quítalo.',
    'It only goes with "`objectives.reach`". Remove it.',
  ],
  'reach-needs-map': [
    'Sin mapa no hay adónde llegar. Da una posición a todos, o elige otro objetivo.',
    'With no map there is nowhere to reach. Give everyone a position, or choose another objective.',
  ],
  'objective-met-already': [
    'Un objetivo se cumple desde el principio, así que el combate acabaría al empezar.',
    'An objective holds from the start, so the fight would end as it began.',
  ],
  'not-expected': ['{target} ya ha llegado.', '{target} has already arrived.'],
  'players-missing': [
    'Los jugadores necesitan al menos un bando. Hay estos: {values}.',
    'The players need at least one team. These are: {values}.',
  ],
} as const;
