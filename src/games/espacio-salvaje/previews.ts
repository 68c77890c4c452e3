import { groundOf } from '../../engine/battlefield/ground.js';
import { wayToward } from '../../engine/battlefield/travel.js';
import type { Previews } from '../../engine/choosing/previews.js';
import { find } from '../../engine/core/state.js';
import type { Salvaje } from './game.js';
import { moveLimit } from './moves.js';
import { mustDeclare } from './round/declarations.js';

export const PREVIEWS: Previews<Salvaje> = {
  strides: (state, decision) => [{ length: moveLimit(state, decision), gait: 'walk' }],
  wayTo(state, mover, { to, toward = '', within = state.rules.reach }, length) {
    if (to) return groundOf(state).way(mover, { x: to[0], y: to[1], altitude: mover.altitude }, 'walk');
    const goal = find(state, toward);
    return goal ? wayToward(state, mover, goal, 'walk', length, within) : null;
  },
  intents: (state, second = state.flow.second) =>
    state.combatants.flatMap((by) => {
      const order = by.status.orders[second];
      const isResolving = state.flow.tasks.some((task) => task.by === by.id);
      return order && !by.out && (by.status.cells[second] === 'pending' || isResolving)
        ? [{ by, order }]
        : [];
    }),
  turnsLeft: (state) =>
    state.combatants
      .toSorted((a, b) => a.status.pace - b.status.pace)
      .flatMap((one) =>
        one.status.cells.flatMap((_, second) =>
          second >= state.flow.second && mustDeclare(state, one, second) ? { by: one.id, second } : [],
        ),
      )
      .sort((a, b) => a.second - b.second),
};
