import type { Dice } from '../../dice/notation.js';
import { generatorFor, type Roll, rollDice } from '../../dice/random.js';
import { refuseFaults } from '../../schema/problem.js';
import { impossibleTotal } from '../history/fight-dice.js';
import type { CheckRuling } from './rulings.js';

/** A check's dice, or free ones. They have a seed of their own, so that rolling them moves none of a fight's dice. */
export function rollApart(dice: Dice, ruling: CheckRuling, seed: number): Roll {
  const total = 'total' in ruling ? ruling.total : undefined;
  if (total === undefined) return rollDice(dice, generatorFor(seed));
  refuseFaults(impossibleTotal(dice.text, total), ['total']);
  return { dice: dice.text, total };
}
