export const CHECK_TERMS = {
  keys: {
    skill: ['Habilidad', 'Skill'],
    statistic: ['Característica', 'Statistic'],
    difficulty: ['Dificultad', 'Difficulty'],
    secretDifficulty: ['Dificultad secreta', 'Secret difficulty'],
    secret: ['Tirada secreta', 'Secret roll', 'secreta', 'secreto'],
  },
  rulings: {
    check: ['Tirar una prueba', 'Roll a check', 'prueba'],
    'ask-check': ['Pedir una prueba', 'Ask for a check', 'pedir'],
    'answer-check': ['Tirar la prueba pedida', 'Roll the check that was asked for', 'responder'],
    'close-checks': ['Cerrar la prueba pedida', 'Close the check that was asked for', 'cerrar prueba'],
    roll: ['Tirar dados', 'Roll dice', 'tirar'],
  },
  help: {
    total: ['Con dados reales, lo que sumen ellos solos.', 'With real dice, what they alone add up to.'],
  },
} as const;
