import type { GameWords, Terms } from '../text/game-text.js';
import { fold, type Language } from '../text/language.js';
import { lexiconOf } from '../text/lexicon.js';
import { type Naming, Speaker } from '../text/speaker.js';
import { TWELVE_PLUS_WORDS } from './12plus/text/words.js';
import { ESPACIO_SALVAJE_WORDS } from './espacio-salvaje/text/words.js';
import type { GameId } from './screen-rules.js';

/** Apart from `texts.ts`, since telling a fight takes much of its rules. */
const LEXICON = lexiconOf({}, {
  'espacio-salvaje': ESPACIO_SALVAJE_WORDS,
  '12plus': TWELVE_PLUS_WORDS,
} satisfies Record<GameId, GameWords>);

export const { words: GAME_WORDS, problems: PROBLEMS, termOf } = LEXICON;

/** Every folded spelling that means this id in a file. */
export function spellingsOf(ruleset: string | undefined, kind: keyof Terms, id: string): string[] {
  return [id, ...(termOf(ruleset, kind, id) ?? [])].map(fold);
}

/** A speaker about no game in particular. */
export const plainSpeaker = (language: Language, naming?: Naming): Speaker =>
  new Speaker(LEXICON, language, undefined, undefined, naming);
