/** All that a fight's screens may ask the rules about the state that they have. The answers need no round trip. */

import { OrderChoices } from '../../engine/choosing/order-choices.js';
import type { Choice } from '../../engine/core/decisions.js';
import type { State } from '../../engine/core/state.js';
import { rulesetOf } from '../../games/index.js';

export { sees } from '../../engine/battlefield/sight.js';
export {
  aimOf,
  type Concealment,
  concealmentOf,
  doorsInSight,
  doorstep,
  type Trail,
  trailsOf,
} from '../../engine/choosing/on-map.js';
export type { OrderChoices, Settled } from '../../engine/choosing/order-choices.js';
export type { Figure, Marking, Stride, Zone } from '../../engine/choosing/previews.js';
export { centreOf, standingWithin } from '../../engine/combat/blast.js';
export { areEnemies } from '../../engine/combat/targets.js';
export { impossibleTotal } from '../../engine/history/fight-dice.js';
export { goalOf } from '../../engine/scenes/objectives.js';

export const choicesOf = (state: State, decision: Choice): OrderChoices =>
  new OrderChoices(rulesetOf(state.ruleset), state, decision);

export const previewsOf = (state: State) => rulesetOf(state.ruleset).previews;
