import type { CodesOf, Phrases } from './language.js';

export const PAGE_PROBLEMS = {
  unconfirmed: [
    'La conexión se cortó antes de la confirmación. Cuando vuelva, mira en el registro si llegó.',
    'The connection dropped before this was confirmed. Once it is back, the log shows whether it arrived.',
  ],
  'server-unreachable': [
    'No hay conexión con Asalto. Comprueba la red y que sigue abierto en el ordenador del máster, y vuelve a intentarlo.',
    "Asalto cannot be reached. Check the network and that it is still running on the game master's computer, and try again.",
  ],
  'page-fault': [
    'Fallo de Asalto, no tuyo: {reason}. Recarga la página.',
    "Asalto's fault, not yours: {reason}. Reload the page.",
  ],
} as const satisfies Phrases;

declare module '../engine/problem.js' {
  interface SharedProblems extends CodesOf<typeof PAGE_PROBLEMS> {}
}
