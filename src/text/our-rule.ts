import type { Rule } from './game-text.js';
import type { Phrase } from './language.js';

/** A rule that is wholly a default of Asalto's. */
export const ours = (id: string, title: Phrase, spanish: string, english: string): Rule => ({
  id,
  title,
  parts: [['default', spanish, english]],
});
