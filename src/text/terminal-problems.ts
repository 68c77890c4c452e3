import type { CodesOf, Phrases } from './language.js';

export const TERMINAL_PROBLEMS = {
  'needs-terminal': [
    '«play» pregunta por menús y necesita una terminal. Sin ella, usa «run», o juega por mensajes (mira «asalto --help»).',
    '"play" asks by menus and needs a terminal. Without one, use "run", or play by post (see "asalto --help").',
  ],
} as const satisfies Phrases;

declare module '../engine/problem.js' {
  interface SharedProblems extends CodesOf<typeof TERMINAL_PROBLEMS> {}
}
