import type { ReactNode } from 'react';
import type { Combatant, Decision, Game, State } from '../../../engine/index.js';
import type { GameId } from '../../../games/index.js';
import { INITIATIVE } from './12plus.js';
import { CLOCK } from './espacio-salvaje.js';

export interface PlaceProps<G extends Game = Game> {
  readonly state: State<G>;
  readonly combatant: Combatant<G>;
  readonly decision: Decision | null;
}

/** How a game draws its round in the roster. */
export interface Timeline<G extends Game = Game> {
  /** Those who act sooner have a lower rank. */
  rankOf(state: State<G>, combatant: Combatant<G>): number;
  /** Above the rows. */
  Heading?(props: { readonly state: State<G> }): ReactNode;
  /** In a row, before the combatant's picture. */
  Lead?(props: PlaceProps<G>): ReactNode;
  /** In a row, under its health. */
  Track?(props: PlaceProps<G>): ReactNode;
}

export const TIMELINES: Readonly<Record<GameId, Timeline>> = {
  'espacio-salvaje': CLOCK,
  '12plus': INITIATIVE,
};
