import { diceOf } from '../../dice/notation.js';
import { damageOf } from '../../engine/combat/odds.js';
import { Memo } from '../../space/memo.js';

/** Neighbouring totals of some dice, which all count as `total`. */
interface Band {
  readonly upTo: number;
  readonly total: number;
  readonly chance: number;
}

const MOST_BANDS = 16;
const known = new Memo<string, readonly Band[]>(2000);

/** All that the dice can show, from the least. Wide dice are taken in bands, so that no roll is slow to weigh. */
export function bandsOf(dice: string, bonusDice?: string): readonly Band[] {
  const key = bonusDice ? `${dice} ${bonusDice}` : dice;
  return known.get(key) ?? known.keep(key, cut(dice, bonusDice));
}

function cut(dice: string, bonusDice?: string): Band[] {
  const { total: spread } = damageOf({ dice, bonusDice, bonus: 0, multiplier: 1 });
  const [own, bonus] = [diceOf(dice), diceOf(bonusDice ?? '0')];
  const [min, max] = [own.min + bonus.min, own.max + bonus.max];
  const least = max - min < MOST_BANDS ? 0 : 1 / MOST_BANDS;
  const bands: Band[] = [];
  for (let from = min, upTo = min; upTo <= max; upTo++) {
    const chance = spread.atLeast(from) - spread.atLeast(upTo + 1);
    if (chance <= least && upTo < max) continue;
    bands.push({ upTo, total: (from + upTo) / 2, chance });
    from = upTo + 1;
  }
  return bands;
}
