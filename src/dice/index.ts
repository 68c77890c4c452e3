/** What the page may use of the dice. */

export { diceAlone, diceOf, totalsOf } from './notation.js';
export { drawSeed } from './random.js';
