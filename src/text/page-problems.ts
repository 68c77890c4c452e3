import type { Phrases } from './language.js';

export const PAGE_PROBLEMS: Phrases = {
  'server-unreachable': [
    'No hay conexión con Asalto. Comprueba que sigue abierto en su terminal, y vuelve a intentarlo.',
    'Asalto cannot be reached. Check that it is still running in its terminal, and try again.',
  ],
  'page-fault': [
    'Fallo de Asalto, no tuyo: {reason}. Recarga la página.',
    "Asalto's fault, not yours: {reason}. Reload the page.",
  ],
};
