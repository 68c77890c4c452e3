import { type Distribution, distributionOf, type Fraction, product, toNumber } from '../dice/distribution.js';
import { adjustmentOf, adjustmentTo } from './effects.js';
import type { Body } from './ruleset.js';
import type { State } from './state.js';
import { type Blow, damageAfter } from './strike.js';

/** Succeeds when the dice show `needs` or more. An opposed roll is written as a subtraction: `3d6-3d6`. */
export interface Check {
  readonly dice: string;
  readonly needs: number;
}

/** Everything that decides an attack, before any die is rolled. */
export interface Prospect {
  readonly weapon?: string;
  readonly toHit: Check;
  /** Missing when a hit does no damage. */
  readonly blow?: Blow;
  readonly body: Body;
  readonly parry?: Check;
}

export interface AttackOdds {
  readonly hit: number;
  /** Per attack made, if it is never parried. */
  readonly meanDamage: number;
  readonly meanDamageOnHit: number;
  /** That this one attack leaves its target at 0 hit points, if it is not parried. */
  readonly fell: number;
  /** That a parry works, where one applies. */
  readonly parry?: number;
  /** The same figures as counts of the dice: `21162/46656`. */
  readonly exact: { readonly hit: string; readonly meanDamage: string; readonly parry?: string };
}

export const NEVER = 1e9;

/** The prospect with the game master's waiting rulings on the attacker: a forced result, extra damage. */
export function asRuled(state: State, attacker: string, prospect: Prospect): Prospect {
  if (state.adjustments.length === 0) return prospect;
  const { toHit, blow } = prospect;
  const force = adjustmentOf(state, attacker, 'attack')?.force;
  return {
    ...prospect,
    toHit: force ? { ...toHit, needs: force === 'hit' ? -NEVER : NEVER } : toHit,
    blow: blow && { ...blow, bonus: blow.bonus + adjustmentTo(state, attacker, 'damage') },
  };
}

export const chanceOf = ({ dice, needs }: Check): number => distributionOf(dice).atLeast(needs);

const exactChance = ({ dice, needs }: Check): Fraction => distributionOf(dice).exactAtLeast(needs);

/** A blow with its dice looked up, so that a tactic can weigh it again and again. */
export interface Damage {
  readonly total: Distribution;
  readonly bonus: number;
  readonly multiplier: number;
}

export function damageOf({ dice, bonusDice, bonus, multiplier }: Blow): Damage {
  return {
    total: bonusDice ? distributionOf(dice).plus(bonusDice) : distributionOf(dice),
    bonus,
    multiplier,
  };
}

/** The mean damage of a hit, counting no more than `cap` points of any one roll. */
export function meanDamage({ total, bonus, multiplier }: Damage, protection: number, cap: number): number {
  const absorbed = protection / multiplier - bonus;
  return multiplier * (total.meanAbove(absorbed) - total.meanAbove(absorbed + cap / multiplier));
}

export function chanceToFell({ total, bonus, multiplier }: Damage, body: Body): number {
  return total.atLeast((body.hp + body.protection) / multiplier - bonus);
}

const NOTHING: Fraction = { count: 0n, cases: 1n };
const written = ({ count, cases }: Fraction) => `${count}/${cases}`;

export function oddsOf({ toHit, blow, body, parry }: Prospect): AttackOdds {
  const hit = exactChance(toHit);
  const onHit = blow
    ? damageOf(blow).total.exactMean((total) =>
        damageAfter(total + blow.bonus, blow.multiplier, body.protection),
      )
    : NOTHING;
  const mean = product(hit, onHit);
  const parried = parry && exactChance(parry);
  return {
    hit: toNumber(hit),
    meanDamage: toNumber(mean),
    meanDamageOnHit: toNumber(onHit),
    fell: blow ? toNumber(hit) * chanceToFell(damageOf(blow), body) : 0,
    parry: parried && toNumber(parried),
    exact: { hit: written(hit), meanDamage: written(mean), parry: parried && written(parried) },
  };
}
