import type { FightView } from '../protocol.js';

export interface FogView extends NonNullable<FightView['fog']> {
  /** It changes when what they know of the map is redrawn. */
  readonly drawing?: number;
  /** If the map has a picture, the tiles of it that they may ask for: `3-7,12`. */
  readonly tiles?: string;
}

export const fogOf = (view?: FightView): FogView | undefined => view?.fog;
