import type { EventOfType } from '../engine/events.js';
import type { Combatant, Game } from '../engine/state.js';
import type { Phrase, Phrases } from './language.js';
import type { Speaker } from './speaker.js';

/** `source`: the game's page says so. `inferred`: it follows from the page. `default`: ours. */
export type Mark = 'source' | 'inferred' | 'default';

export interface Rule {
  readonly id: string;
  readonly title: Phrase;
  readonly parts: readonly (readonly [Mark, es: string, en: string])[];
}

export type Tone = 'heading' | 'plain' | 'quiet' | 'hit' | 'miss' | 'harm' | 'ruling';

/** One event, told. */
export interface Telling {
  readonly text: string;
  /** The arithmetic of its rolls. */
  readonly math?: string;
  /** The id of the rule behind it. */
  readonly rule?: string;
  readonly tone: Tone;
}

/** An event with no teller, or whose teller returns nothing, is bookkeeping. */
export type Tellers<E extends { readonly type: string }> = {
  readonly [T in E['type']]?: (speaker: Speaker, event: EventOfType<E, T>) => Telling | undefined;
};

/** The names of things, by what they name. */
export interface Terms {
  readonly keys: Phrases;
  readonly values: Phrases;
  readonly orders: Phrases;
  readonly rulings: Phrases;
  /** What a field or a house rule means, by its key. */
  readonly help: Phrases;
  /** How each kind of decision is asked. */
  readonly questions: Phrases;
}

/** All that one game says. */
export interface GameText<G extends Game = Game> {
  readonly title: string;
  readonly source: { readonly title: string; readonly url: string };
  readonly terms: Terms;
  readonly problems: Phrases;
  readonly tellers: object;
  /** How each manoeuvre's roll to hit, and its move, is told. */
  readonly strikes?: Phrases;
  readonly moves?: Phrases;
  /** The rule behind an attack or a move, by manoeuvre. */
  ruleOf(action: string, melee?: boolean): string;
  /** Short notes on what is happening to someone: galloping, held… */
  tags(speaker: Speaker, combatant: Combatant<G>): string[];
  /** The sheet's main numbers, as label and value. */
  statistics(speaker: Speaker, combatant: Pick<Combatant<G>, 'sheet'>): [string, string][];
}
