import type { Dice } from '../../dice/notation.js';
import { generatorFor, type Roll, rollDice } from '../../dice/random.js';
import { InputError, under } from '../../schema/problem.js';
import { impossibleTotal } from '../history/fight-dice.js';
import type { CheckRuling } from './rulings.js';

/** A check's dice, or free ones. They have a seed of their own, so that rolling them moves none of a fight's dice. */
export function rollApart(dice: Dice, ruling: CheckRuling, seed: number): Roll {
  const total = 'total' in ruling ? ruling.total : undefined;
  if (total === undefined) return rollDice(dice, generatorFor(seed));
  const fault = impossibleTotal(dice.text, total);
  if (fault) throw new InputError([under(['total'], fault)]);
  return { dice: dice.text, total };
}
