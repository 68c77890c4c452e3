import type { CodesOf, Phrases } from './language.js';

export const SERVER_PROBLEMS = {
  'port-busy': [
    'El puerto {port} está ocupado. Cierra el programa que lo usa, o elige otro con --port (0 toma uno libre).',
    'Port {port} is busy. Close the program that uses it, or choose another with --port (0 takes any free one).',
  ],
  'port-refused': [
    'No se puede usar el puerto {port} ({reason}). Elige otro con --port.',
    'Port {port} cannot be used ({reason}). Choose another with --port.',
  ],
  'bad-public-url': [
    'Escribe una dirección completa y sin ruta, como https://mesa.example.org.',
    'Write a whole address with no path, such as https://table.example.org.',
  ],
  'no-database-driver': [
    'La base de datos de la mesa no se carga en {system}. En Windows con Arm, instala la versión x64 de Node.js (https://nodejs.org) y borra la carpeta node_modules; en otro sistema, reinstala Asalto.',
    "The table's database does not load on {system}. On Windows on Arm, install the x64 version of Node.js (https://nodejs.org) and delete the node_modules folder; on another system, install Asalto again.",
  ],
  'data-in-use': [
    'Ya hay un Asalto abierto con {file}. Ciérralo, elige otra carpeta con --data, o usa ese: {link}',
    'An Asalto is already running on {file}. Close it, choose another folder with --data, or use that one: {link}',
  ],
  'data-unwritable': [
    'No se puede escribir en {file} ({reason}), así que no ha cambiado nada. Libera espacio o revisa los permisos, y repítelo.',
    '{file} cannot be written ({reason}), so nothing has changed. Free some space or check the permissions, and try again.',
  ],
  'database-damaged': [
    '{file} está dañado o no es de Asalto, y no se ha tocado. Apártalo y restaura una copia de seguridad, o elige otra carpeta con --data.',
    "{file} is damaged or is not Asalto's, and has been left as it is. Move it aside and restore a backup, or choose another folder with --data.",
  ],
  'database-too-new': [
    '{file} es de un Asalto más nuevo (esquema {found}; este conoce el {known}), y no se ha tocado. Actualiza Asalto, o elige otra carpeta con --data.',
    '{file} is from a newer Asalto (schema {found}; this one knows {known}), and has been left as it is. Update Asalto, or choose another folder with --data.',
  ],
  'fight-damaged': [
    'Este combate está dañado y no se puede abrir; los demás no se ven afectados. Recupéralo de una copia de seguridad.',
    'This fight is damaged and cannot be opened; the others are not affected. Restore it from a backup.',
  ],
  'page-missing': [
    'Falta la página de la mesa. Ejecuta «npm run build».',
    'The table\'s page is missing. Run "npm run build".',
  ],
  'bad-token': [
    'Este enlace no vale, o ha sido retirado. Pide otro al máster; si el máster eres tú, usa el que Asalto muestra al arrancar.',
    'This link is not valid, or has been revoked. Ask the game master for another; if that is you, use the one that Asalto prints when it starts.',
  ],
  'not-allowed': [
    'Este enlace no permite hacer eso. Pídeselo al máster.',
    'This link does not allow that. Ask the game master.',
  ],
  'not-your-decision': [
    'Ahora no te toca decidir, o ya se ha respondido.',
    'It is not your decision now, or it has been answered already.',
  ],
  withheld: ['El máster sabe por qué no puede ser.', 'The game master knows why it cannot be.'],
  'not-saved': [
    'El máster no puede guardar el combate ahora mismo, así que no ha cambiado nada. Avísale.',
    'The game master cannot store the fight just now, so nothing has changed. Let them know.',
  ],
  'not-at-the-machine': [
    'La red solo se abre y se cierra desde el ordenador en el que corre Asalto, y sin --public-url.',
    'The network is switched only at the computer that runs Asalto, and without --public-url.',
  ],
  'foreign-host': [
    'Este servidor no responde a ese nombre. Usa la dirección que imprimió, o dásela con --public-url.',
    'This server does not answer to that name. Use the address that it printed, or name yours with --public-url.',
  ],
  'foreign-origin': [
    'No se aceptan peticiones desde otros sitios. Detrás de un proxy, da su dirección con --public-url.',
    'Requests from other sites are refused. Behind a proxy, give its address with --public-url.',
  ],
  'too-fast': ['Demasiados intentos seguidos. Espera un momento.', 'Too many tries in a row. Wait a moment.'],
  'not-found': ['Eso no existe, o se ha borrado.', 'That does not exist, or has been deleted.'],
  'not-json': ['El contenido no es JSON válido.', 'The body is not valid JSON.'],
  'json-too-deep': [
    'El contenido anida más de {max} niveles.',
    'The body is nested more than {max} levels deep.',
  ],
  'body-too-large': ['El contenido pasa de {max} kB.', 'The body is over {max} kB.'],
  'bad-message': [
    'Un mensaje lleva «type»: «command», un número en «ref» y su «command».',
    'A message has "type": "command", a number in "ref" and its "command".',
  ],
  'not-a-backup': [
    'Eso no es una copia de seguridad de Asalto. Elige el archivo que descargaste como copia.',
    'That is not an Asalto backup. Choose the file that you downloaded as one.',
  ],
  'person-awaited': [
    'Esta decisión es de una persona: respóndela, o acepta la sugerencia.',
    "This decision is a person's: answer it, or accept the suggestion.",
  ],
  'seat-does-not-fit': [
    'No se sabe a quién lleva ese enlace en este combate. Elige sus combatientes («combatants»).',
    'It is not known whom that link plays in this fight. Choose its combatants ("combatants").',
  ],
  internal: [
    'Fallo de Asalto, no tuyo; no ha cambiado nada. La terminal del máster da los detalles.',
    "Asalto's fault, not yours; nothing has changed. The game master's terminal has the details.",
  ],
} as const satisfies Phrases;

declare module '../schema/problem.js' {
  interface SharedProblems extends CodesOf<typeof SERVER_PROBLEMS> {}
}
