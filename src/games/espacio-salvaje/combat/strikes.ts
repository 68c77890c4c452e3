/** Rolling an attack and its damage. */

import { ruledModifier } from '../../../engine/combat/adjustments.js';
import { emptyFault, isEmpty } from '../../../engine/combat/ammunition.js';
import { caughtBy, centreOf, landBlast, settleBlast } from '../../../engine/combat/blast.js';
import { hindrance } from '../../../engine/combat/reach.js';
import { blowOf, judgeAttack, landBlow, madeCritical, settleAttack } from '../../../engine/combat/strike.js';
import { canReach, takeEffect, useIn, useUnrolled } from '../../../engine/combat/uses.js';
import { who } from '../../../engine/core/state.js';
import type { Weapon } from '../../../engine/sheets/weapons.js';
import { type Problem, problem } from '../../../schema/problem.js';
import { distance } from '../../../space/distance.js';
import type { SalvajeCombatant, SalvajeReferee, SalvajeState, Task } from '../game.js';
import { scheduleNewcomers } from '../round/schedule.js';
import { weaponIn } from './arms.js';
import { attackValue, bodyOf, coverFor, defenseValue, meleePenaltyFor, THREE_DICE } from './attack.js';

export const targetOf = (state: SalvajeState, task: Task): SalvajeCombatant =>
  who(state, task.order.target ?? '');

export function waste(referee: SalvajeReferee, task: Task, reason: Problem): void {
  referee.emit({ type: 'wasted', by: task.by, do: task.order.do, reason });
}

/** E6, E7: only in melee does the defender roll. */
const rollDefense = (
  referee: SalvajeReferee,
  target: SalvajeCombatant,
  weapon: Weapon,
  gap: number,
  cover = 0,
) => ({
  roll: weapon.kind === 'melee' ? referee.roll(target, 'defense', THREE_DICE) : undefined,
  value: defenseValue(referee.state, target, weapon, gap),
  modifier: ruledModifier(referee.state, target.id, 'defense') + cover,
});

/** G9: each victim of a blast defends against the one roll, with its own cover. */
function defensesOf(
  referee: SalvajeReferee,
  attacker: SalvajeCombatant,
  victims: readonly SalvajeCombatant[],
  weapon: Weapon,
  gap: number,
) {
  return victims.map((victim) => {
    const cover = coverFor(referee.state, attacker, victim, weapon);
    return { target: victim.id, defense: rollDefense(referee, victim, weapon, gap, cover), cover };
  });
}

/** E4, E6, E7: reach and range are judged now, not when the attack or the use was declared. */
export function rollAttack(referee: SalvajeReferee, task: Task): void {
  const { state } = referee;
  const attacker = who(state, task.by);
  const { order } = task;
  const target = order.at ? undefined : targetOf(state, task);
  const use = useIn(state, attacker, order);
  if (target && !canReach(attacker, use, target))
    return waste(referee, task, problem('target-out', { target: target.id }));
  const weapon = weaponIn(attacker, order);
  if (!weapon || (!target && weapon.blast === undefined))
    return waste(referee, task, problem(order.ability ? 'ability-gone' : 'weapon-gone'));
  if (isEmpty(attacker, weapon)) return waste(referee, task, emptyFault(attacker, weapon));
  const place = target ?? centreOf(state, order);
  const gap = order.distance ?? distance(attacker, place);
  const fault = hindrance(state, attacker, place, order.target, weapon, gap);
  if (fault) return waste(referee, task, fault);
  if (use && !use.isRolled) return useUnrolled(referee, attacker, use, order);

  const inMelee = meleePenaltyFor(state, attacker, weapon, gap);
  const attack = {
    roll: referee.roll(attacker, 'attack', THREE_DICE),
    value: attackValue(attacker, weapon),
    modifier: ruledModifier(state, attacker.id, 'attack') - (inMelee ?? 0),
  };
  if (weapon.blast !== undefined) {
    const caught = defensesOf(referee, attacker, caughtBy(state, order, weapon.blast), weapon, gap);
    const centre = centreOf(state, order);
    settleBlast(referee, attacker, { do: order.do, weapon, centre, attack, caught, inMelee });
  } else if (target) {
    const melee = weapon.kind === 'melee';
    const cover = coverFor(state, attacker, target, weapon);
    const defense = rollDefense(referee, target, weapon, gap, cover);
    const deed = { do: order.do, weapon: weapon.id };
    const judged = judgeAttack(state, attacker.id, target.id, deed, melee, attack, defense, cover, inMelee);
    settleAttack(referee, attacker, judged, weapon);
  }
}

export function rollDamage(referee: SalvajeReferee, task: Task): void {
  const attacker = who(referee.state, task.by);
  if (task.order.do === 'use') {
    const { order, critical, victims = [{ target: order.target ?? '' }] } = task;
    return takeEffect(referee, attacker, order, { victims, critical }, () => scheduleNewcomers(referee));
  }
  const weapon = weaponIn(attacker, task.order);
  if (!weapon) return waste(referee, task, problem('weapon-gone'));
  const blow = madeCritical(blowOf(weapon), task.critical);
  if (!task.victims) {
    const target = targetOf(referee.state, task);
    landBlow(referee, attacker, target, bodyOf(target), blow);
  } else if (!landBlast(referee, attacker, task.victims, blow))
    waste(referee, task, problem('nobody-caught'));
}
