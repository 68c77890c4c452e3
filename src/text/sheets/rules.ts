import { ours } from '../our-rule.js';

export const SHEET_RULES = [
  ours(
    'G3',
    ['Vuestros números', 'Your own numbers'],
    'Los números que Asalto pone donde el juego calla son reglas de la casa: el daño sin armas (`unarmedDamage`) y, en 12Plus, las caídas (`falls`), hasta dónde llega cada acometida (`rushes`), la línea de un galope (`gallopLine`), la carrera (`runLength`) y el vuelo más bajo (`lowestFlight`).',
    'The numbers that Asalto supplies where the game is silent are house rules: unarmed damage (`unarmedDamage`) and, in 12Plus, falls (`falls`), how far each rush goes (`rushes`), the line of a gallop (`gallopLine`), running (`runLength`) and the lowest flight (`lowestFlight`).',
  ),
  ours(
    'G4',
    ['Fórmulas', 'Formulas'],
    'Un daño puede sumar características de quien empuña el arma. Cada término admite multiplicarse o dividirse por un entero, y se redondea hacia abajo por separado. El ataque de una montura usa las de la montura. Con `formulas`, lo que una ficha deja en blanco se calcula de la misma manera, sin dados; lo que la ficha trae escrito siempre manda.',
    "Damage can add statistics of whoever wields the weapon. Each term can be multiplied or divided by a whole number, and is rounded down by itself. A mount's attack uses the mount's. With `formulas`, what a sheet leaves blank is worked out the same way, with no dice; whatever the sheet has written always wins.",
  ),
];
