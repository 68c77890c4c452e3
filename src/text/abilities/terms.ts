export const ABILITY_TERMS = {
  keys: {
    abilities: ['Capacidades', 'Abilities', 'poderes', 'objetos', 'hechizos', 'conjuros', 'items', 'spells'],
    ability: ['Capacidad', 'Ability', 'objeto', 'hechizo', 'conjuro'],
    heals: ['Curación', 'Heals', 'cura', 'sana', 'healing'],
    cures: ['Quita', 'Cures', 'remedia', 'elimina'],
    sure: ['Infalible', 'Sure', 'segura', 'seguro', 'sin tirada'],
    uses: ['Usos', 'Uses'],
    used: ['Usos gastados', 'Uses spent', 'usados', 'usadas'],
    refills: ['Se repone', 'Refills', 'repone', 'se recupera'],
  },
  values: {
    healing: ['Curación', 'Healing', 'cura', 'heal', 'heals'],
  },
  orders: {
    use: ['Usar', 'Use', 'usa'],
  },
  help: {
    cures: ['El estado que quita.', 'The condition that it ends.'],
    sure: [
      'No se tira para acertar, y no se puede parar.',
      'It needs no roll to hit, and cannot be parried.',
    ],
    uses: ['En blanco, sin fin.', 'Blank: no end.'],
    used: ['Los que le faltan al empezar.', 'Those gone at the start.'],
    refills: ['Un descanso le devuelve sus usos.', 'A rest restores its uses.'],
  },
} as const;
