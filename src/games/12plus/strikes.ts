import { diceOf } from '../../dice/notation.js';
import { ruledModifier } from '../../engine/effects.js';
import { asRuled, type Prospect } from '../../engine/odds.js';
import { problem } from '../../engine/problem.js';
import { who } from '../../engine/state.js';
import { marginToHit, settleAttack } from '../../engine/strike.js';
import { reveal } from '../../engine/targets.js';
import { type Fighter, ONE_DIE, type PlusReferee, type PlusState, type Strike } from './game.js';
import { manoeuvreOf } from './manoeuvres/index.js';
import { bodyStruck } from './modes.js';
import { travel } from './movement.js';
import type { StrikePlan } from './strike-plan.js';

/** P6: its guard covers its mount or aircraft too. */
export const defenseModifier = (state: PlusState, target: Fighter): number =>
  target.status.guard + ruledModifier(state, target.id, 'defense');

export function prospectOf(state: PlusState, self: Fighter, strike: Strike): Prospect {
  const target = who(state, strike.target);
  const body = bodyStruck(target, strike.aim);
  const attack = strike.skill + ruledModifier(state, self.id, 'attack');
  const needs = marginToHit(state) + body.defense + defenseModifier(state, target) - attack;
  return asRuled(state, self.id, {
    weapon: strike.weapon,
    toHit: { dice: ONE_DIE, needs },
    blow: strike.blow,
    body,
  });
}

/** P9, P10, P11: hit or miss, the attacker ends where the manoeuvre takes it, so it goes there first. */
export function launchStrike(referee: PlusReferee, self: Fighter, plan: StrikePlan): void {
  const { strike, end } = plan;
  const { setOff } = manoeuvreOf(strike.do);
  reveal(referee, who(referee.state, strike.target));
  if (setOff) setOff(referee, self, plan);
  else if (end) travel(referee, self, end, strike.do);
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
      value: bodyStruck(target, strike.aim).defense,
      modifier: defenseModifier(state, target),
    },
  });
}
