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
  'browser-full': [
    'El navegador no tiene sitio para guardar esto, así que no ha cambiado nada. Libera espacio en el dispositivo y repítelo, o descarga una copia de seguridad en Inicio y restáurala en otro navegador.',
    'The browser has no room to store this, so nothing has changed. Free some space on the device and try again, or download a backup from Home and restore it in another browser.',
  ],
  'browser-refuses': [
    'El navegador no deja que Asalto guarde nada ({reason}), y Asalto no juega lo que no puede guardar. Ábrelo en una ventana que no sea privada, permite que guarde datos y recarga la página.',
    'The browser does not let Asalto store anything ({reason}), and Asalto plays nothing that it cannot store. Open it in a window that is not private, allow it to keep data, and reload the page.',
  ],
  'browser-data-too-new': [
    'Los datos de este navegador son de un Asalto más nuevo, y no se han tocado. Ábrelos con esa versión.',
    'The data in this browser is from a newer Asalto, and has been left as it is. Open it with that version.',
  ],
  'other-window': [
    'Otra ventana de Asalto tiene la mesa, así que aquí no ha cambiado nada. Sigue en ella, o recarga esta.',
    'Another window of Asalto has the table, so nothing has changed here. Go on in that one, or reload this one.',
  ],
  'no-master-window': [
    'Esta pantalla sigue a la ventana del máster, en este mismo navegador, y no la encuentra. Ábrela desde «Invitar a los jugadores».',
    'This screen follows the game master\'s window, in this same browser, and cannot find it. Open it from "Invite the players".',
  ],
} as const satisfies Phrases;

declare module '../schema/problem.js' {
  interface SharedProblems extends CodesOf<typeof PAGE_PROBLEMS> {}
}
