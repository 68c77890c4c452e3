import { ours } from '../our-rule.js';

export const CHECK_RULES = [
  ours(
    'A6',
    ['Habilidades y pruebas', 'Skills and checks'],
    'Las habilidades (`skills`) son nombres libres con un valor. Una prueba suma a los dados del juego una habilidad o una característica, y lo que la ficha no tenga cuenta 0. Si hay dificultad, se supera igualándola. No gasta ninguna acción.',
    "Skills (`skills`) are free names with a value. A check adds a skill or a statistic to the game's dice, and what the sheet lacks counts 0. If there is a difficulty, it succeeds on equalling it. It spends no action.",
  ),
];
