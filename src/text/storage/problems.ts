export const STORAGE_PROBLEMS = {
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
  'not-saved': [
    'El máster no puede guardar el combate ahora mismo, así que no ha cambiado nada. Avísale.',
    'The game master cannot store the fight just now, so nothing has changed. Let them know.',
  ],
  'not-found': ['Eso no existe, o se ha borrado.', 'That does not exist, or has been deleted.'],
  'not-a-backup': [
    'Eso no es una copia de seguridad de Asalto. Elige el archivo que descargaste como copia.',
    'That is not an Asalto backup. Choose the file that you downloaded as one.',
  ],
  'backup-incomplete': [
    'Esta copia de seguridad está cortada o dañada, y no se ha restaurado nada. Descárgala o cópiala otra vez, o usa una anterior.',
    'This backup is cut short or damaged, and nothing has been restored. Download or copy it again, or use an earlier one.',
  ],
  'backup-part-damaged': [
    'En esta copia de seguridad está dañado «{name}», y no se ha restaurado nada. Usa otra copia; o descomprime esta, quita ese archivo y comprímela otra vez para restaurar lo demás.',
    '"{name}" is damaged in this backup, and nothing has been restored. Use another backup; or unpack this one, take that file out and zip it again to restore the rest.',
  ],
  'backup-unpacked': [
    'Eso es solo el índice de una copia de seguridad descomprimida. Elige su archivo .zip, o comprime en zip toda la carpeta «asalto-backup» y elige ese.',
    'That is only the index of an unpacked backup. Choose its .zip file, or zip the whole "asalto-backup" folder and choose that.',
  ],
  'several-backups': [
    'Ese zip contiene más de una copia de seguridad. Comprime cada carpeta por separado, y restáuralas una a una.',
    'That zip holds more than one backup. Zip each folder by itself, and restore them one at a time.',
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
  'table-open': [
    'La mesa está abierta con estos datos. Usa la copia de seguridad de su página de inicio, o ciérrala y repite.',
    'The table is open on this data. Use the backup on its home page, or close it and try again.',
  ],
  'no-data': [
    'Aquí no hay datos de Asalto. Indica su carpeta con --data.',
    'There is no Asalto data here. Name its folder with --data.',
  ],
} as const;
