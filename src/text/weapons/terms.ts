export const WEAPON_TERMS = {
  keys: {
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
    weapons: ['Armas', 'Weapons', 'arma', 'weapon'],
    weapon: ['Arma', 'Weapon'],
    kind: ['Tipo', 'Kind', 'clase', 'type'],
    damage: ['Daño', 'Damage'],
    range: ['Alcance', 'Range'],
  },
  values: {
    stunned: ['Sin sentido', 'Knocked out'],
    melee: ['Cuerpo a cuerpo', 'Melee', 'cac'],
    ranged: ['A distancia', 'Ranged', 'distancia'],
    unarmed: ['Sin armas', 'Unarmed', 'desarmado'],
  },
  orders: {
    reload: ['Recargar', 'Reload', 'recarga'],
  },
  rulings: {
    ammo: ['Cambiar la munición', 'Set ammunition', 'munición'],
  },
  help: {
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
} as const;
