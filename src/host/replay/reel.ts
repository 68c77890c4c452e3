import type { Logged } from '../../engine/core/events.js';
import type { FightView, FogView } from '../protocol.js';
import { type Delta, withDelta } from './deltas.js';

/** How a fight stood at one moment. */
export interface Frame extends Pick<FightView, 'state' | 'closed' | 'fog'> {
  /** How many of the log's events had happened. */
  readonly at: number;
}

/** A fight's replay, for one audience. */
export interface Reel {
  readonly id: string;
  readonly events: readonly Logged[];
  /** From nothing to the first frame, and from each to the next. */
  readonly deltas: readonly Delta[];
  /** Under fog: the tiles of the map's picture that they had seen by the end, and which drawing those are of. */
  readonly tiles?: Pick<FogView, 'tiles' | 'picture' | 'drawing'>;
}

export function framesOf({ deltas }: Reel): Frame[] {
  const frames: Frame[] = [];
  for (const delta of deltas) frames.push(Object(withDelta(frames.at(-1), delta)));
  return frames;
}
