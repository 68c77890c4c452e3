import { SHARED_VERBS } from '../text/plans/chat-words.js';
import { TWELVE_PLUS_VERBS } from './12plus/text/verbs.js';
import { ESPACIO_SALVAJE_VERBS } from './espacio-salvaje/text/verbs.js';

/** What players call their orders in a chat. The first that the game has is meant, so without running a run is a move. */
export const VERBS = [...TWELVE_PLUS_VERBS, ...ESPACIO_SALVAJE_VERBS, ...SHARED_VERBS];
