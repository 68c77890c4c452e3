import type { Appliers } from '../core/appliers.js';
import { type Game, who } from '../core/state.js';
import type { Objective } from './objectives.js';

type Entrance = { readonly type: 'arrived' | 'surprised'; readonly target: string };
/** By its place in the list. */
type Dropping = { readonly type: 'objective-dropped'; readonly index: number };

export type SceneEvent =
  Entrance | Dropping | { readonly type: 'objective-met'; readonly objective: Objective };

export const SCENE_APPLIERS: Appliers<Game, Entrance | Dropping> = {
  arrived(state, { target }) {
    who(state, target).out = null;
  },
  surprised(state, { target }) {
    who(state, target).surprisedIn = state.round;
  },
  'objective-dropped'(state, { index }) {
    state.objectives = state.objectives?.toSpliced(index, 1);
  },
};
