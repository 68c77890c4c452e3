export const ROSTER_PROBLEMS = {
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
  'roster-unknown-condition': [
    '«{value}» no es un estado del catálogo ({values}). Usa uno de esos, o pon sus números: «{value} (daño: 1d4, asaltos: 3)».',
    '"{value}" is no condition of the catalogue ({values}). Use one of those, or give its numbers: "{value} (damage: 1d4, rounds: 3)".',
  ],
  'roster-now-ranged': [
    'Con alcance, esta arma pasa a ser a distancia. Si es cuerpo a cuerpo, deja su alcance en blanco.',
    'With a range, this becomes a ranged weapon. If it is for melee, leave its range blank.',
  ],
  'roster-garbled-heading': [
    'Los acentos de este encabezado han llegado mal. Guarda la hoja como «CSV UTF-8», o como xlsx.',
    'The accents of this heading are garbled. Save the sheet as "CSV UTF-8", or as xlsx.',
  ],
  'roster-hidden': [
    'Está oculta en la hoja, pero se importa. Bórrala si sobra.',
    'It is hidden in the sheet, but is imported. Delete it if it is not wanted.',
  ],
  'roster-merged-name': [
    'Este nombre ocupa varias filas. Deja una por combatiente; una segunda arma va en «Arma 2».',
    'This name spans several rows. Keep one for each combatant; a second weapon goes under "Weapon 2".',
  ],
  'roster-other-table': [
    'Esta tabla no tiene columna de nombres y no se importa.',
    'This table has no column of names, and is not imported.',
  ],
  'roster-renamed': [
    'Este nombre ya está en otra fila, así que entra como «{name}».',
    'Another row has this name, so it comes in as "{name}".',
  ],
  'roster-team-given': [
    'No dice su bando, así que va a «{team}».',
    'It names no team, so it joins "{team}".',
  ],
  'roster-nothing-ridden': [
    'Esta fila no dice de qué son estos puntos de vida. Nómbralo, o vacía la celda.',
    'This row does not say what these hit points belong to. Name it, or empty the cell.',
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
  'roster-no-shots': [
    'Un 0 puede querer decir que está vacía o que no gasta munición. Si no gasta, deja la celda en blanco; si está vacía, pon aquí cuántos disparos le caben, y los mismos en «{key}».',
    'A 0 may mean that it is empty, or that it uses no ammunition. If it uses none, leave the cell blank; if it is empty, give here the shots that it holds, and as many under "{key}".',
  ],
  'roster-date': [
    'La hoja de cálculo lo ha convertido en una fecha. Da formato de texto a la celda y escríbelo de nuevo.',
    'The spreadsheet has turned this into a date. Format the cell as text and type it again.',
  ],
  'roster-skill': [
    'A «{value}» le falta su nombre o su valor. Escribe las habilidades así: Trepar 5, Sigilo 3.',
    '"{value}" lacks its name or its value. Write skills like this: Climb 5, Stealth 3.',
  ],
  'roster-formula': [
    'La fórmula no tiene resultado ({value}). Corrígela y guarda de nuevo, o escribe el valor.',
    'The formula has no result ({value}). Mend it and save again, or type the value.',
  ],
  'is-a-gear-list': [
    'Es una lista de equipo, no de combatientes. Impórtala en el catálogo de una campaña, o con «Abrir un archivo» en la página de inicio.',
    'This is a list of gear, not of combatants. Import it in a campaign\'s catalogue, or with "Open a file" on the home page.',
  ],
  'gear-list-empty': [
    'No hay nada bajo los encabezados. Añade una fila por objeto.',
    'There is nothing under the headings. Add a row for each item.',
  ],
  'template-is-csv': [
    'La plantilla es un CSV, que Excel abre. Dale un nombre acabado en .csv.',
    'The template is CSV, which Excel opens. Give it a name that ends in .csv.',
  ],
} as const;
