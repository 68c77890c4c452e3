import { diceOf } from '../dice/notation.js';
import type { Roll } from '../dice/random.js';
import { adjustmentOf, adjustmentTo, lapseAtTurnOf, spendAdjustment } from './effects.js';
import type { AttackEvent, DamageEvent, Score } from './events.js';
import type { Referee } from './referee.js';
import type { Body } from './ruleset.js';
import { type Combatant, type OutReason, type State, who } from './state.js';
import { reveal } from './targets.js';

/** C3: what a hit rolls for damage. */
export interface Blow {
  readonly dice: string;
  readonly bonusDice?: string;
  readonly bonus: number;
  readonly multiplier: number;
}

export const scoreTotal = ({ roll, value, modifier }: Score): number =>
  (roll ? roll.total : 0) + value + modifier;

export const rollValue = (roll: Roll): number => roll.total + diceOf(roll.dice).constant;

/** The least margin that hits. */
export const marginToHit = (state: State): number => (state.rules.tieHits ? 0 : 1);

export const damageAfter = (total: number, multiplier: number, protection: number): number =>
  Math.max(0, total * multiplier - protection);

/** Compares two scores already rolled, honours a forced result, and logs the attack. */
export function settleAttack(referee: Referee, made: Omit<AttackEvent, 'type' | 'margin' | 'hit'>): boolean {
  const { state } = referee;
  const { by, target, weapon, aim, melee, attack, defense } = made;
  const margin = scoreTotal(attack) - scoreTotal(defense);
  const force = adjustmentOf(state, by, 'attack')?.force;
  const hit = force ? force === 'hit' : margin >= marginToHit(state);
  const forced = force ? true : undefined;
  reveal(referee, who(state, by));
  referee.emit({
    type: 'attack',
    by,
    target,
    do: made.do,
    weapon,
    aim,
    melee,
    attack,
    defense,
    margin,
    hit,
    forced,
  });
  spendAdjustment(referee, by, 'attack');
  spendAdjustment(referee, target, 'defense');
  return hit;
}

export function takeOut(referee: Referee, combatant: Combatant, reason: OutReason): void {
  const interrupts = referee.ruleset.isInterrupted?.(referee.state, combatant, reason);
  referee.emit({ type: 'out', target: combatant.id, reason, interrupts });
  lapseAtTurnOf(referee, combatant.id);
}

/** C1: brings `out` into line with the hit points, either way. */
export function updateStanding(referee: Referee, combatant: Combatant): void {
  const down = combatant.hp === 0 || referee.ruleset.isDisabled?.(combatant) === true;
  if (down && !combatant.out) takeOut(referee, combatant, 'felled');
  else if (!down && combatant.out === 'felled') referee.emit({ type: 'returned', target: combatant.id });
}

type Harm = Pick<DamageEvent, 'cause' | 'by' | 'roll' | 'bonusRoll' | 'bonus' | 'multiplier' | 'protection'>;

export function harm(referee: Referee, target: Combatant, body: Body, dealt: Harm): void {
  const { cause, by, roll, bonusRoll, bonus, multiplier, protection } = dealt;
  const total = rollValue(roll) + (bonusRoll ? rollValue(bonusRoll) : 0) + bonus;
  const amount = damageAfter(total, multiplier, protection);
  const left = Math.max(0, body.hp - amount);
  const { aim } = body;
  // biome-ignore format: one event, kept flat so that every damage event has the same shape
  referee.emit({ type: 'damage', cause, by, target: target.id, aim, roll, bonusRoll, bonus, multiplier, protection, amount, left });
  if (left === 0) updateStanding(referee, target);
}

/** Rolls a hit's damage and deals it. */
export function landBlow(
  referee: Referee,
  attacker: Combatant,
  target: Combatant,
  body: Body,
  blow: Blow,
): void {
  const roll = referee.roll(attacker, 'damage', diceOf(blow.dice));
  const bonusRoll = blow.bonusDice ? referee.roll(attacker, 'bonus', diceOf(blow.bonusDice)) : undefined;
  const by = attacker.id;
  const bonus = blow.bonus + adjustmentTo(referee.state, by, 'damage');
  const { multiplier } = blow;
  spendAdjustment(referee, by, 'damage');
  harm(referee, target, body, {
    cause: 'attack',
    by,
    roll,
    bonusRoll,
    bonus,
    multiplier,
    protection: body.protection,
  });
}

/** A miss forced while the attacker's hit is still unresolved overrules that hit. */
export function takeForcedMiss(referee: Referee, id: string): boolean {
  const forced = adjustmentOf(referee.state, id, 'attack')?.force === 'miss';
  if (forced) spendAdjustment(referee, id, 'attack');
  return forced;
}
