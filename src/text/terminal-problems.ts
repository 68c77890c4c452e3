import type { CodesOf, Phrases } from './language.js';

export const TERMINAL_PROBLEMS = {
  'needs-terminal': [
    '«play» pregunta por menús y necesita una terminal. Sin ella, usa «run», o juega por mensajes (mira «asalto --help»).',
    '"play" asks by menus and needs a terminal. Without one, use "run", or play by post (see "asalto --help").',
  ],
  'save-changed': [
    'Otro comando ha cambiado la partida entretanto, así que esto no se ha guardado. Mira cómo está ahora, y repítelo si hace falta.',
    'Another command has changed the save meanwhile, so this has not been stored. See how it stands now, and repeat it if need be.',
  ],
  'output-unwritable': [
    'No se ha podido escribir la salida ({reason}). Libera espacio o envíala a otro sitio.',
    'The output could not be written ({reason}). Free some space, or send it elsewhere.',
  ],
} as const satisfies Phrases;

declare module '../schema/problem.js' {
  interface SharedProblems extends CodesOf<typeof TERMINAL_PROBLEMS> {}
}
