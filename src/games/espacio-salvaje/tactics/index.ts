import { PASS } from '../../../engine/orders.js';
import { who } from '../../../engine/state.js';
import { nearestEnemy } from '../../../engine/targets.js';
import { longestRange } from '../../../engine/weapons.js';
import { distance } from '../../../space/distance.js';
import { armsOf, weaponInRange } from '../attack.js';
import { NO_PARRY, PARRY, type SalvajeOrder } from '../fields.js';
import type { Fighter, Salvaje, SalvajeState } from '../game.js';
import { isParryWorthIt, smartOrder } from './smart.js';

function aggressiveOrder(state: SalvajeState, self: Fighter): SalvajeOrder {
  const enemy = nearestEnemy(state, self);
  if (!enemy) return PASS;
  const weapon = weaponInRange(state, self, distance(self, enemy));
  if (weapon) return { do: 'attack', target: enemy.id, weapon: weapon.id };
  return { do: 'move', toward: enemy.id, within: longestRange(armsOf(self), state.rules.reach) };
}

export function tactic(state: SalvajeState, decision: Salvaje['choice']): SalvajeOrder {
  const self = who(state, decision.by);
  const style = self.profile.tactic;
  if (decision.kind === 'parry') {
    const parries = style === 'defensive' || (style === 'smart' && isParryWorthIt(state, self, decision));
    return parries ? PARRY : NO_PARRY;
  }
  if (style === 'passive') return PASS;
  return (style === 'smart' ? smartOrder(state, self, decision) : undefined) ?? aggressiveOrder(state, self);
}
