/** E4, with `partingBlows`: a declared blow is rolled before its target can leave. */

import { reaches } from '../../../engine/battlefield/sight.js';
import { isHelpless, lapseAtTurnOf } from '../../../engine/combat/conditions.js';
import { isAttack } from '../../../engine/combat/uses.js';
import type { SalvajeOrder } from '../fields.js';
import type { SalvajeCombatant, SalvajeReferee, SalvajeState } from '../game.js';
import { wayOf } from '../moves.js';
import { weaponIn } from './arms.js';

/** Those whose blows on the leaver, declared for this second, its order would leave out of reach. */
export function leftBehind(
  state: SalvajeState,
  leaver: SalvajeCombatant,
  order: SalvajeOrder,
  second: number,
): SalvajeCombatant[] {
  if (!state.rules.partingBlows || (order.do !== 'move' && order.do !== 'withdraw')) return [];
  return state.combatants.filter((striker) => {
    const { cells, orders, pace } = striker.status;
    const blow = orders[second];
    if (striker.out || pace >= leaver.status.pace || cells[second] !== 'pending') return false;
    if (blow?.target !== leaver.id || !isAttack(state, striker, blow) || isHelpless(state, striker.id))
      return false;
    if (weaponIn(striker, blow)?.kind !== 'melee' || !reaches(state, striker, leaver)) return false;
    return order.do === 'withdraw' || !reaches(state, striker, wayOf(state, leaver, order)?.end ?? leaver);
  });
}

/** The blows join the leaver's group, which resolves its attacks before its moves. */
export function bringBlowsForward(
  referee: SalvajeReferee,
  leaver: SalvajeCombatant,
  order: SalvajeOrder,
): void {
  const { second } = referee.state.flow;
  for (const { id: by, status } of leftBehind(referee.state, leaver, order, second)) {
    lapseAtTurnOf(referee, by);
    referee.emit({ type: 'parting-blow', by, target: leaver.id });
    referee.emit({ type: 'acted', by, do: status.orders[second]?.do ?? 'attack', stage: 'attack' });
  }
}
