import type { State } from '../engine/core/state.js';
import type { GameText } from '../text/game-text.js';
import type { Language } from '../text/language.js';
import { lexiconOf } from '../text/lexicon.js';
import { type Naming, Speaker } from '../text/speaker.js';
import { TWELVE_PLUS_TEXT } from './12plus/text/index.js';
import { ESPACIO_SALVAJE_TEXT } from './espacio-salvaje/text/index.js';
import type { GameId } from './screen-rules.js';

/** Apart from the list in `index.ts`, so that the lab's workers load no words. */
const LEXICON = lexiconOf({
  'espacio-salvaje': ESPACIO_SALVAJE_TEXT,
  '12plus': TWELVE_PLUS_TEXT,
} satisfies Record<GameId, GameText>);

export const GAME_TEXTS = LEXICON.games;

/** A speaker about one fight, about one game by its id, or about nothing in particular. */
export function speakerFor(language: Language, about?: string | State, naming?: Naming): Speaker {
  return typeof about === 'object'
    ? new Speaker(LEXICON, language, about.ruleset, about, naming)
    : new Speaker(LEXICON, language, about, undefined, naming);
}
