import type { Terms } from '../game-text.js';

/** The words of the rules that a group can add, G3 to G9. */
export const GROUP_TERMS: Terms = {
  keys: {
    unarmedDamage: ['Daño sin armas', 'Unarmed damage', 'daño desarmado'],
    formulas: ['Fórmulas', 'Formulas'],
    formula: ['Fórmula', 'Formula'],
    critical: ['Crítico', 'Critical', 'críticos'],
    'critical.from': ['Desde', 'From'],
    multiplier: ['Multiplicador', 'Multiplier'],
    fumble: ['Pifia', 'Fumble', 'pifias'],
    upTo: ['Hasta', 'Up to'],
    'fumble.upTo': ['Hasta', 'Up to'],
    piercing: ['Perforación', 'Piercing', 'penetración', 'perforante', 'perfora'],
    ammo: ['Munición', 'Ammunition', 'cargador'],
    spare: ['Reserva', 'Spare', 'repuesto', 'munición de reserva'],
    spent: ['Disparos gastados', 'Shots spent', 'gastados', 'gastada', 'munición gastada'],
    shots: ['Disparos', 'Shots'],
    stuns: ['Aturde', 'Stuns', 'aturdidora'],
    stun: ['Aturdimiento', 'Stun', 'puntos de aturdimiento', 'stun points', 'ATU'],
    stunLost: ['Aturdimiento perdido', 'Stun lost'],
    blast: ['Explosión', 'Blast', 'radio', 'radius', 'área', 'radio de explosión'],
    also: ['También a', 'Also', 'también', 'además'],
  },
  values: { stunned: ['Sin sentido', 'Knocked out'] },
  orders: { reload: ['Recargar', 'Reload', 'recarga'] },
  rulings: { ammo: ['Cambiar la munición', 'Set ammunition', 'munición'] },
  help: {
    unarmedDamage: [
      'Lo que hace quien pelea con las manos. Puede sumar características de su ficha.',
      "What bare hands do. It may add statistics of the fighter's sheet.",
    ],
    formulas: [
      'Para lo que una ficha deje en blanco: números y características, sin dados, como 8 + velocidad/2. Cada término se redondea hacia abajo.',
      'For whatever a sheet leaves blank: numbers and statistics, with no dice, such as 8 + speed/2. Each term is rounded down.',
    ],
    critical: [
      'Si los dados del atacante suman eso o más, acierta y multiplica el daño. Con «Desde» en blanco no hay críticos.',
      'If the attacker\'s dice total that or more, it hits and multiplies the damage. With "From" blank there are no criticals.',
    ],
    fumble: [
      'Si los dados del atacante suman eso o menos, falla. En blanco no hay pifias.',
      "If the attacker's dice total that or less, it misses. Left blank, there are no fumbles.",
    ],
    piercing: ['Protección que ignora.', 'Protection that it ignores.'],
    ammo: ['Disparos por carga.', 'Shots when loaded.'],
    spare: ['Disparos para recargar. En blanco, sin fin.', 'Shots to reload with. Blank: no end.'],
    spent: ['Los que le faltan al empezar.', 'Those gone at the start.'],
    shots: [
      'Los que quedan en el arma. Todo en blanco la llena.',
      'Those left in the weapon. All blank fills it.',
    ],
    stuns: ['Puntos de aturdimiento, no de vida.', 'Stun points, not hit points.'],
    stun: ['En blanco, como sus puntos de vida.', 'Left blank, the same as its hit points.'],
    blast: ['Radio en metros.', 'Radius in metres.'],
  },
};
