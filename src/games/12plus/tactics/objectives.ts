import { nearestEnemy } from '../../../engine/combat/targets.js';
import { type Destination, PASS } from '../../../engine/core/orders.js';
import { type Combatant, who } from '../../../engine/core/state.js';
import { type ObjectiveMove, objectiveMoveFor, stepsOn } from '../../../engine/tactics/motives.js';
import { distance, isWithin } from '../../../space/distance.js';
import type { PlusOrder } from '../fields.js';
import type { PlusCombatant, PlusState } from '../game.js';
import { isAloft, speedOf } from '../movement/modes.js';
import { firstLegal, guarding } from './legal-orders.js';
import { repertoireOf } from './repertoire.js';
import { worthFor } from './situation.js';

/** The best first; the rules then say which of them it may give. */
function ordersFor(
  state: PlusState,
  self: PlusCombatant,
  objectiveMove: ObjectiveMove,
  fighting: PlusOrder,
): PlusOrder[] {
  const target = fighting.target ?? nearestEnemy(state, self)?.id ?? '';
  const { guard } = repertoireOf(state, self);
  const onGuard = guard ? [guarding(guard)] : [];
  if (objectiveMove.kind === 'stay') return [{ do: 'attack', target }, ...onGuard, PASS];
  if (!state.mapped) return onGuard;
  const ways = (times: number): Pick<Destination, 'to' | 'altitude'>[] =>
    stepsOn(state, objectiveMove, self, times * speedOf(self), isAloft(self) ? 'fly' : 'walk').map(
      ({ x, y, altitude }) => ({
        to: [x, y],
        ...(isAloft(self) && { altitude }),
      }),
    );
  const moves = ways(1).map((way): PlusOrder => ({ do: 'move', ...way }));
  if (objectiveMove.kind === 'go' && isWithin(distance(self, objectiveMove.goal), speedOf(self)))
    return [...ways(1).map((moveAfter): PlusOrder => ({ do: 'attack', target, moveAfter })), ...moves];
  return [...ways(state.rules.runLength).map((way): PlusOrder => ({ do: 'run', ...way })), ...moves];
}

/** G11: what `smart` does instead of the order that would best win the fight. */
export function forObjectives(state: PlusState, self: PlusCombatant, fighting: PlusOrder): PlusOrder {
  const paceOf = ({ id }: Combatant) => state.rules.runLength * speedOf(who(state, id));
  const objectiveMove = objectiveMoveFor(state, self, { ...worthFor(state, self).prospects, paceOf });
  return (
    (objectiveMove && firstLegal(state, self, ordersFor(state, self, objectiveMove, fighting))) ?? fighting
  );
}
