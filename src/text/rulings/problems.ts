export const RULING_PROBLEMS = {
  'unknown-ruling': [
    '«{id}» no es una decisión del máster en este juego.',
    '"{id}" is not a ruling in this game.',
  ],
  'nobody-chosen': ['Elige al menos a un combatiente.', 'Choose at least one combatant.'],
  'negative-amount': [
    'La cantidad no puede ser negativa. Para lo contrario, usa curar o dañar.',
    'The amount cannot be negative. For the opposite, use heal or damage.',
  ],
  'no-such-body': [
    '{target} no va en eso ({aim}). Apunta al personaje.',
    '{target} is not riding that ({aim}). Aim at the character.',
  ],
  'two-durations': [
    'Da un número de asaltos o el turno de alguien, no ambos.',
    "Give a number of rounds or someone's turn, not both.",
  ],
  'no-such-condition': ['{target} no tiene el estado «{name}».', '{target} has no condition "{name}".'],
  'no-adjustments': ['{target} no tiene modificadores pendientes.', '{target} has no modifiers waiting.'],
  'no-changes': [
    'No hay ningún cambio. Cambia al menos un dato.',
    'Nothing is changed. Change at least one field.',
  ],
  'not-hidden': ['{target} ya está a la vista.', '{target} is already in sight.'],
  'not-withdrawn': [
    '{target} no se ha retirado. A quien ha caído se le cura.',
    '{target} has not withdrawn. Heal one who has fallen.',
  ],
  'unknown-team': [
    'No existe ese bando. Hay estos: {values}.',
    'There is no such team. These are: {values}.',
  ],
  'fight-not-over': ['El combate no ha terminado.', 'The fight has not ended.'],
  'nobody-to-fight': [
    'No quedan dos bandos en pie. Cura o añade a alguien primero.',
    'There are not two teams standing. Heal or add someone first.',
  ],
  'ruling-awaited': [
    'Le toca decidir al máster. Cuando termine, la respuesta es «seguir».',
    'The game master must rule first. When that is done, the answer is "continue".',
  ],
} as const;
