/** A6: a check is the game's dice plus a skill or a statistic, and succeeds on equalling its difficulty. */

import { distributionOf } from '../../dice/distribution.js';
import { maxStun } from '../combat/stun.js';
import type { Combatant } from '../core/state.js';
import { plainly } from '../sheets/entrants.js';
import type { CheckRuling } from './rulings.js';
import { skillCalled } from './skills.js';

/** All that a game says about checks. */
export interface CheckRules {
  readonly dice: string;
  /** An easy difficulty and an extremely hard one, if the game names any. */
  readonly scale?: readonly [easy: number, hardest: number];
  /** The statistics that a sheet offers to roll, beside its skills. A check may name any other too. */
  readonly offered: readonly string[];
}

/** What a check adds to the dice: a skill by its name, or a statistic by its key. */
export interface Tested {
  readonly skill?: string;
  readonly statistic?: string;
}

const CHECK_RULINGS: readonly string[] = ['check', 'ask-check', 'answer-check', 'close-checks', 'roll'];

export const isCheckRuling = (given: { readonly do: string }): given is CheckRuling =>
  CHECK_RULINGS.includes(given.do);

type Sheeted = Pick<Combatant, 'sheet' | 'profile'>;

/** Undefined if the sheet neither gives it nor works it out. */
export function statisticOf({ sheet, profile }: Sheeted, key: string): number | undefined {
  const figure =
    key === 'stun' ? maxStun(sheet) : (Reflect.get(sheet, key) ?? Reflect.get(profile.written, key));
  return typeof figure === 'number' ? Math.floor(figure) : undefined;
}

/** A skill of the sheet goes before a statistic of the same name. What the sheet lacks counts 0. */
export function testedOn(one: Sheeted, { skill, statistic }: Tested): Tested & { readonly bonus: number } {
  const own = skill === undefined ? undefined : skillCalled(one.sheet.skills, skill);
  if (own) return { skill: own[0], bonus: own[1] };
  return statistic ? { statistic, bonus: statisticOf(one, statistic) ?? 0 } : { skill, bonus: 0 };
}

export const isSameTest = (a: Tested, b: Tested): boolean =>
  a.statistic === b.statistic && plainly(a.skill ?? '') === plainly(b.skill ?? '');

export const chanceOfCheck = (dice: string, bonus: number, difficulty: number): number =>
  distributionOf(dice).atLeast(difficulty - bonus);
