export const CHECK_PROBLEMS = {
  'no-check-asked': [
    'Esa prueba ya se ha tirado, o el máster la ha retirado.',
    'That check has been rolled already, or the game master has dropped it.',
  ],
  'one-total-each': [
    'Un total es de una sola persona. Tira por cada una aparte, o déjalo en blanco.',
    "A total is one person's. Roll for each apart, or leave it blank.",
  ],
  'whose-statistics': [
    'Esos dados suman características: di de quién son.',
    'Those dice add statistics: say whose they are.',
  ],
  'wait-for-play': [
    'El máster acaba de deshacer algo. Repítelo cuando el juego siga.',
    'The game master has just undone something. Try again when play goes on.',
  ],
  'too-many-changes': [
    'Ya van {max} cambios en tu ficha en este asalto. Pide al máster que haga este.',
    'Your sheet has had {max} changes this round. Ask the game master to make this one.',
  ],
  'too-many-rolls': [
    'Ya van {max} tiradas tuyas en este asalto. El máster puede pedirte otra.',
    'You have made {max} rolls this round. The game master can ask you for another.',
  ],
} as const;
