import type { OrderDecision } from '../../../engine/core/decisions.js';
import { PASS } from '../../../engine/core/orders.js';
import { type Combatant, who } from '../../../engine/core/state.js';
import { objectiveMoveFor, stepsOn } from '../../../engine/tactics/motives.js';
import type { SalvajeOrder } from '../fields.js';
import type { SalvajeCombatant, SalvajeState } from '../game.js';
import { moveLimit } from '../moves.js';
import { check } from '../orders.js';
import { worthFor } from './kit.js';

export const forecastFor = (state: SalvajeState, self: SalvajeCombatant) => ({
  ...worthFor(state, self).prospects,
  paceOf: ({ id }: Combatant) => who(state, id).sheet.speed * who(state, id).sheet.actions,
});

/** G11: what `smart` does instead of the order that would best win the fight. */
export function forObjectives(
  state: SalvajeState,
  self: SalvajeCombatant,
  decision: OrderDecision,
  fighting: SalvajeOrder,
): SalvajeOrder {
  const objectiveMove = state.mapped && objectiveMoveFor(state, self, forecastFor(state, self));
  if (!objectiveMove) return fighting;
  if (objectiveMove.kind === 'stay' || self.sheet.speed === 0)
    return fighting.do === 'move' ? PASS : fighting;

  const moves = stepsOn(state, objectiveMove, self, moveLimit(state, decision), 'walk').map(
    ({ x, y }): SalvajeOrder => ({ do: 'move', to: [x, y] }),
  );
  return moves.find((move) => !check(state, decision, move)) ?? fighting;
}
