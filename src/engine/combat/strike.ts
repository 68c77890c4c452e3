import { clamp } from '../../collections/numbers.js';
import { diceOf } from '../../dice/notation.js';
import type { Roll } from '../../dice/random.js';
import type { AttackEvent, DamageEvent, Score } from '../core/events.js';
import type { Referee } from '../core/referee.js';
import type { Body, Ruleset } from '../core/ruleset.js';
import { type Combatant, isDown, type OutReason, type State } from '../core/state.js';
import type { ConditionSheet } from '../sheets/conditions.js';
import type { Weapon } from '../sheets/weapons.js';
import { adjustmentOf, adjustmentTo, spendAdjustment } from './adjustments.js';
import { spendShot } from './ammunition.js';
import { inflict, lapseAtTurnOf } from './conditions.js';
import { maxStun, stunLeft } from './stun.js';
import { reveal } from './targets.js';

/** C3: what a hit rolls for damage. */
export interface Blow {
  readonly dice: string;
  readonly bonusDice?: string;
  readonly bonus: number;
  readonly multiplier: number;
  /** G6: the protection that it ignores. */
  readonly piercing?: number;
  readonly stuns?: boolean;
  readonly inflicts?: ConditionSheet;
}

export const blowOf = ({ damage, piercing, stuns, inflicts }: Weapon): Blow => ({
  dice: damage,
  bonus: 0,
  multiplier: 1,
  piercing,
  stuns,
  inflicts,
});

/** G5: a critical's multiplier comes on top of the manoeuvre's. */
export const madeCritical = (blow: Blow, critical: number | undefined): Blow =>
  critical === undefined ? blow : { ...blow, multiplier: blow.multiplier * critical };

/** G6: the protection that is left against a piercing weapon. */
export const pierced = (protection: number, piercing = 0): number => Math.max(0, protection - piercing);

export const scoreTotal = ({ roll, value, modifier }: Score): number =>
  (roll ? roll.total : 0) + value + modifier;

export const rollValue = (roll: Roll): number => roll.total + diceOf(roll.dice).constant;

/** The least margin that hits. */
export const marginToHit = (state: State): number => (state.rules.tieHits ? 0 : 1);

export const damageAfter = (total: number, multiplier: number, protection: number): number =>
  Math.max(0, total * multiplier - protection);

/** What an attack's event tells of the deed itself. */
type Deed = Pick<AttackEvent, 'do' | 'weapon' | 'aim'>;

/**
 * Compares two scores already rolled: G5, and then the margin. A forced result overrules both, though a forced hit may
 * still be a critical.
 */
export function judgeAttack(
  state: State,
  by: string,
  target: string,
  deed: Deed,
  melee: boolean,
  attack: Score,
  defense: Score,
  cover?: number,
  inMelee?: number,
): AttackEvent {
  const { critical, fumble } = state.rules;
  const force = adjustmentOf(state, by, 'attack')?.force;
  const margin = scoreTotal(attack) - scoreTotal(defense);
  const total = attack.roll?.total ?? 0;
  const isCritical = critical.from !== undefined && total >= critical.from && force !== 'miss';
  const isFumble = fumble.upTo !== undefined && total <= fumble.upTo && !force;
  return {
    type: 'attack',
    by,
    target,
    do: deed.do,
    weapon: deed.weapon,
    aim: deed.aim,
    melee,
    attack,
    defense,
    margin,
    hit: force ? force === 'hit' : isCritical || (!isFumble && margin >= marginToHit(state)),
    forced: force ? true : undefined,
    critical: isCritical ? critical.multiplier : undefined,
    fumble: isFumble || undefined,
    cover,
    inMelee,
  };
}

/** Logs an attack once it is judged, and spends the rulings that waited for it and a shot of `fired`. */
export function settleAttack(
  referee: Referee,
  attacker: Combatant,
  judged: AttackEvent,
  fired?: Weapon,
): void {
  reveal(referee, attacker);
  referee.emit(judged);
  spendAdjustment(referee, judged.by, 'attack');
  spendAdjustment(referee, judged.target, 'defense');
  spendShot(referee, attacker, fired);
}

export function takeOut(referee: Referee, combatant: Combatant, reason: OutReason): void {
  const interrupts = referee.ruleset.isInterrupted?.(referee.state, combatant, reason);
  referee.emit({ type: 'out', target: combatant.id, reason, interrupts });
  lapseAtTurnOf(referee, combatant.id);
}

/** C1, G8: at 0 hit points one is felled, and at 0 stun points knocked out. */
export function whyDown(ruleset: Ruleset, combatant: Combatant): OutReason | null {
  if (combatant.hp === 0 || ruleset.isDisabled?.(combatant)) return 'felled';
  return combatant.stunLost && stunLeft(combatant) === 0 ? 'stunned' : null;
}

/** Brings `out` into line with the hit points and the stun, either way. */
export function updateStanding(referee: Referee, combatant: Combatant): void {
  const { id, out } = combatant;
  const reason = whyDown(referee.ruleset, combatant);
  if (reason === out || (out && !isDown(out))) return;
  if (reason) takeOut(referee, combatant, reason);
  else referee.emit({ type: 'returned', target: id });
}

/** A5: only a person takes a condition; not an aircraft, nor a mount, with a rider or without. */
export const isPerson = ({ stun }: Body): boolean => stun !== undefined;

type Rolled = Pick<DamageEvent, 'by' | 'roll' | 'bonusRoll' | 'bonus' | 'condition'>;

export function harm(
  referee: Referee,
  target: Combatant,
  body: Body,
  cause: DamageEvent['cause'],
  { multiplier, piercing, stuns, inflicts }: Pick<Blow, 'multiplier' | 'piercing' | 'stuns' | 'inflicts'>,
  { by, roll, bonusRoll, bonus, condition }: Rolled,
): void {
  const { aim, protection } = body;
  const total = rollValue(roll) + (bonusRoll ? rollValue(bonusRoll) : 0) + bonus;
  const points = stuns ? body.stun : body.hp;
  const amount = points === undefined ? 0 : damageAfter(total, multiplier, pierced(protection, piercing));
  const left = Math.max(0, (points ?? body.hp) - amount);
  referee.emit({
    type: 'damage',
    cause,
    condition,
    by,
    target: target.id,
    aim,
    roll,
    bonusRoll,
    bonus,
    multiplier,
    protection,
    piercing,
    stuns,
    amount,
    left,
  });
  if (inflicts && amount > 0 && isPerson(body)) inflict(referee, target.id, inflicts, by);
  if (left === 0) updateStanding(referee, target);
}

/** The combatant itself, whatever it wears or rides. */
export const unprotectedBody = ({ hp, sheet }: Combatant): Body => ({ hp, maxHp: sheet.hp, protection: 0 });

/** A4, P11: a condition's damage, or a fall's, which no protection stops. */
export function harmDirectly(
  referee: Referee,
  target: Combatant,
  cause: DamageEvent['cause'],
  rolled: Omit<Rolled, 'bonus'>,
): void {
  harm(referee, target, unprotectedBody(target), cause, { multiplier: 1 }, { ...rolled, bonus: 0 });
}

/** C1: never past the maximum, and one who was down stands again. */
export function heal(
  referee: Referee,
  target: Combatant,
  body: Body,
  roll: Roll,
  how: Pick<DamageEvent, 'by' | 'stuns' | 'condition'> = {},
): void {
  // What has no stun points recovers none.
  const [points, max] = how.stuns
    ? [body.stun ?? body.hp, body.stun === undefined ? body.hp : maxStun(target.sheet)]
    : [body.hp, body.maxHp];
  const amount = clamp(rollValue(roll), 0, max - points);
  referee.emit({
    type: 'healed',
    target: target.id,
    aim: body.aim,
    roll,
    ...how,
    amount,
    left: points + amount,
  });
  updateStanding(referee, target);
}

/** With `isSecret`, nobody is asked for real dice. */
export function rollBlow(referee: Referee, attacker: Combatant, blow: Blow, isSecret = false): Rolled {
  const roll = referee.roll(attacker, 'damage', diceOf(blow.dice), isSecret);
  const bonusRoll = blow.bonusDice
    ? referee.roll(attacker, 'bonus', diceOf(blow.bonusDice), isSecret)
    : undefined;
  const by = attacker.id;
  const bonus = blow.bonus + adjustmentTo(referee.state, by, 'damage');
  spendAdjustment(referee, by, 'damage');
  return { by, roll, bonusRoll, bonus };
}

/** Rolls a hit's damage and deals it. */
export function landBlow(
  referee: Referee,
  attacker: Combatant,
  target: Combatant,
  body: Body,
  blow: Blow,
): void {
  harm(referee, target, body, 'attack', blow, rollBlow(referee, attacker, blow));
}

/** A miss forced while the attacker's hit is still unresolved overrules that hit. */
export function takeForcedMiss(referee: Referee, id: string): boolean {
  const forced = adjustmentOf(referee.state, id, 'attack')?.force === 'miss';
  if (forced) spendAdjustment(referee, id, 'attack');
  return forced;
}
