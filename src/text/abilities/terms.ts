export const ABILITY_TERMS = {
  keys: {
    abilities: ['Capacidades', 'Abilities', 'poderes', 'objetos', 'hechizos', 'conjuros', 'items', 'spells'],
    ability: ['Capacidad', 'Ability', 'objeto', 'hechizo', 'conjuro'],
    heals: ['Curación', 'Heals', 'cura', 'sana', 'healing'],
    cures: ['Quita', 'Cures', 'remedia', 'elimina'],
    sure: ['Infalible', 'Sure', 'segura', 'seguro', 'sin tirada'],
    uses: ['Usos', 'Uses'],
    used: ['Usos gastados', 'Uses spent', 'usados', 'usadas'],
    left: ['Usos que quedan', 'Uses left', 'quedan'],
    refills: ['Se repone', 'Refills', 'repone', 'se recupera'],
  },
  values: {
    healing: ['Curación', 'Healing', 'cura', 'heal', 'heals'],
    'field-medkit': ['Botiquín de campaña', 'Field medkit'],
    'nanite-patch': ['Parche de nanitos', 'Nanite patch'],
    antivenom: ['Contraveneno', 'Antivenom'],
    'combat-stim': ['Estimulante de combate', 'Combat stim'],
    'sleep-dart': ['Dardo somnífero', 'Sleep dart'],
    'fire-flask': ['Frasco incendiario', 'Fire flask'],
    'healing-draught': ['Elixir curativo', 'Healing draught'],
    'healing-hands': ['Manos sanadoras', 'Healing hands'],
    'rallying-cry': ['Arenga', 'Rallying cry'],
    'sleep-charm': ['Ensalmo de sueño', 'Sleep charm'],
    'flame-burst': ['Estallido de llamas', 'Flame burst'],
  },
  orders: {
    use: ['Usar', 'Use', 'usa'],
  },
  rulings: {
    uses: ['Cambiar los usos', 'Set uses left', 'usos'],
  },
  help: {
    cures: ['El estado que quita.', 'The condition that it ends.'],
    sure: [
      'No se tira para acertar, y no hay defensa posible.',
      'It needs no roll to hit, and nothing can stop it.',
    ],
    uses: ['En blanco, los del catálogo, o sin fin.', "Blank: the catalogue's, or no end."],
    used: ['Los que le faltan al empezar.', 'Those gone at the start.'],
    left: ['En blanco, todos.', 'Blank: all of them.'],
    refills: ['Un descanso le devuelve sus usos.', 'A rest restores its uses.'],
  },
} as const;
