/** E2: who declares next. */

import { isHelpless } from '../../../engine/combat/conditions.js';
import type { OrderDecision } from '../../../engine/core/decisions.js';
import type { SalvajeOrder } from '../fields.js';
import type { SalvajeCombatant, SalvajeState } from '../game.js';
import { SECONDS } from './chart.js';

export const actsIn = (combatant: SalvajeCombatant, second: number): boolean =>
  combatant.status.cells[second] === 'pending' && combatant.out === null;

export const mustDeclare = (state: SalvajeState, combatant: SalvajeCombatant, second: number): boolean =>
  actsIn(combatant, second) && combatant.status.orders[second] === null && !isHelpless(state, combatant.id);

/** The slowest of those who have yet to declare for this second; equals go in roster order. */
export function declarationIn(state: SalvajeState, second: number): OrderDecision | undefined {
  let next: SalvajeCombatant | undefined;
  for (const combatant of state.combatants)
    if (mustDeclare(state, combatant, second) && (!next || combatant.status.pace < next.status.pace))
      next = combatant;
  return next && { kind: 'order', by: next.id, second };
}

/** Where a whole round is declared before it starts, it is from its last second to its first. */
export function declarationAhead(state: SalvajeState): OrderDecision | undefined {
  if (state.rules.declaration === 'second') return undefined;
  for (let second = SECONDS; second > 0; second--) {
    const decision = declarationIn(state, second);
    if (decision) return decision;
  }
  return undefined;
}

/** The uses of abilities that it has declared for that second or a later one, and has yet to make. */
export const usesDeclared = (combatant: SalvajeCombatant, from: number): SalvajeOrder[] =>
  combatant.status.orders.flatMap((order, second) =>
    order?.do === 'use' && second >= from && actsIn(combatant, second) ? order : [],
  );
