import type { CodesOf, Phrases } from './language.js';

const ROSTERS = {
  'roster-too-large': [
    'Pasa de {max} MB. Guarda solo la hoja de los combatientes.',
    'It is over {max} MB. Save only the sheet with the combatants.',
  ],
  'roster-too-long': [
    'Hay más de {max} filas. Deja solo las de los combatientes.',
    'There are more than {max} rows. Keep only those of the combatants.',
  ],
  'roster-too-wide': [
    'Hay más de {max} columnas. Quita las que sobren.',
    'There are more than {max} columns. Remove the spare ones.',
  ],
  'workbook-too-large': [
    'El libro ocupa más de {max} MB al abrirlo, o tiene celdas muy lejanas. Copia los combatientes a un libro nuevo, o guárdalos como CSV.',
    'The workbook unpacks to over {max} MB, or has cells very far out. Copy the combatants to a new workbook, or save them as CSV.',
  ],
  'workbook-unreadable': [
    'No se puede leer como hoja de cálculo. Guárdala como xlsx sin contraseña, o como CSV.',
    'It cannot be read as a spreadsheet. Save it as xlsx with no password, or as CSV.',
  ],
  'roster-no-header': [
    'No hay una fila de encabezados. Pon encima de los datos «Nombre», «Bando» y los demás, como en la plantilla.',
    'There is no row of headings. Put "Name", "Team" and the rest above the data, as in the template.',
  ],
  'roster-no-sheet': [
    'El libro no tiene esa hoja. Tiene: {values}.',
    'The workbook has no such sheet. It has: {values}.',
  ],
  'roster-many-sheets': [
    'Varias hojas tienen combatientes: {values}. Elige una (en el terminal, con --sheet).',
    'Several sheets have combatants: {values}. Choose one (in the terminal, with --sheet).',
  ],
  'roster-quotes': [
    'Hay unas comillas sin cerrar o fuera de sitio. Ciérralas, o dóblalas si son parte del texto.',
    'A quotation mark is unclosed or out of place. Close it, or double it if it is part of the text.',
  ],
  'roster-unknown-column': [
    'Esta columna no se conoce y no se importa.',
    'This column is unknown, and is not imported.',
  ],
  'roster-untitled-column': [
    'Esta columna no tiene encabezado y no se importa.',
    'This column has no heading, and is not imported.',
  ],
  'roster-column-twice': [
    'Significa lo mismo que la columna «{title}». Deja una.',
    'It means the same as the column "{title}". Keep one.',
  ],
  'roster-column-missing': ['Falta la columna «{key}». Añádela.', 'The column "{key}" is missing. Add it.'],
  'roster-column-missing-or': [
    'Falta la columna «{key}». Añádela, o añade {keys}.',
    'The column "{key}" is missing. Add it, or add {keys}.',
  ],
  'roster-no-team': [
    'Falta la columna «Bando». Añádela, o di el bando de todos (en el terminal, con --team).',
    'The column "Team" is missing. Add it, or name the team of them all (in the terminal, with --team).',
  ],
  'roster-unknown-item': [
    '«{value}» no está en el catálogo ({values}). Usa uno de esos, o rellena sus demás columnas, como el daño.',
    '"{value}" is not in the catalogue ({values}). Use one of those, or fill in its other columns, such as its damage.',
  ],
  'roster-now-ranged': [
    'Con alcance, esta arma pasa a ser a distancia. Si es cuerpo a cuerpo, deja su alcance en blanco.',
    'With a range, this becomes a ranged weapon. If it is for melee, leave its range blank.',
  ],
  'roster-totals': ['Esta fila de totales no se importa.', 'This row of totals is not imported.'],
  'roster-empty-cell': ['Esta celda hace falta. Rellénala.', 'This cell is needed. Fill it in.'],
  'roster-stray-cell': [
    '«{value}» queda fuera de las columnas. Pon un encabezado, o entrecomilla el valor que lleve una coma o un punto y coma.',
    '"{value}" lies beyond the columns. Add a heading, or quote the value that has a comma or a semicolon.',
  ],
  'roster-given-twice': [
    'Otra columna de esta fila ya da este dato. Deja una.',
    'Another column of this row gives this already. Keep one.',
  ],
  'roster-name-and-numbers': [
    'Tiene a la vez un nombre del catálogo y números propios. Deja el nombre o los números.',
    "It has both a catalogue's name and numbers of its own. Keep the name or the numbers.",
  ],
  'roster-date': [
    'La hoja de cálculo lo ha convertido en una fecha. Da formato de texto a la celda y escríbelo de nuevo.',
    'The spreadsheet has turned this into a date. Format the cell as text and type it again.',
  ],
  'roster-formula': [
    'La fórmula no tiene resultado ({value}). Corrígela y guarda de nuevo, o escribe el valor.',
    'The formula has no result ({value}). Mend it and save again, or type the value.',
  ],
} as const satisfies Phrases;

const FILES = {
  'template-is-csv': [
    'La plantilla es un CSV, que Excel abre. Dale un nombre acabado en .csv.',
    'The template is CSV, which Excel opens. Give it a name that ends in .csv.',
  ],
  'file-exists': [
    'Ya existe, y no se ha tocado. Elige otro nombre, o añade --force para sustituirlo.',
    'It exists already, and was left untouched. Choose another name, or add --force to replace it.',
  ],
} as const satisfies Phrases;

const POSTS = {
  'not-a-save': [
    'No es una partida guardada. Empieza una con «asalto post start».',
    'This is not a save. Start one with "asalto post start".',
  ],
  'spare-word': [
    'Sobra «{value}». Escríbelo como clave=valor, y entre comillas si lleva espacios.',
    '"{value}" is one word too many. Write it as key=value, and in quotes if it has spaces.',
  ],
  'two-ranges': ['Usa --round o --new, no ambos.', 'Use --round or --new, not both.'],
  'table-open': [
    'La mesa está abierta con estos datos. Usa la copia de seguridad de su página de inicio, o ciérrala y repite.',
    'The table is open on this data. Use the backup on its home page, or close it and try again.',
  ],
  'no-data': [
    'Aquí no hay datos de Asalto. Indica su carpeta con --data.',
    'There is no Asalto data here. Name its folder with --data.',
  ],
} as const satisfies Phrases;

export const EXCHANGE_PROBLEMS = { ...ROSTERS, ...FILES, ...POSTS };

declare module '../engine/problem.js' {
  interface SharedProblems extends CodesOf<typeof EXCHANGE_PROBLEMS> {}
}
