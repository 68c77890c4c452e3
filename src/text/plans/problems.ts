/** Why a plan stops, besides its order being refused or wasted, and why one is not taken. */
export const PLAN_PROBLEMS = {
  'plan-hurt': ['Ha recibido daño desde que se hizo el plan.', 'Hurt since the plan was made.'],
  'plan-attacked': ['Ahora le ataca {target}.', 'Now under attack by {target}.'],
  'plan-new-enemy': ['Ha aparecido un enemigo: {target}.', 'An enemy has come into sight: {target}.'],
  'plan-target-unseen': ['{target} no está a la vista de su bando.', "{target} is out of the team's sight."],
  'plan-arrived': ['Ya está allí, o no puede acercarse más.', 'Already there, or as near as it can get.'],
  'plan-undone': ['El máster ha deshecho su última orden.', 'The game master has undone the last order.'],
  'plan-overtaken': [
    'Al corregir o rehacer el combate se ha dado otra orden en su nombre.',
    'A correction or a redo has given another order in its name.',
  ],
  'plan-paused': ['El máster ha puesto el combate en pausa.', 'The game master has paused the fight.'],
  'stale-plan': [
    'Entretanto se ha dado o deshecho una orden suya. Mira cómo está el combate y haz el plan de nuevo.',
    'One of its orders has been given or undone meanwhile. See how the fight stands and plan again.',
  ],
  'plan-for-tactic': [
    'Ahora lo lleva Asalto. Pide al máster que te lo devuelva.',
    'Asalto plays it now. Ask the game master to hand it back to you.',
  ],
  'no-last-order': [
    '{target} aún no ha dado ninguna orden que repetir. Escribe la orden.',
    '{target} has given no order to repeat yet. Write the order out.',
  ],
  'round-line': [
    'Escribe en cada línea un nombre, dos puntos y sus órdenes: «Ana: atacar orco 1; recargar».',
    'On each line write a name, a colon and its orders: "Ana: attack orc 1; reload".',
  ],
  'no-such-order': [
    '«{value}» no se entiende como orden. Empieza por lo que hace: atacar, mover, recargar, pasar, otra cosa…',
    '"{value}" does not read as an order. Start with what it does: attack, move, reload, pass, something else…',
  ],
  'only-a-question': [
    'Es una pregunta. Si vale como orden, quita la interrogación.',
    'This is a question. If it stands as an order, take the question mark out.',
  ],
  'words-left-over': [
    '«{value}» no encaja en esa orden. Quítalo, o dale una orden propia tras un punto y coma.',
    '"{value}" does not fit that order. Take it out, or give it an order of its own after a semicolon.',
  ],
  'which-combatant': [
    '«{id}» puede ser más de uno. Di cuál: {values}.',
    '"{id}" could be more than one. Say which: {values}.',
  ],
  'which-target': ['No dice contra quién. Añade su nombre.', 'It does not say against whom. Add the name.'],
  'which-weapon': ['Di con qué arma. {by} tiene: {values}.', 'Say with which weapon. {by} has: {values}.'],
  'which-door': ['Di qué puerta: {values}.', 'Say which door: {values}.'],
  'planned-twice': [
    '{target} aparece dos veces. Junta sus órdenes en un solo plan.',
    '{target} is there twice. Put its orders together in one plan.',
  ],
} as const;
