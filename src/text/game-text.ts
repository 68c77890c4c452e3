import type { Decision } from '../engine/core/decisions.js';
import type { CoreEvent, EventOfType } from '../engine/core/events.js';
import type { Destination, Order } from '../engine/core/orders.js';
import type { CombatantReport } from '../engine/core/report.js';
import type { Combatant, Game, State } from '../engine/core/state.js';
import type { Phrase, Phrases } from './language.js';
import type { MapSpot, MoveContext } from './maps/moves.js';
import type { Speaker, Wording } from './speaker.js';

/** `source`: the game's page says so. `inferred`: it follows from the page. `default`: ours. */
type Mark = 'source' | 'inferred' | 'default';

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

/** Stands for the teller of an event that is never told. */
export const BOOKKEEPING = null;

// As a method, so that a game's tellers can stand for any game's.
type Teller<E> = { tell(speaker: Speaker, event: E & MoveContext): Telling | undefined }['tell'];

/** One for each type of these events. A teller may still find nothing to say. */
export type Tellers<E extends Game['event']> = {
  readonly [T in E['type']]: Teller<EventOfType<E, T>> | typeof BOOKKEEPING;
};

export const TERM_KINDS = ['keys', 'values', 'orders', 'rulings', 'help'] as const;

/** The names of things, by what they name; `help` says what a field or a house rule means, by its key. */
export type Terms = Readonly<Record<(typeof TERM_KINDS)[number], Phrases>>;

/** Each table of terms declares itself into this, so that the compiler knows which ids have words. */
// biome-ignore lint/suspicious/noEmptyInterface: filled by augmentation
export interface TermTables {}

type IdsIn<Table, Kind extends keyof Terms> = Table extends Record<Kind, infer Words> ? keyof Words : never;

/** The ids of one kind that have words, shared or in some game. */
export type TermId<Kind extends keyof Terms> = IdsIn<TermTables[keyof TermTables], Kind> & string;

export type TermParams = Readonly<Record<string, keyof Terms>>;

/** Headings first. */
export type Rows = readonly (readonly string[])[];

export interface PrintedTable {
  readonly title: string;
  readonly rows: Rows;
  /** Whether its cells are single marks, best drawn as a grid. */
  readonly isGrid?: boolean;
}

/** When someone acts within a round, in a game where its sheet settles that. */
export interface Rhythm {
  readonly label: string;
  readonly beats: readonly { readonly number: number; readonly acts: boolean }[];
}

type Wordings<Given> = Readonly<Record<string, Wording<Given>>>;

/** What a house rule's numbers come to in one case, by the rule's key. */
export type RuleExamples<Rules> = Readonly<
  Partial<Record<string, { tell(speaker: Speaker, rules: Rules): string }['tell']>>
>;

/** What a game calls itself, its things and its problems. It imports no rule, so Home can load it alone. */
export interface GameWords {
  readonly title: string;
  /** Other spellings of the title that files accept. */
  readonly aliases?: readonly string[];
  /** What sets it apart, in a line. */
  readonly pitch: Phrase;
  readonly source: { readonly title: string; readonly url: string };
  readonly terms: Terms;
  readonly problems: Phrases;
  /** The `{names}` of its own phrases that are filled with an id, and the kind of term that each is. */
  readonly termParams?: TermParams;
}

/** All that one game says. Where it leaves out an optional part, the common words serve. */
export interface GameText<G extends Game = Game> extends GameWords {
  /** It tells each of its own events, and may retell any of the engine's. */
  readonly tellers: Tellers<G['event']>;
  readonly retellers?: Partial<Tellers<CoreEvent>>;
  /** How an action's roll to hit, and its move, begin to be told. */
  readonly strikes?: Wordings<{ by: string; whom: string }>;
  readonly moves?: Wordings<{ by: string; length: string }>;
  /** What follows "takes 3 damage", by a cause of the game's own. */
  readonly causes?: Phrases;
  /** What is struck when it is not the combatant itself, by aim. */
  readonly aims?: Wordings<{ target: string }>;

  /** Where one order comes in variants: the name of this one. */
  nameAction?(speaker: Speaker, order: Order, by?: string): string | undefined;
  describeOrder?(speaker: Speaker, by: string, order: Order, from?: MapSpot): string;
  /** Undefined leaves it to the common words. */
  describeDestination?(speaker: Speaker, destination: Destination): string | undefined;
  describeDecision?(speaker: Speaker, decision: Decision): string | undefined;
  /** Why it is asked now, or what it costs and rolls. `isBlind`: the sheet that it is against is closed to the reader. */
  explainDecision?(speaker: Speaker, state: State<G>, decision: Decision, isBlind: boolean): string[];
  /** What a correction changes in the game's own part of a report. */
  describeChange?(speaker: Speaker, before: CombatantReport, after: CombatantReport): string | undefined;

  /** Short notes on what is happening to someone. */
  tags?(speaker: Speaker, combatant: Combatant<G>): string[];
  /** The sheet's main numbers, as label and value. */
  statistics(speaker: Speaker, combatant: Pick<Combatant<G>, 'sheet'>): [string, string][];
  /** What a sheet has besides its weapons, each by the aim that reaches it or by its key. */
  gear?(speaker: Speaker, sheet: G['sheet']): Readonly<Record<string, string | undefined>>;
  rhythm?(speaker: Speaker, sheet: G['sheet'], houseRules: Partial<G['rules']>): Rhythm;

  /** The id of the rule behind an action, a move or a cause of damage. */
  ruleOf(action: string, melee?: boolean): string;
  /** The rules' long texts, which a browser fetches only when someone opens one. */
  loadRules(): Promise<readonly Rule[]>;
  /** Fetched with them: what this game adds to a shared rule, by the rule's id. */
  loadRuleNotes?(): Promise<Phrases>;
  /** Fetched likewise, when someone edits house rules. */
  loadRuleExamples?(): Promise<RuleExamples<G['rules']>>;
  /** The table that goes with a rule, by its id; drawn from the data that the rules run on. */
  readonly ruleTables?: Readonly<Record<string, (speaker: Speaker) => Rows>>;
  /** What its players want on paper beside their sheets. */
  printedTable?(speaker: Speaker, state: State<G>): PrintedTable;
}
