/** B8: under fog, a player's order is judged, and its way is chosen, on the map that its team knows. */

import { type Decision, isChoice } from '../../../engine/core/decisions.js';
import { amended, type Destination, type Option, type Order } from '../../../engine/core/orders.js';
import { type State, who } from '../../../engine/core/state.js';
import type { Fight } from '../../../engine/history/fight.js';
import { refuseFaults } from '../../../schema/problem.js';
import { placeOf } from '../../../space/distance.js';
import type { Fog } from './fog.js';

/** Undefined where the map makes no difference to what they are told. */
function choiceOn({ ground }: Fog, { state, decision }: Fight) {
  const asked: Decision | null = decision;
  if (!ground || !isChoice(asked)) return undefined;
  const known: State = { ...state, map: ground };
  return { known, asked };
}

export function optionsOnSeenGround(fog: Fog, fight: Fight): Option[] {
  const choice = choiceOn(fog, fight);
  const scope = { allies: true };
  return choice ? fight.ruleset.options(choice.known, choice.asked, scope) : fight.options(scope);
}

/** The order with the ways that its player saw drafted, or else a refusal. */
export function orderOnSeenGround(fog: Fog, fight: Fight, order: Order): Order {
  const choice = choiceOn(fog, fight);
  if (!choice) return order;
  const { known, asked } = choice;
  const { ruleset } = fight;
  refuseFaults(ruleset.check(known, asked, order));
  if (asked.kind !== 'order') return order;
  const mover = who(known, asked.by);
  const [plain = 0, fastest = plain] =
    ruleset.previews?.strides(known, asked).map(({ length }) => length) ?? [];
  const drafted = <D extends Destination>(destination: D, length: number): D => {
    const isGoing = destination.to !== undefined || destination.toward !== undefined;
    const way = isGoing && ruleset.previews?.wayTo(known, mover, destination, length);
    return way ? { ...destination, drafted: [mover, ...way.via, way.end].map(placeOf) } : destination;
  };
  const { moveBefore, moveAfter } = order;
  if (moveBefore) return amended(order, { moveBefore: drafted(moveBefore, plain) });
  if (moveAfter) return amended(order, { moveAfter: drafted(moveAfter, plain) });
  // Any other order with a destination, such as a gallop, stops where its own rule says.
  return drafted(order, { move: plain, run: fastest }[String(order.do)] ?? Number.POSITIVE_INFINITY);
}
