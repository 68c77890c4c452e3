import type { CodesOf, Phrases } from '../../../text/language.js';

export const PROBLEMS = {
  'chart-row-unknown': [
    'Las filas de la tabla van de 1 a 12 acciones. Corrige el número.',
    "The chart's rows go from 1 to 12 actions. Correct the number.",
  ],
  'chart-row-length': [
    'Esta fila necesita {count} {count|segundo|segundos distintos}.',
    'This row needs {count} {count|second|different seconds}.',
  ],
  'blow-comes-first': [
    'El golpe que le han declarado se tirará antes de que se aleje.',
    'The blow declared on them will be rolled before they get away.',
  ],
  'delay-loses-action': [
    'Perderá su última acción, que ya no cabrá en el asalto.',
    'The action pushed past second 12 will be lost.',
  ],
  'uses-declared': [
    'Ya ha declarado para este asalto todos los usos que le quedan.',
    'Every use that is left has been declared for this round already.',
  ],
  'no-action-left': [
    'A {target} no le quedan acciones en este asalto.',
    '{target} has no actions left in this round.',
  ],
  'no-action-then': [
    '{target} no tiene acción en ese segundo. Le quedan: {seconds}.',
    '{target} has no action in that second. It has: {seconds}.',
  ],
  'no-free-second': [
    '{target} no tiene libre ese segundo. Elige uno sin acción que no haya pasado.',
    '{target} does not have that second free. Choose one with no action that has not passed.',
  ],
} as const satisfies Phrases;

declare module '../../../schema/problem.js' {
  interface GameProblems extends CodesOf<typeof PROBLEMS> {}
}
