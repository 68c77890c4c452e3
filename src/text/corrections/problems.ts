export const CORRECTION_PROBLEMS = {
  'unknown-roll': [
    'No hay ninguna tirada {id} que se pueda corregir. Elige una del registro.',
    'There is no roll {id} that can be corrected. Choose one from the log.',
  ],
  'unknown-event': [
    'El registro no tiene esa línea. Elige otra.',
    'The log has no such line. Choose another.',
  ],
  'stale-log': [
    'El combate ha cambiado desde que elegiste esa línea. Elígela de nuevo en el registro.',
    'The fight has changed since you chose that line. Choose it again from the log.',
  ],
  'nothing-after': [
    'El combate ya está en ese punto. Elige una línea anterior.',
    'The fight is at that point already. Choose an earlier line.',
  ],
  'no-longer-asked': ['Ya no llega a decidirlo.', 'It no longer comes to that.'],
  'nothing-to-undo': ['No hay nada que deshacer.', 'There is nothing to undo.'],
  'nothing-to-redo': ['No hay nada que rehacer.', 'There is nothing to redo.'],
} as const;
