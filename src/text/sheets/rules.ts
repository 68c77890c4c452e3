import { ours } from '../our-rule.js';

export const SHEET_RULES = [
  ours(
    'G3',
    ['Vuestros números', 'Your own numbers'],
    'Los números que Asalto pone donde el juego calla son reglas de la casa, como el daño sin armas (`unarmedDamage`).',
    'The numbers that Asalto supplies where the game is silent are house rules, such as unarmed damage (`unarmedDamage`).',
  ),
  ours(
    'G4',
    ['Fórmulas', 'Formulas'],
    'Un daño puede sumar características de quien empuña el arma. Cada término admite multiplicarse o dividirse por un entero, y se redondea hacia abajo por separado. Con `formulas`, lo que una ficha deja en blanco se calcula de la misma manera, sin dados; lo que la ficha trae escrito siempre manda.',
    'Damage can add statistics of whoever wields the weapon. Each term can be multiplied or divided by a whole number, and is rounded down by itself. With `formulas`, what a sheet leaves blank is worked out the same way, with no dice; whatever the sheet has written always wins.',
  ),
];
