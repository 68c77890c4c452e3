import { diceAlone, diceOf } from '../../dice/notation.js';
import type { Roll } from '../../dice/random.js';
import type { DamageEvent, Score } from '../../engine/core/events.js';
import { signed } from '../language.js';
import type { Speaker } from '../speaker.js';

const plain = (value: number) => String(value).replace('-', '−');

/** ` + 5` or ` − 2`, to follow another term. */
export const addedTerm = (value: number): string => (value < 0 ? ` − ${-value}` : ` + ${value}`);

/** `15 + 5 − 2`. */
function sum([first = 0, ...rest]: readonly number[]): string {
  return plain(first) + rest.map(addedTerm).join('');
}

export function scoreText({ roll, value, modifier }: Score): string {
  const terms = [...(roll ? [roll.total] : []), value, ...(modifier ? [modifier] : [])];
  return terms.length > 1 ? `(${sum(terms)})` : sum(terms);
}

/** `(15 + 5) − (10 + 7) = +3`. A player's copy of an event may lack the scores, and have only its own dice. */
export function contestText(
  first?: Score,
  second?: Score,
  margin?: number,
  seen: { type?: string; rolled?: number } = {},
): string | undefined {
  if (!first || !second || margin === undefined)
    return seen.rolled === undefined ? undefined : `[${seen.rolled}]`;
  return `${scoreText(first)} − ${scoreText(second)} = ${margin === 0 ? 0 : signed(margin)}`;
}

export const hasDice = ({ dice }: Roll): boolean => diceOf(dice).sides.length > 0;

/** `2d6 [3, 4] + 1`, or `2d6 [7] + 1` when only the total is known. */
export function rollText({ dice, total, faces }: Roll): string {
  const { constant, sides } = diceOf(dice);
  if (sides.length === 0) return plain(constant);
  const shown = `${diceAlone(dice)} [${(faces ?? [total]).map(plain).join(', ')}]`;
  return constant === 0 ? shown : shown + addedTerm(constant);
}

export function damageText(speaker: Speaker, event: DamageEvent): string | undefined {
  const { roll, bonusRoll, bonus, multiplier, protection, piercing, amount } = event;
  if (!roll || !(hasDice(roll) || bonusRoll || bonus || protection || multiplier !== 1)) return undefined;
  let text = [rollText(roll), ...(bonusRoll ? [rollText(bonusRoll)] : [])].join(' + ');
  if (bonus) text += addedTerm(bonus);
  if (multiplier !== 1) text = `(${text}) × ${multiplier}`;
  if (protection && piercing) {
    const params = { protection, pierced: Math.min(protection, piercing) };
    text += speaker.say(
      [
        ' − ({protection} de protección − {pierced} de perforación)',
        ' − ({protection} protection − {pierced} piercing)',
      ],
      params,
    );
  } else if (protection)
    text += speaker.say([' − {protection} de protección', ' − {protection} protection'], event);
  return `${text} = ${amount}`;
}
