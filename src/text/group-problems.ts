import type { CodesOf, Phrases } from './language.js';

export const GROUP_PROBLEMS = {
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
    '{keys|The formula for|The formulas for} {keys} {keys|needs itself|need each other}. Correct "formulas", or write the value on the sheet.',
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
    'The critical has a multiplier but no "from", so there will be no criticals.',
  ],
  'stun-above-max': [
    'No puede haber perdido más aturdimiento del que tiene. Escribe {max} como mucho.',
    'It cannot have lost more stun than it has. Write at most {max}.',
  ],
  'shots-above-ammo': [
    'El arma carga {max} {max|disparo|disparos}. No escribas más.',
    'The weapon holds {max} {max|shot|shots}. Write no more than that.',
  ],
  'ammo-needed': [
    'Con reserva o disparos gastados, di también cuántos carga el arma, en «munición».',
    'With a spare or spent shots, also say how many the weapon holds, in "ammo".',
  ],
  'blast-on-melee': [
    'Solo explota un arma a distancia. Dale un alcance, o quita la explosión.',
    'Only a ranged weapon has a blast. Give it a range, or take the blast off.',
  ],
  'weapon-empty': [
    'El arma está descargada: hay que recargarla.',
    'The weapon is empty: it must be reloaded.',
  ],
  'out-of-ammo': ['A esa arma no le queda munición.', 'That weapon has no ammunition left.'],
  'nothing-to-reload': ['No hay ningún arma que recargar.', 'There is no weapon to reload.'],
  'weapon-full': ['El arma ya está cargada.', 'The weapon is already loaded.'],
  'no-spare': ['No queda munición de reserva.', 'There is no spare ammunition left.'],
  'no-blast': [
    'Para apuntar a un punto, o a varios a la vez, hace falta un arma con explosión.',
    'Aiming at a point, or at several at once, takes a weapon with a blast.',
  ],
  'two-aims': ['Apunta a alguien o a un punto, no a los dos.', 'Aim at someone or at a point, not both.'],
  'also-on-map': [
    'Con mapa, el radio decide a quién alcanza la explosión. Quita «también».',
    'On a map, the radius decides whom a blast catches. Leave "also" out.',
  ],
  'point-too-far': [
    'Ese punto está a {distance} m, y el arma llega a {limit} m.',
    'That point is {distance} m away, and the weapon reaches {limit} m.',
  ],
  'nobody-caught': ['Ya no queda nadie en la explosión.', 'Nobody is left in the blast.'],
} as const satisfies Phrases;

declare module '../schema/problem.js' {
  interface SharedProblems extends CodesOf<typeof GROUP_PROBLEMS> {}
}
