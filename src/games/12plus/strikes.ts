import { diceOf } from '../../dice/notation.js';
import { adjustmentTo, ruledModifier, spendAdjustment } from '../../engine/effects.js';
import { problem } from '../../engine/problem.js';
import { who } from '../../engine/state.js';
import { landBlow, scoreTotal, settleAttack } from '../../engine/strike.js';
import { reveal } from '../../engine/targets.js';
import { type Aim, defenseModifier, ONE_DIE, struck } from './aim.js';
import { settleConsequences } from './consequences.js';
import { rideLine } from './gallop.js';
import type { Fighter, PlusReferee, Strike } from './game.js';
import { release } from './holds.js';
import { type Manoeuvre, manoeuvreOf } from './manoeuvres.js';
import { travel } from './movement.js';

/** P9, P10, P11: hit or miss, the attacker ends where the manoeuvre takes it, so it goes there first. */
export function closeIn(
  referee: PlusReferee,
  self: Fighter,
  manoeuvre: Manoeuvre,
  { strike, end }: Aim,
): void {
  const leaps = manoeuvre.rush?.ends === 'off-mount';
  reveal(referee, who(referee.state, strike.target));
  if (leaps) {
    referee.emit({ type: 'dismounted', by: self.id, thrown: false });
    // P12: the victim falls from the mount's height; it does not go along with the rider.
    release(referee, self);
  }
  if (end && manoeuvre.gallop) rideLine(referee, self, end, strike.target);
  else if (end) travel(referee, self, end, manoeuvre.id);
  if (leaps) settleConsequences(referee);
  referee.emit({ type: 'aimed', by: self.id, strike });
}

/** P4. */
export function rollAttack(referee: PlusReferee, self: Fighter, strike: Strike): void {
  const { state } = referee;
  const target = who(state, strike.target);
  // A fall that this very manoeuvre caused may have felled it.
  if (target.out) {
    const reason = problem('target-out', { target: target.id });
    return referee.emit({ type: 'wasted', by: self.id, do: strike.do, reason });
  }
  const roll = referee.roll(self, 'attack', diceOf(ONE_DIE));
  settleAttack(referee, {
    by: self.id,
    target: target.id,
    do: strike.do,
    weapon: strike.weapon,
    aim: strike.aim,
    melee: strike.melee,
    attack: { roll, value: strike.skill, modifier: ruledModifier(state, self.id, 'attack') },
    defense: {
      roll: undefined,
      value: struck(target, strike).defense,
      modifier: defenseModifier(state, target),
    },
  });
}

export function resolveHit(referee: PlusReferee, self: Fighter, strike: Strike): void {
  const target = who(referee.state, strike.target);
  const body = struck(target, strike);
  if (strike.blow) {
    landBlow(referee, self, target, body, strike.blow);
    if (target.out || body.aim) settleConsequences(referee);
    return;
  }
  const type = manoeuvreOf(strike.do)?.onHit ?? 'grabbed';
  // P12: a mounted victim is pulled from its mount, which stays behind.
  if (type === 'seized' && target.status.mounted)
    referee.emit({ type: 'dismounted', by: target.id, thrown: false, pulled: true });
  referee.emit({ type, by: self.id, target: target.id });
  if (type === 'seized') settleConsequences(referee);
}

/** Returns whether the miss had any price. */
export function resolveMiss(referee: PlusReferee, self: Fighter, strike: Strike): boolean {
  const { state } = referee;
  const by = self.id;
  if (strike.fall) {
    const roll = referee.roll(self, 'jump', diceOf(ONE_DIE));
    const score = { roll, value: self.sheet.jump, modifier: adjustmentTo(state, by, 'jump') };
    const difficulty = state.rules.jumpDifficulty;
    const success = scoreTotal(score) >= difficulty;
    referee.emit({ type: 'jump', by, score, difficulty, success, fall: success ? undefined : strike.fall });
    spendAdjustment(referee, by, 'jump');
    return true;
  }
  const guard = manoeuvreOf(strike.do)?.guardOnMiss;
  if (guard) referee.emit({ type: 'guard-set', by, do: strike.do, guard });
  return guard !== undefined;
}
