import type { State } from '../../../engine/core/state.js';
import { type GameId, gameIdOf } from '../../../games/index.js';
import { TWELVE_PLUS_WIDGETS } from './12plus.js';
import { ESPACIO_SALVAJE_WIDGETS } from './espacio-salvaje.js';
import type { Widgets } from './widgets.js';

const WIDGETS: Readonly<Record<GameId, Widgets>> = {
  'espacio-salvaje': ESPACIO_SALVAJE_WIDGETS,
  '12plus': TWELVE_PLUS_WIDGETS,
};

export const widgetsOf = (state: State): Widgets => WIDGETS[gameIdOf(state.ruleset)];
