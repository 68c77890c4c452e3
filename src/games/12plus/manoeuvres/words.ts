import type { Phrase } from '../../../text/language.js';
import type { Wording } from '../../../text/speaker.js';

/** A manoeuvre's numbers, as a page prints them. */
export type Figures = Readonly<Record<'bonusDice' | 'multiplier' | 'guard' | 'guardOnMiss', string>>;

/**
 * What is said of one manoeuvre. Its file exports this apart from its rules, as a plain literal, so that a
 * bundle which only plays fights drops it.
 */
export interface ManoeuvreWords {
  /** Its row in the rules' table. */
  effect(figures: Figures): Phrase;
  /** How the log opens its roll to hit. */
  readonly opening?: Wording<{ by: string; whom: string }>;
  /** How the log tells its move, and the one that winds it up. */
  readonly move?: Wording<{ by: string; length: string }>;
  readonly windUp?: Wording<{ by: string; length: string }>;
}

export const guardEffect = ({ guard }: Figures): Phrase => [
  `${guard} a la dificultad de sus atacantes; no ataca.`,
  `${guard} to its attackers' difficulty; no attack.`,
];
