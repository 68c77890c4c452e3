export const LAB_PROBLEMS = {
  'unknown-subject': [
    '«{value}» no está en este encuentro. Escribe QUIÉN.CAMPO, donde QUIÉN es uno de estos: {values}.',
    '"{value}" is not in this encounter. Write WHO.FIELD, where WHO is one of: {values}.',
  ],
  'unknown-knob': [
    'No se puede variar «{value}». Tras «{who}.» va uno de estos: {values}.',
    '"{value}" cannot be varied. After "{who}." comes one of: {values}.',
  ],
  'bad-range': [
    '«{value}» no es un intervalo. Escribe 1..6, o 10..40:5 para ir de 5 en 5.',
    '"{value}" is not a range. Write 1..6, or 10..40:5 to go in steps of 5.',
  ],
  'too-many-values': [
    'Son más de {max} valores. Acorta el intervalo o alarga el paso, como en 10..4000:50.',
    'That is more than {max} values. Narrow the range or lengthen its step, as in 10..4000:50.',
  ],
  'values-needed': ['Di qué valores de {vary} hay que probar.', 'Say which values of {vary} to try.'],
  'knob-gone': [
    'Lo que se varió ya no está en el encuentro. Vuelve a calcular.',
    'What was varied is no longer in the encounter. Run it again.',
  ],
  'fewer-than-unique': [
    'Ese bando tiene {least} combatientes únicos, que no se quitan. Prueba con {least} o más.',
    'That team has {least} unique combatants, who are not sent away. Try {least} or more.',
  ],
  'no-opposition': [
    'Todos los bandos son de los jugadores, y Asalto no cambia a sus personajes. Di qué hay que variar.',
    "Every team is the players', and Asalto does not change their characters. Say what to vary.",
  ],
  'out-needs-apply': [
    'Di qué valor hay que aplicar: añade --apply con el de una fila.',
    'Say which value to apply: add --apply with that of a row.',
  ],
  'nothing-to-advise': [
    'Se espera una tirada, no una decisión. Tira primero y pide consejo después.',
    'A roll is awaited, not a decision. Roll first, then ask for advice.',
  ],
  'replay-needs-seed': [
    'Para repetir un combate hace falta la semilla de su simulación: añade --seed.',
    'Replaying a fight takes the seed of its simulation: add --seed.',
  ],
  'replay-needs-encounter': [
    'Solo se repiten los combates de un encuentro, no los de una partida guardada.',
    'Only the fights of an encounter can be replayed, not those of a save.',
  ],
  'save-needs-replay': [
    'Di qué combate hay que guardar: añade --replay con su número.',
    'Say which fight to save: add --replay with its number.',
  ],
  'story-needs-save': [
    'Esto es un encuentro, y la crónica es de una partida guardada. Juega una con «asalto play».',
    'This is an encounter, and only a saved fight has a story. Play one with "asalto play".',
  ],
  'advice-needs-save': [
    'Esto es un encuentro, y el consejo es para una partida guardada. Empieza una con «asalto play».',
    'This is an encounter, and advice is for a saved fight. Start one with "asalto play".',
  ],
} as const;
