/** What a fight's screens ask a game about the state that they have. The answers need no round trip. */

import { OrderChoices } from '../../engine/choosing/order-choices.js';
import type { Choice } from '../../engine/core/decisions.js';
import type { State } from '../../engine/core/state.js';
import { screenRulesOf } from '../../games/screen-rules.js';

export const choicesOf = (state: State, decision: Choice): OrderChoices =>
  new OrderChoices(screenRulesOf(state.ruleset), state, decision);

/** Only the game master reads a round from a chat, so its reader is fetched when it is wanted. */
export const loadRoundReader = () => import('../../formats/chat/round.js');

export const previewsOf = (state: State) => screenRulesOf(state.ruleset).previews;
