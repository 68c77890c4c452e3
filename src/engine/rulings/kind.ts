import type { CommandsOf, Fields, Values } from '../../schema/fields.js';
import type { Referee } from '../core/referee.js';
import type { Game } from '../core/state.js';

export interface RulingKind<G extends Game = Game, F extends Fields = Fields> {
  readonly fields: F;
  /** Throws an `InputError` to refuse; the fight then takes back whatever was emitted. */
  apply(referee: Referee<G>, ruling: Values<F>): void;
}

/** A ruling whose type comes from its fields. */
export const ruling = <F extends Fields, G extends Game = Game>(
  fields: F,
  apply: (referee: Referee<G>, ruling: Values<F>) => void,
): RulingKind<G, F> => ({ fields, apply });

export type RulingsOf<Kinds extends Readonly<Record<string, { readonly fields: Fields }>>> = CommandsOf<{
  [Name in keyof Kinds]: Kinds[Name]['fields'];
}>;
