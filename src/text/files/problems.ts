export const FILE_PROBLEMS = {
  'file-not-found': [
    'No existe ese archivo ni un ejemplo con ese nombre. Revisa la ruta; «asalto examples» lista los ejemplos.',
    'There is no such file, nor an example of that name. Check the path; "asalto examples" lists the examples.',
  ],
  'file-unreadable': [
    'No se puede leer ({reason}). Comprueba la ruta, que es un archivo y que tienes permiso.',
    'It cannot be read ({reason}). Check the path, that it is a file, and that you may read it.',
  ],
  'file-unwritable': [
    'No se puede escribir ({reason}). Comprueba la carpeta, el permiso y el espacio libre.',
    'It cannot be written ({reason}). Check the folder, your permission and the free space.',
  ],
  'file-too-large': [
    'Pasa de {max} MB. Divídelo, o usa «count» para las copias.',
    'It is over {max} MB. Split it, or use "count" for copies.',
  ],
  'file-empty': [
    'Está vacío. Un encuentro necesita «ruleset» y «combatants».',
    'It is empty. An encounter needs "ruleset" and "combatants".',
  ],
  'file-binary': [
    'No es un archivo de texto. Guárdalo como YAML o JSON en texto plano.',
    'It is not a text file. Save it as plain-text YAML or JSON.',
  ],
  'garbled-accents': [
    'Los acentos de «{value}» parecen haber llegado mal. Si es así, guarda el archivo como UTF-8 (en una hoja de cálculo, «CSV UTF-8»), o corrige el nombre.',
    'The accents of "{value}" look garbled. If they are, save the file as UTF-8 (in a spreadsheet, "CSV UTF-8"), or mend the name.',
  ],
  'yaml-syntax': [
    'No se entiende como YAML o JSON. Revisa aquí la sangría, los dos puntos, las comas y que se cierren comillas, corchetes y llaves.',
    'This cannot be read as YAML or JSON. Check the indentation, colons and commas here, and that quotes, brackets and braces are closed.',
  ],
  'yaml-colon': [
    'Hay dos puntos dentro de un valor. Pon ese valor entre comillas.',
    'There is a colon inside a value. Put that value in quotes.',
  ],
  'yaml-space': [
    'Falta un espacio tras los dos puntos. Añádelo.',
    'A space is missing after the colon. Add it.',
  ],
  'yaml-tab': ['La sangría lleva un tabulador. Usa espacios.', 'The indentation has a tab. Use spaces.'],
  'yaml-documents': [
    'Hay más de un documento. Deja un solo encuentro, sin «---» en medio.',
    'There is more than one document. Keep one encounter, with no "---" in the middle.',
  ],
  'yaml-too-deep': [
    'Hay demasiados niveles anidados (máximo {max}). Revisa los corchetes y los alias.',
    'It is nested too deeply (at most {max} levels). Check the brackets and aliases.',
  ],
  'yaml-too-big': [
    'Los alias lo hacen crecer sin medida. Usa «count» para las copias.',
    'Its aliases make it grow beyond measure. Use "count" for copies.',
  ],
  'yaml-alias': [
    'El alias «*{id}» no está definido. Pon antes «&{id}», o escribe el valor entre comillas.',
    'The alias "*{id}" is not defined. Put "&{id}" before it, or quote the value.',
  ],
  'format-too-new': [
    'Es del formato {found}, y esta versión de Asalto conoce hasta el {known}. Actualiza Asalto.',
    'It is in format {found}, and this version of Asalto knows up to {known}. Update Asalto.',
  ],
  'save-damaged': [
    'La partida guardada está dañada o incompleta. Abre otra copia; esta no se ha tocado.',
    'The save is damaged or incomplete. Open another copy; this one was left untouched.',
  ],
  'is-a-save': [
    'Es una partida guardada, no un encuentro. Continúala con «asalto play».',
    'This is a save, not an encounter. Continue it with "asalto play".',
  ],
  'is-a-backup': [
    'Es una copia de seguridad. Restáurala con «asalto restore», o con «Copia de seguridad» en la página de inicio.',
    'This is a backup. Restore it with "asalto restore", or with "Backup" on the home page.',
  ],
  'is-a-roster': [
    'Parece una hoja de cálculo, no un encuentro. Conviértela con «asalto import».',
    'This looks like a spreadsheet, not an encounter. Convert it with "asalto import".',
  ],
  'is-an-encounter': [
    'Ya es un encuentro, no una hoja de cálculo. Úsalo con «asalto run», o con «Abrir un archivo» en la página de inicio.',
    'This is already an encounter, not a spreadsheet. Use it with "asalto run", or with "Open a file" on the home page.',
  ],
  'file-exists': [
    'Ya existe, y no se ha tocado. Elige otro nombre, o añade --force para sustituirlo.',
    'It exists already, and was left untouched. Choose another name, or add --force to replace it.',
  ],
  'yaml-null': [
    'En YAML, {value} significa «nada». Si es un nombre, ponlo entre comillas: "{value}".',
    'In YAML, {value} means "nothing". If it is a name, put it in quotes: "{value}".',
  ],
} as const;
