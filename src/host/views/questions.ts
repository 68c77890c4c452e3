/** What a fight's screens ask a game about the state that they have. The answers need no round trip. */

import { OrderChoices } from '../../engine/choosing/order-choices.js';
import type { Choice } from '../../engine/core/decisions.js';
import type { State } from '../../engine/core/state.js';
import { rulesetOf } from '../../games/index.js';

export const choicesOf = (state: State, decision: Choice): OrderChoices =>
  new OrderChoices(rulesetOf(state.ruleset), state, decision);

export const previewsOf = (state: State) => rulesetOf(state.ruleset).previews;
