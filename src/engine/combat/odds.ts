import { clamp } from '../../collections/numbers.js';
import {
  type Distribution,
  distributionOf,
  type Fraction,
  product,
  toNumber,
} from '../../dice/distribution.js';
import { diceOf } from '../../dice/notation.js';
import type { Caught } from '../core/orders.js';
import type { Body } from '../core/ruleset.js';
import type { Combatant, State } from '../core/state.js';
import { abilityWithId } from '../sheets/abilities.js';
import type { CommonRules } from '../sheets/house-rules.js';
import { adjustmentOf, adjustmentTo } from './adjustments.js';
import { type Blow, damageAfter, madeCritical, pierced } from './strike.js';

/** Succeeds when the dice show `needs` or more. An opposed roll is written as a subtraction: `3d6-3d6`. */
export interface Threshold {
  readonly dice: string;
  readonly needs: number;
}

/** G5: what the attacker's own dice decide, whatever the margin. */
export type CriticalRules = Pick<CommonRules, 'critical' | 'fumble'>;

export const criticalRulesOf = (rules: CriticalRules): CriticalRules | undefined =>
  rules.critical.from === undefined && rules.fumble.upTo === undefined ? undefined : rules;

/** Each game adds here the rolls with which a target may undo a hit. */
// biome-ignore lint/suspicious/noEmptyInterface: filled by augmentation
export interface Reactions {}

type ByReaction<T> = { readonly [Name in keyof Reactions]?: T };

/** Everything that decides an attack, before any die is rolled. */
export interface Prospect {
  readonly weapon?: string;
  readonly toHit: Threshold;
  /** Missing when a hit does no damage. */
  readonly blow?: Blow;
  readonly body: Body;
  readonly reaction?: Threshold & { readonly name: keyof Reactions };
  readonly criticals?: CriticalRules;
}

/** With the chance that a reaction works, under its name, where one applies. */
export interface AttackOdds extends ByReaction<number> {
  readonly hit: number;
  /** Per attack made, if no reaction undoes it. */
  readonly meanDamage: number;
  readonly meanDamageOnHit: number;
  /** That this one attack leaves its target at 0 hit points or stun, if no reaction undoes it. */
  readonly fell: number;
  /** G5: that it is a critical; part of `hit`. */
  readonly critical?: number;
  /** G8: its damage is stun. */
  readonly stuns?: true;
  /** The same figures as counts of the dice: `21162/46656`. */
  readonly exact: { readonly hit: string; readonly meanDamage: string } & ByReaction<string>;
}

export const NEVER = 1e9;
export const NO_ROLL: Threshold = { dice: '0', needs: 0 };

/**
 * The prospect with criticals and fumbles, and the waiting rulings on the attacker: a forced result, extra damage.
 * A3: a `sure` ability has no roll, nor anything that comes of one.
 */
export function asRuled(state: State, { id: attacker, sheet }: Combatant, prospect: Prospect): Prospect {
  const { toHit } = prospect;
  const ability = abilityWithId(sheet, prospect.weapon);
  const blow = ability && !ability.damage ? undefined : prospect.blow;
  const force = adjustmentOf(state, attacker, 'attack')?.force ?? (ability?.sure && 'hit');
  const { critical, fumble } = state.rules;
  return {
    ...prospect,
    toHit: force ? { ...toHit, needs: force === 'hit' ? -NEVER : NEVER } : toHit,
    blow: blow && { ...blow, bonus: blow.bonus + adjustmentTo(state, attacker, 'damage') },
    criticals: criticalRulesOf({ critical, fumble: force ? {} : fumble }),
    ...(ability?.sure && { criticals: undefined, reaction: undefined }),
  };
}

export const chanceOf = ({ dice, needs }: Threshold): number => distributionOf(dice).atLeast(needs);

const exactChance = ({ dice, needs }: Threshold): Fraction => distributionOf(dice).exactAtLeast(needs);

const NOTHING: Fraction = { count: 0n, cases: 1n };

/** The hits that are not criticals and those that are, out of the same cases. */
function exactHits(
  toHit: Threshold,
  criticals: CriticalRules | undefined,
): [plain: Fraction, critical: Fraction] {
  if (!criticals || toHit.needs === NEVER) {
    const plain = exactChance(toHit);
    return [plain, { ...plain, count: 0n }];
  }
  const [own = '0', opposing = '0'] = toHit.dice.split('-');
  const { from = NEVER } = criticals.critical;
  const { upTo = -NEVER } = criticals.fumble;
  const other = distributionOf(opposing);
  const beaten = (total: number) => other.exactMean((shown) => Number(total - shown >= toHit.needs));
  const all = other.exactAtLeast(-NEVER);
  const plain = distributionOf(own).exactMean((total) =>
    total > upTo && total < from ? Number(beaten(total).count) : 0,
  );
  return [product(plain, { ...all, count: 1n }), product(distributionOf(own).exactAtLeast(from), all)];
}

const knownHits = new Map<string, readonly [number, number]>();

/** `exactHits` as floats, remembered, for the tactics. */
export function hitChances(
  dice: string,
  needs: number,
  criticals: CriticalRules,
): readonly [plain: number, critical: number] {
  const { min, max } = diceOf(dice);
  const toHit = { dice, needs: clamp(needs, min, max + 1) };
  const key = `${dice} ${toHit.needs} ${criticals.critical.from} ${criticals.fumble.upTo}`;
  let chances = knownHits.get(key);
  if (!chances) {
    const [plain, critical] = exactHits(toHit, criticals);
    chances = [toNumber(plain), toNumber(critical)];
    knownHits.set(key, chances);
  }
  return chances;
}

/** A blow with its dice looked up, so that a tactic can weigh it again and again. */
export interface Damage {
  readonly total: Distribution;
  readonly bonus: number;
  readonly multiplier: number;
  readonly piercing: number;
  readonly stuns: boolean;
}

export function damageOf({ dice, bonusDice, bonus, multiplier, piercing = 0, stuns = false }: Blow): Damage {
  const total = bonusDice ? distributionOf(dice).plus(bonusDice) : distributionOf(dice);
  return { total, bonus, multiplier, piercing, stuns };
}

/** The mean damage of a hit, counting no more than `cap` points of any one roll. */
export function meanDamage(
  { total, bonus, multiplier, piercing }: Damage,
  protection: number,
  cap: number,
): number {
  const absorbed = (protection > piercing ? protection - piercing : 0) / multiplier - bonus;
  return multiplier * (total.meanAbove(absorbed) - total.meanAbove(absorbed + cap / multiplier));
}

/** What a hit does to a body, in hit points. Stun counts as the same share of them. */
export function meanHarm(usual: Damage, { hp, protection, stun }: Body, critical = 1): number {
  const damage = critical === 1 ? usual : { ...usual, multiplier: usual.multiplier * critical };
  if (!damage.stuns) return meanDamage(damage, protection, hp);
  return stun ? (meanDamage(damage, protection, stun) * hp) / stun : 0;
}

/** `meanHarm` for an attack that has yet to be rolled, with criticals and fumbles. */
export function harmWithCriticals(
  toHit: Threshold,
  criticals: CriticalRules,
  damage: Damage,
  body: Body,
): number {
  const [plain, critical] = hitChances(toHit.dice, toHit.needs, criticals);
  return plain * meanHarm(damage, body) + critical * meanHarm(damage, body, criticals.critical.multiplier);
}

export function chanceToFell(
  { total, bonus, multiplier, piercing, stuns }: Damage,
  body: Body,
  critical = 1,
): number {
  const points = stuns ? body.stun : body.hp;
  if (points === undefined) return 0;
  return total.atLeast((points + pierced(body.protection, piercing)) / (multiplier * critical) - bonus);
}

function exactDamage(blow: Blow | undefined, body: Body): Fraction {
  if (!blow || (blow.stuns && body.stun === undefined)) return NOTHING;
  const protection = pierced(body.protection, blow.piercing);
  return damageOf(blow).total.exactMean((total) =>
    damageAfter(total + blow.bonus, blow.multiplier, protection),
  );
}

const written = ({ count, cases }: Fraction) => `${count}/${cases}`;
/** Of two fractions with the same cases. */
const sum = (a: Fraction, b: Fraction): Fraction => ({ count: a.count + b.count, cases: a.cases });

export function oddsOf({ toHit, blow, body, reaction, criticals }: Prospect): AttackOdds {
  const [plain, critical] = exactHits(toHit, criticals);
  const times = criticals?.critical.multiplier;
  const onHit = exactDamage(blow, body);
  const onCritical = blow && critical.count > 0n ? exactDamage(madeCritical(blow, times), body) : onHit;
  const hit = sum(plain, critical);
  const mean = sum(product(plain, onHit), product(critical, onCritical));
  const fells = (hits: Fraction, multiplier?: number) =>
    blow ? toNumber(hits) * chanceToFell(damageOf(blow), body, multiplier) : 0;
  const undone = <T>(shown: (chance: Fraction) => T) =>
    reaction && { [reaction.name]: shown(exactChance(reaction)) };
  return {
    hit: toNumber(hit),
    meanDamage: toNumber(mean),
    meanDamageOnHit: critical.count > 0n ? toNumber(mean) / toNumber(hit) : toNumber(onHit),
    fell: fells(plain) + fells(critical, times),
    ...(critical.count > 0n && { critical: toNumber(critical) }),
    ...(blow?.stuns && { stuns: true }),
    ...undone(toNumber),
    exact: { hit: written(hit), meanDamage: written(mean), ...undone(written) },
  };
}

/** G9: the odds against each one whom a blast catches; undefined for an attack that has no blast. */
export const oddsOfEach = (caught: readonly Caught<Prospect>[]): Caught[] | undefined =>
  caught.length > 0
    ? caught.map(({ odds, ...whom }) => ({ ...whom, odds: odds && oddsOf(odds) }))
    : undefined;
