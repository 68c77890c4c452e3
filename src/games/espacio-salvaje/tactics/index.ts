import { sees } from '../../../engine/battlefield/sight.js';
import { afterFiring, canReload, hasShots, isEmpty } from '../../../engine/combat/ammunition.js';
import { nearestEnemy } from '../../../engine/combat/targets.js';
import { PASS } from '../../../engine/core/orders.js';
import { who } from '../../../engine/core/state.js';
import { longestRange, unarmedOf } from '../../../engine/sheets/weapons.js';
import { hasLostHeart, WITHDRAW } from '../../../engine/tactics/motives.js';
import { isWaiting, quarryOf } from '../../../engine/tactics/pursuit.js';
import { distance, isWithin } from '../../../space/distance.js';
import { armsOf, weaponInRange, weaponNamed } from '../combat/arms.js';
import { NO_PARRY, PARRY, type SalvajeOrder } from '../fields.js';
import type { Salvaje, SalvajeCombatant, SalvajeState } from '../game.js';
import { actionsBefore } from '../moves.js';
import { forObjectives } from './objectives.js';
import { hide, isOutmatched } from './shelter.js';
import { isParryWorthIt, smartOrder } from './smart.js';

const usableArms = (self: SalvajeCombatant) => armsOf(self).filter((each) => hasShots(self, each));

/** With no weapon loaded and in range: it reloads, closes in, or uses its hands. */
function makeDo(
  { rules: { reach } }: SalvajeState,
  self: SalvajeCombatant,
  enemy: SalvajeCombatant,
  gap: number,
): SalvajeOrder {
  const usable = usableArms(self);
  const empty = usable.find((each) => isEmpty(self, each) && canReload(self, each));
  if (empty) return { do: 'reload', weapon: empty.id };
  if (usable.length > 0) return { do: 'move', toward: enemy.id, within: longestRange(usable, reach) };
  return isWithin(gap, reach) && !self.sheet.weapons.some(({ id }) => id === 'unarmed')
    ? { do: 'attack', target: enemy.id, weapon: unarmedOf(self.sheet).id }
    : { do: 'move', toward: enemy.id };
}

function aggressiveOrder(state: SalvajeState, self: SalvajeCombatant): SalvajeOrder {
  const { reach } = state.rules;
  const enemy = state.map
    ? quarryOf(state, self, 'walk', Math.max(longestRange(usableArms(self), reach), reach))
    : nearestEnemy(state, self);
  if (!enemy) return PASS;
  const gap = sees(state, self, enemy) ? distance(self, enemy) : Number.POSITIVE_INFINITY;
  const weapon = weaponInRange(state, self, gap);
  return weapon ? { do: 'attack', target: enemy.id, weapon: weapon.id } : makeDo(state, self, enemy, gap);
}

function lastResort(state: SalvajeState, self: SalvajeCombatant): SalvajeOrder {
  if (isOutmatched(state, self)) return hide(state, self);
  const order = aggressiveOrder(state, self);
  // A blast that was not worth throwing would do its own side more harm than the enemy.
  return order.do === 'attack' && weaponNamed(self, order.weapon)?.blast ? PASS : order;
}

export function tactic(state: SalvajeState, decision: Salvaje['choice']): SalvajeOrder {
  const self = who(state, decision.by);
  const style = self.profile.tactic;
  if (decision.kind === 'parry') {
    const parries = style === 'defensive' || (style === 'smart' && isParryWorthIt(state, self, decision));
    return parries ? PARRY : NO_PARRY;
  }
  if (hasLostHeart(self)) return WITHDRAW;
  if (style === 'passive' || isWaiting(state, self)) return PASS;
  // G7: where a whole round is declared, it counts on its earlier actions to fire and to reload.
  const ahead = afterFiring(self, actionsBefore(state, self, decision));
  if (style !== 'smart') return aggressiveOrder(state, ahead);
  const fighting = smartOrder(state, ahead, decision) ?? lastResort(state, ahead);
  return state.objectives ? forObjectives(state, self, decision, fighting) : fighting;
}
