import type { Phrases } from './language.js';

export const TERMINAL_PROBLEMS: Phrases = {
  'needs-terminal': [
    '«play» pregunta por menús y necesita una terminal. Sin ella, usa «run», o juega por mensajes (mira «asalto --help»).',
    '"play" asks by menus and needs a terminal. Without one, use "run", or play by post (see "asalto --help").',
  ],
};
