export const SHEET_PROBLEMS = {
  'proposal-gone': [
    'Esa propuesta ya se ha respondido, cambiado o retirado.',
    'That proposal has been answered, changed or withdrawn.',
  ],
  'is-a-character': [
    'Es un personaje. Ábrelo en el grupo de una campaña, o desde el enlace de la mesa.',
    "This is a character. Open it in a campaign's party, or from the table's link.",
  ],
  'not-a-character': [
    'No es el archivo de un personaje. Elige uno descargado desde una ficha.',
    "This is not a character's file. Choose one that was downloaded from a sheet.",
  ],
  'character-other-game': [
    'El personaje es de {theirs}, y aquí se juega a {ours}. Elige uno del mismo juego.',
    'The character is for {theirs}, and the game here is {ours}. Choose one of the same game.',
  ],
  'unknown-ruleset': [
    '«{id}» no es un juego conocido. Usa uno de estos: {values}.',
    '"{id}" is not a known game. Use one of: {values}.',
  ],
  'missing-ruleset': [
    'Falta «`ruleset`». Añádelo con uno de estos: {values}.',
    '"`ruleset`" is missing. Add it, with one of: {values}.',
  ],
  'no-combatants': ['No hay combatientes. Añade al menos uno.', 'There are no combatants. Add at least one.'],
  'too-many-combatants': [
    'Hay demasiados combatientes. El máximo es {max}, copias incluidas.',
    'There are too many combatants. The most is {max}, copies included.',
  ],
  'name-missing': [
    'Falta el nombre. Pon «`name`» o «`id`».',
    'The name is missing. Give a "`name`" or an "`id`".',
  ],
  'id-twice': [
    'El identificador «{id}» ya está en uso. Cambia el nombre o el «`id`» de uno de los dos.',
    'The id "{id}" is already in use. Change the name or the "`id`" of one of the two.',
  ],
  'wounds-above-hp': [
    'Las heridas superan sus {max} puntos de vida. Redúcelas.',
    'The wounds exceed its {max} hit points. Lower them.',
  ],
  'cannot-hurt': [
    'El bando {team} no tiene forma de dañar a {name}.',
    'Team {team} has no way to hurt {name}.',
  ],
  'one-team': [
    'Solo hay un bando en pie, así que el combate termina nada más empezar.',
    'Only one team is standing, so the fight ends as soon as it starts.',
  ],
  'teams-alike': [
    '«{team}» y «{other}» son dos bandos, y lucharán entre sí. Si son uno, escríbelos igual.',
    '"{team}" and "{other}" are two teams, and will fight each other. If they are one, spell them alike.',
  ],
  'fixed-formula-syntax': [
    '«{value}» no vale como fórmula. Escribe una suma de números y características, sin dados, como 8 + velocidad/2.',
    '"{value}" is not a formula. Write a sum of numbers and statistics, with no dice, such as 8 + speed/2.',
  ],
  'unknown-statistic': [
    '«{value}» no son dados. Escribe una suma como 2d6+1, que puede llevar estas características: {values}.',
    '"{value}" is not dice. Write a sum such as 2d6+1, which may name these statistics: {values}.',
  ],
  'missing-statistic': [
    'La fórmula {formula} necesita «{key}», que esta ficha no tiene. Añádelo, o cambia la fórmula.',
    'The formula {formula} needs "{key}", which this sheet lacks. Add it, or change the formula.',
  ],
  'missing-looped': [
    '{keys|La fórmula de|Las fórmulas de} {keys} {keys|se necesita a sí misma|se necesitan entre sí}. Corrige «fórmulas», o escribe el valor en la ficha.',
    '{keys|The formula for|The formulas for} {keys} {keys|needs itself|need each other}. Correct "`formulas`", or write the value on the sheet.',
  ],
  'missing-in-range': [
    'La fórmula {formula} da {value} para «{key}», que va de {min} a {max}. Cámbiala, o escribe el valor en la ficha.',
    'The formula {formula} gives {value} for "{key}", which runs from {min} to {max}. Change it, or write the value on the sheet.',
  ],
  'not-on-the-dice': [
    'El ataque se tira con {dice}. Escribe un total de {min} a {max}.',
    'An attack is rolled on {dice}. Write a total from {min} to {max}.',
  ],
  'fumble-meets-critical': [
    'Una tirada no puede ser pifia y crítico. Escribe menos de {min}.',
    'A roll cannot be both a fumble and a critical. Write less than {min}.',
  ],
  'critical-off': [
    'El crítico tiene multiplicador, pero no dice desde qué total, así que no habrá críticos.',
    'The critical has a multiplier but no "`critical.from`", so there will be no criticals.',
  ],
  'stun-above-max': [
    'No puede haber perdido más aturdimiento del que tiene. Escribe {max} como mucho.',
    'It cannot have lost more stun than it has. Write at most {max}.',
  ],
} as const;
