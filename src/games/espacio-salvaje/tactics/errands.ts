import type { OrderDecision } from '../../../engine/core/decisions.js';
import { PASS } from '../../../engine/core/orders.js';
import { type Combatant, who } from '../../../engine/core/state.js';
import { errandFor, stepsOn } from '../../../engine/tactics/motives.js';
import type { SalvajeOrder } from '../fields.js';
import type { Fighter, SalvajeState } from '../game.js';
import { actionsBefore } from '../moves.js';
import { check } from '../orders.js';
import { worthFor } from './kit.js';

/** G11: what `smart` does instead of the order that would best win the fight. */
export function forObjectives(
  state: SalvajeState,
  self: Fighter,
  decision: OrderDecision,
  fighting: SalvajeOrder,
): SalvajeOrder {
  const paceOf = ({ id }: Combatant) => who(state, id).sheet.speed * who(state, id).sheet.actions;
  const errand = state.mapped && errandFor(state, self, { ...worthFor(state, self).prospects, paceOf });
  if (!errand) return fighting;
  if (errand.kind === 'stay' || self.sheet.speed === 0) return fighting.do === 'move' ? PASS : fighting;
  // Where a whole round is declared, its earlier actions will have taken it part of the way.
  const length = self.sheet.speed * (1 + actionsBefore(state, self, decision));
  const moves = stepsOn(state, errand, self, length, 'walk').map(
    ({ x, y }): SalvajeOrder => ({ do: 'move', to: [x, y] }),
  );
  return moves.find((move) => !check(state, decision, move)) ?? fighting;
}
