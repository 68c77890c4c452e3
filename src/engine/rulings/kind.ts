import type { CommandsOf, Fields, Values } from '../../schema/fields.js';
import type { Referee } from '../core/referee.js';
import type { Combatant, Game, State } from '../core/state.js';

/** When menus offer a ruling; with neither test, always. They forbid nothing: `apply` does its own refusing. */
export interface RulingOffer<G extends Game = Game> {
  applies?(state: State<G>): boolean;
  /** It is offered while this holds for anyone, and on the sheets of those for whom it does. */
  appliesTo?(combatant: Combatant<G>): boolean;
  /** Its fields that have only a few good values in this fight, as choices among those. */
  choices?(state: State<G>, target?: Combatant<G>): Fields;
}

export interface RulingKind<G extends Game = Game, F extends Fields = Fields> extends RulingOffer<G> {
  readonly fields: F;
  /** Throws an `InputError` to refuse; the fight then takes back whatever was emitted. */
  apply(referee: Referee<G>, ruling: Values<F>): void;
}

/** A ruling whose type comes from its fields. */
export const ruling = <F extends Fields, G extends Game = Game>(
  fields: F,
  apply: (referee: Referee<G>, ruling: Values<F>) => void,
  offer: RulingOffer<G> = {},
): RulingKind<G, F> => ({ fields, apply, ...offer });

export type RulingsOf<Kinds extends Readonly<Record<string, { readonly fields: Fields }>>> = CommandsOf<{
  [Name in keyof Kinds]: Kinds[Name]['fields'];
}>;
