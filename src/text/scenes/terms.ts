export const SCENE_TERMS = {
  keys: {
    surprised: ['Por sorpresa', 'Surprised', 'sorprendido', 'sorprendida', 'sorpresa', 'surprise'],
    arrives: ['Llega en el asalto', 'Arrives in round', 'llega', 'llegada'],
    morale: ['Moral', 'Morale'],
    objectives: ['Objetivos', 'Objectives', 'metas'],
    players: ['Jugadores', 'Players'],
    survive: ['Aguantar', 'Survive', 'sobrevivir', 'resistir'],
    'objectives.reach': ['Llegar a', 'Reach'],
    defeat: ['Derrotar', 'Defeat', 'vencer'],
  },
  values: {
    expected: ['Por llegar', 'Yet to arrive'],
  },
  rulings: {
    arrive: ['Hacer llegar ya a un refuerzo', 'Bring a reinforcement in now', 'llegar'],
  },
  help: {
    players: [
      'El bando de los jugadores: la pantalla común y su relato muestran sus fichas y lo que ve.',
      "The players' team: the shared screen and their log show its sheets and what it sees.",
    ],
    surprised: ['Pierde su primer asalto.', 'Loses its first round.'],
    arrives: [
      'Hasta entonces no está, y los jugadores no lo ven.',
      'Until then it is not there, and players do not see it.',
    ],
    morale: [
      'La aplicación lo retira al quedarle esa parte de sus PV: 0,5 es la mitad.',
      'The app withdraws it with that share of its hit points left: 0.5 is half.',
    ],
  },
} as const;
