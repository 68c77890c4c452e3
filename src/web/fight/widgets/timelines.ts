import type { ReactNode } from 'react';
import type { Decision, Game, State } from '../../../engine/index.js';
import type { GameId } from '../../../games/index.js';
import { Ribbon } from './12plus.js';
import { Clock } from './espacio-salvaje.js';

export interface TimelineProps<G extends Game = Game> {
  readonly state: State<G>;
  readonly decision?: Decision | null;
  onSelect?(id: string): void;
}

/** How each game draws its round. */
export const TIMELINES: Readonly<Record<GameId, { Drawn(props: TimelineProps): ReactNode }>> = {
  'espacio-salvaje': { Drawn: Clock },
  '12plus': { Drawn: Ribbon },
};
