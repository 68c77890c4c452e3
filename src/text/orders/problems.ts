export const ORDER_PROBLEMS = {
  'unknown-combatant': ['No hay ningún combatiente «{id}».', 'There is no combatant "{id}".'],
  'ambiguous-combatant': [
    'Hay varios «{id}». Usa el identificador de uno: {values}.',
    'There are several "{id}". Use the id of one: {values}.',
  ],
  'not-an-answer': [
    '«{do}» no responde a esta decisión. Valen: {values}.',
    '"{do}" does not answer this decision. These do: {values}.',
  ],
  'not-an-attack': [
    '«{do}» no tira para acertar. Usa uno de estos: {values}.',
    '"{do}" makes no roll to hit. Use one of: {values}.',
  ],
  'target-missing': ['Falta el objetivo. Indica «`target`».', 'The target is missing. Give a "`target`".'],
  'target-self': [
    'No puede ser su propio objetivo. Elige a otro.',
    'It cannot be its own target. Choose another.',
  ],
  helpless: ['No puede actuar.', 'It cannot act.'],
  'target-out': ['{target} ya no está en combate.', '{target} is no longer in the fight.'],
  'target-hidden': [
    '{target} está fuera de la vista y quedan otros enemigos en pie.',
    '{target} is hidden, and other enemies are standing.',
  ],
  'too-far': [
    '{target} está a {distance} m, y el alcance es de {limit} m.',
    '{target} is {distance} m away, and the limit is {limit} m.',
  ],
  'ruled-miss': ['El máster decide que falla.', 'The game master rules it a miss.'],
  'distance-in-melee': [
    '«`distance`» solo sirve para disparar. Quítala, o usa un arma a distancia.',
    '"`distance`" is only for a shot. Remove it, or use a ranged weapon.',
  ],
  'two-destinations': [
    'Hay dos destinos. Usa «`toward`» o un punto, no ambos.',
    'There are two destinations. Use "`toward`" or a place, not both.',
  ],
  'within-needs-toward': [
    '«`within`» acompaña a «`toward`». Añade «`toward`» o quítalo.',
    '"`within`" goes with "`toward`". Add "`toward`", or remove it.',
  ],
  'destination-missing': [
    'Falta el destino. Indica adónde va.',
    'The destination is missing. Say where it goes.',
  ],
  'move-too-long': [
    'Son {distance} m, y solo puede moverse {limit} m. Elige un punto más cercano.',
    'That is {distance} m, and it can move only {limit} m. Choose a nearer place.',
  ],
  'impossible-total': [
    'Con {dice} sale un entero de {min} a {max}. Escribe la suma de los dados, sin modificadores.',
    '{dice} shows a whole number from {min} to {max}. Give the sum of the dice alone, without modifiers.',
  ],
  'roll-awaited': [
    'Se espera una tirada. Escribe lo que suman los dados.',
    'A roll is awaited. Give what the dice add up to.',
  ],
  'stale-decision': [
    'Esa decisión ya no está pendiente. Mira cómo está el combate y responde de nuevo.',
    'That decision is no longer awaited. See how the fight stands and answer again.',
  ],
  'door-already': ['La puerta ya estaba así.', 'The door was that way already.'],
  'fight-over': ['El combate ha terminado.', 'The fight is over.'],
} as const;
