import { groundOf } from '../../../engine/battlefield/ground.js';
import { isProblem, problem } from '../../../schema/problem.js';
import { FULL_GALLOP, goalOf } from '../movement/gallop.js';
import { defineManoeuvre, type Manoeuvre } from './manoeuvre.js';
import type { ManoeuvreWords } from './words.js';

export const gallop: Manoeuvre<'gallop'> = defineManoeuvre({
  id: 'gallop',
  // The table's two turns; the house rule `gallopTurns` takes the text's one instead.
  page: { takes: 'two-turns', modes: ['ground-mount'], gallop: 'starts' },
  defaults: {
    rule: 'P10',
    checkOrder(state, self, order) {
      if (self.status.gallop) return problem('already-galloping');
      const goal = goalOf(state, self, order);
      if (goal && isProblem(goal)) return goal;
      return goal && order.to && !groundOf(state).way(self, goal, 'walk') ? problem('no-way') : null;
    },
  },
});

export const GALLOP_WORDS: ManoeuvreWords = {
  effect: () => [
    `Alcanza ${FULL_GALLOP} × la velocidad en tierra de la montura.`,
    `Reaches ${FULL_GALLOP} × the mount's ground speed.`,
  ],
  move: (speaker, given) => speaker.say(['{by} galopa {length} m', '{by} gallops {length} m'], given),
};
