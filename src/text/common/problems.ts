import type { CodesOf, Phrases } from '../language.js';

const FILES = {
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
} as const satisfies Phrases;

const FIELDS = {
  missing: ['Falta «{key}». Añádelo.', '"{key}" is missing. Add it.'],
  'missing-or': ['Falta «{key}». Añádelo, o da {keys}.', '"{key}" is missing. Add it, or give {keys}.'],
  'unknown-key': [
    'La clave «{key}» no vale aquí. Valen: {values}.',
    '"{key}" is not a key here. These are: {values}.',
  ],
  'misspelt-key': ['La clave «{key}» no vale aquí.', '"{key}" is not a key here.'],
  'key-twice': ['«{key}» aparece dos veces. Deja una.', '"{key}" appears twice. Keep one.'],
  'unknown-value': [
    '«{value}» no vale. Usa uno de estos: {values}.',
    '"{value}" is not valid. Use one of: {values}.',
  ],
  'unknown-item': [
    '«{value}» no está en el catálogo ({values}). Usa uno de esos, o escríbelo completo.',
    '"{value}" is not in the catalogue ({values}). Use one of those, or write it out in full.',
  ],
  'expected-number': [
    '«{value}» no es un número. Escribe uno entre {min} y {max}.',
    '"{value}" is not a number. Write one from {min} to {max}.',
  ],
  'expected-whole': [
    '«{value}» no es un número entero. Quita los decimales.',
    '"{value}" is not a whole number. Drop the decimals.',
  ],
  'ambiguous-number': [
    '«{value}» puede leerse con decimales o con miles. Escríbelo sin separador de miles ni ceros de más.',
    '"{value}" could be a decimal or thousands. Write it with no thousands separator or spare zeros.',
  ],
  'out-of-range': [
    '{value} se sale del intervalo. Escribe un número entre {min} y {max}.',
    '{value} is out of range. Write a number from {min} to {max}.',
  ],
  'expected-text': [
    'Aquí va un texto. Escríbelo, entre comillas si lleva signos.',
    'Text goes here. Write some, in quotes if it has symbols.',
  ],
  'text-too-long': [
    'El texto es demasiado largo. Déjalo en {max} caracteres.',
    'The text is too long. Keep it to {max} characters.',
  ],
  'expected-flag': [
    '«{value}» no es sí ni no. Escribe true o false.',
    '"{value}" is neither yes nor no. Write true or false.',
  ],
  'expected-point': [
    'Aquí van dos números en metros, como [3, 4.5].',
    'Two numbers in metres go here, such as [3, 4.5].',
  ],
  'expected-list': [
    'Aquí va una lista: cada elemento tras un guion, o [a, b].',
    'A list goes here: each item after a dash, or [a, b].',
  ],
  'expected-record': [
    'Aquí van pares «clave: valor». Revisa la sangría y el espacio tras los dos puntos.',
    '"key: value" pairs go here. Check the indentation and the space after each colon.',
  ],
  'too-many-items': [
    'Hay demasiados elementos. Deja {max} como mucho.',
    'There are too many items. Keep at most {max}.',
  ],
  'too-many-problems': [
    'Y {count} {count|problema|problemas} más.',
    'And {count} more {count|problem|problems}.',
  ],
  'dice-syntax': [
    '«{value}» no son dados. Escribe un número o una suma como 2d6+1.',
    '"{value}" is not dice. Write a number or a sum such as 2d6+1.',
  ],
  'dice-too-many': ['Son demasiados dados. Usa 100 como mucho.', 'That is too many dice. Use at most 100.'],
  'dice-sides': [
    'Un dado tiene de 1 a 100 caras. Corrige «{value}».',
    'A die has 1 to 100 sides. Correct "{value}".',
  ],
  'dice-too-large': [
    '«{value}» es demasiado grande. No pases de un millón.',
    '"{value}" is too large. Stay within a million.',
  ],
} as const satisfies Phrases;

const ENCOUNTERS = {
  'unknown-ruleset': [
    '«{id}» no es un juego conocido. Usa uno de estos: {values}.',
    '"{id}" is not a known game. Use one of: {values}.',
  ],
  'missing-ruleset': [
    'Falta «ruleset». Añádelo con uno de estos: {values}.',
    '"ruleset" is missing. Add it, with one of: {values}.',
  ],
  'no-combatants': ['No hay combatientes. Añade al menos uno.', 'There are no combatants. Add at least one.'],
  'too-many-combatants': [
    'Hay demasiados combatientes. El máximo es {max}, copias incluidas.',
    'There are too many combatants. The most is {max}, copies included.',
  ],
  'name-missing': ['Falta el nombre. Pon «name» o «id».', 'The name is missing. Give a "name" or an "id".'],
  'id-twice': [
    'El identificador «{id}» ya está en uso. Cambia el nombre o el «id» de uno de los dos.',
    'The id "{id}" is already in use. Change the name or the "id" of one of the two.',
  ],
  'at-missing': [
    'Falta la posición. En un mapa todos llevan «at»: pónsela, o quítasela a los demás.',
    'The position is missing. On a map everyone has an "at": add it, or take it from the others.',
  ],
  'wounds-above-hp': [
    'Las heridas superan sus {max} puntos de vida. Redúcelas.',
    'The wounds exceed its {max} hit points. Lower them.',
  ],
  'range-missing': [
    'Un arma a distancia necesita «range», en metros. Añádelo.',
    'A ranged weapon needs a "range", in metres. Add it.',
  ],
  'range-on-melee': [
    'Un arma cuerpo a cuerpo no lleva «range». Quítalo, o pon «kind: ranged».',
    'A melee weapon has no "range". Remove it, or set "kind: ranged".',
  ],
  'cannot-hurt': [
    'El bando {team} no tiene forma de dañar a {name}.',
    'Team {team} has no way to hurt {name}.',
  ],
  'one-team': [
    'Solo hay un bando en pie, así que el combate termina nada más empezar.',
    'Only one team is standing, so the fight ends as soon as it starts.',
  ],
} as const satisfies Phrases;

const ORDERS = {
  'unknown-combatant': ['No hay ningún combatiente «{id}».', 'There is no combatant "{id}".'],
  'ambiguous-combatant': [
    'Hay varios «{id}». Usa el identificador de uno: {values}.',
    'There are several "{id}". Use the id of one: {values}.',
  ],
  'unknown-weapon': [
    'No tiene el arma «{id}». Tiene: {values}.',
    'It has no weapon "{id}". It has: {values}.',
  ],
  'not-an-answer': [
    '«{do}» no responde a esta decisión. Valen: {values}.',
    '"{do}" does not answer this decision. These do: {values}.',
  ],
  'not-an-attack': [
    '«{do}» no tira para acertar. Usa uno de estos: {values}.',
    '"{do}" makes no roll to hit. Use one of: {values}.',
  ],
  'target-missing': ['Falta el objetivo. Indica «target».', 'The target is missing. Give a "target".'],
  'target-self': [
    'No puede ser su propio objetivo. Elige a otro.',
    'It cannot be its own target. Choose another.',
  ],
  'target-out': ['{target} ya no está en combate.', '{target} is no longer in the fight.'],
  'target-hidden': [
    '{target} está fuera de la vista y quedan otros enemigos en pie.',
    '{target} is hidden, and other enemies are standing.',
  ],
  'too-far': [
    '{target} está a {distance} m, y el alcance es de {limit} m.',
    '{target} is {distance} m away, and the limit is {limit} m.',
  ],
  'weapon-gone': ['Ya no tiene esa arma.', 'It no longer has that weapon.'],
  'ruled-miss': ['El máster decide que falla.', 'The game master rules it a miss.'],
  'distance-on-map': [
    'En un mapa la distancia sale de las posiciones. Quita «distance».',
    'On a map the distance comes from the positions. Remove "distance".',
  ],
  'distance-in-melee': [
    '«distance» solo sirve para disparar. Quítala, o usa un arma a distancia.',
    '"distance" is only for a shot. Remove it, or use a ranged weapon.',
  ],
  'two-destinations': [
    'Hay dos destinos. Usa «toward» o un punto, no ambos.',
    'There are two destinations. Use "toward" or a place, not both.',
  ],
  'within-needs-toward': [
    '«within» acompaña a «toward». Añade «toward» o quítalo.',
    '"within" goes with "toward". Add "toward", or remove it.',
  ],
  'no-map': ['Este combate no tiene mapa. Quita la posición.', 'This fight has no map. Remove the position.'],
  'destination-missing': [
    'Falta el destino. Indica adónde va.',
    'The destination is missing. Say where it goes.',
  ],
  'move-too-long': [
    'Son {distance} m, y solo puede moverse {limit} m. Elige un punto más cercano.',
    'That is {distance} m, and it can move only {limit} m. Choose a nearer place.',
  ],
  'impossible-total': [
    'Con {dice} sale un entero de {min} a {max}. Escribe la suma de los dados, sin modificadores.',
    '{dice} shows a whole number from {min} to {max}. Give the sum of the dice alone, without modifiers.',
  ],
  'roll-awaited': [
    'Se espera una tirada. Escribe lo que suman los dados.',
    'A roll is awaited. Give what the dice add up to.',
  ],
  'stale-decision': [
    'Esa decisión ya no está pendiente. Mira cómo está el combate y responde de nuevo.',
    'That decision is no longer awaited. See how the fight stands and answer again.',
  ],
  'fight-over': ['El combate ha terminado.', 'The fight is over.'],
  'nothing-to-undo': ['No hay nada que deshacer.', 'There is nothing to undo.'],
  'nothing-to-redo': ['No hay nada que rehacer.', 'There is nothing to redo.'],
} as const satisfies Phrases;

const RULINGS = {
  'unknown-ruling': [
    '«{id}» no es una decisión del máster en este juego.',
    '"{id}" is not a ruling in this game.',
  ],
  'nobody-chosen': ['Elige al menos a un combatiente.', 'Choose at least one combatant.'],
  'negative-amount': [
    'La cantidad no puede ser negativa. Para lo contrario, usa curar o dañar.',
    'The amount cannot be negative. For the opposite, use heal or damage.',
  ],
  'no-such-body': [
    '{target} no va en eso ({aim}). Apunta al personaje.',
    '{target} is not riding that ({aim}). Aim at the character.',
  ],
  'two-durations': [
    'Da un número de asaltos o el turno de alguien, no ambos.',
    "Give a number of rounds or someone's turn, not both.",
  ],
  'no-such-condition': ['{target} no tiene el estado «{name}».', '{target} has no condition "{name}".'],
  'no-adjustments': ['{target} no tiene modificadores pendientes.', '{target} has no modifiers waiting.'],
  'no-changes': [
    'No hay ningún cambio. Cambia al menos un dato.',
    'Nothing is changed. Change at least one field.',
  ],
  'not-hidden': ['{target} ya está a la vista.', '{target} is already in sight.'],
  'not-withdrawn': [
    '{target} no se ha retirado. A quien ha caído se le cura.',
    '{target} has not withdrawn. Heal one who has fallen.',
  ],
  'unknown-team': [
    'No existe ese bando. Hay estos: {values}.',
    'There is no such team. These are: {values}.',
  ],
  'fight-not-over': ['El combate no ha terminado.', 'The fight has not ended.'],
  'nobody-to-fight': [
    'No quedan dos bandos en pie. Cura o añade a alguien primero.',
    'There are not two teams standing. Heal or add someone first.',
  ],
} as const satisfies Phrases;

export const COMMON_PROBLEMS = { ...FILES, ...FIELDS, ...ENCOUNTERS, ...ORDERS, ...RULINGS };

declare module '../../schema/problem.js' {
  interface SharedProblems extends CodesOf<typeof COMMON_PROBLEMS> {}
}
