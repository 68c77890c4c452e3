/** G4: sums that name statistics, such as `2d6+strength/5`. Given their values, they become plain dice. */
import { type Dice, type DiceFault, scaleText, sumOf, type Term, termsOf } from './notation.js';

type Named = Extract<Term, { kind: 'statistic' }>;

export interface Formula {
  /** The one spelling that we store. */
  readonly text: string;
  /** All but the statistics. */
  readonly dice: Dice;
  readonly named: readonly Named[];
}

function spelt(dice: Dice, named: readonly Named[]): string {
  const rest = named.map((term) => `${term.sign < 0 ? '-' : '+'}${term.name}${scaleText(term)}`).join('');
  return dice.text === '0' && rest !== '' ? rest.replace(/^\+/, '') : dice.text + rest;
}

/** `keyOf` gives the statistic that a name, in lower case, stands for. */
export function parseFormula(
  written: string,
  keyOf: (name: string) => string | undefined,
): Formula | DiceFault | { readonly unknown: string } {
  const terms = termsOf(written);
  if (!terms) return 'dice-syntax';
  const named: Named[] = [];
  for (const term of terms) {
    if (term.kind !== 'statistic') continue;
    const name = keyOf(term.name);
    if (name === undefined) return { unknown: term.name };
    named.push({ ...term, name });
  }
  const dice = sumOf(terms.filter(({ kind }) => kind !== 'statistic'));
  return typeof dice === 'string' ? dice : { text: spelt(dice, named), dice, named };
}

/** Of a formula as it is stored; undefined if it is none. */
export function storedFormula(text: string, statistics: readonly string[]): Formula | undefined {
  const formula = parseFormula(text, (name) => statistics.find((key) => key.toLowerCase() === name));
  return typeof formula === 'object' && 'text' in formula ? formula : undefined;
}

/** Each term is rounded down by itself. */
export function evaluate({ dice, named }: Formula, figureOf: (key: string) => number): Dice | DiceFault {
  const rolled = dice.handfuls.map(
    ({ sides, ...rest }): Term => ({ kind: 'dice', sign: Math.sign(sides), sides: Math.abs(sides), ...rest }),
  );
  const numbers = named.map(
    ({ name, ...scale }): Term => ({ ...scale, kind: 'number', value: figureOf(name) }),
  );
  return sumOf([...rolled, { kind: 'number', sign: 1, times: 1, over: 1, value: dice.constant }, ...numbers]);
}
