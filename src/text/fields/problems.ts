export const FIELD_PROBLEMS = {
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
  'dice-range': [
    '«{value}» es un intervalo, y hacen falta los dados que lo dan.',
    '"{value}" is a range, and the dice that give it are needed.',
  ],
  'dice-half': [
    '«{value}» tiene medio dado. Escribe uno entero con la mitad de caras.',
    '"{value}" has half a die. Write a whole one with half the sides.',
  ],
  'dice-too-wide': [
    'Los dados de «{value}» pueden pasar de 10 000. Multiplica por menos.',
    'The dice of "{value}" can pass 10,000. Multiply by less.',
  ],
  'relative-number': [
    '«{value}» no suma ni resta: este dato se sustituye. Escribe el valor nuevo, sin «+»; para dar o quitar puntos de vida, usa «curar» o «dañar».',
    '"{value}" does not add or subtract: this figure is replaced. Write the new value, with no "+"; to give or take hit points, use "heal" or "damage".',
  ],
  'too-many-keys': [
    'Tiene más de {max} claves. Quita las que sobren.',
    'It has more than {max} keys. Remove the spare ones.',
  ],
} as const;
