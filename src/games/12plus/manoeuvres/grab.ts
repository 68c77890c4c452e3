import { problem } from '../../../engine/problem.js';
import { defineManoeuvre, type Manoeuvre } from './manoeuvre.js';
import { dropGuard } from './outcomes.js';
import type { ManoeuvreWords } from './words.js';

const page = { takes: 'attack', modes: ['foot'], catches: 'grabbed', guardOnMiss: -4 } as const;

export const grab: Manoeuvre<'grab'> = defineManoeuvre({
  id: 'grab',
  page,
  defaults: {
    rule: 'P8',
    arms: { foot: 'hands' },
    checkTarget: (_state, _self, { id, sheet }) =>
      sheet.aircraft ? problem('aircraft-not-grabbed', { target: id }) : null,
  },
  onHit: (referee, self, { target }) => referee.emit({ type: 'grabbed', by: self.id, target }),
  onMiss: dropGuard(page),
});

export const GRAB_WORDS: ManoeuvreWords = {
  name: ['Agarrar / Empujar', 'Grab / Push', 'agarrar', 'empujar', 'push'],
  effect: ({ guardOnMiss }) => [
    `El objetivo no ataca en su próximo turno. Si falla, ${guardOnMiss} a su defensa.`,
    `The target cannot attack on its next turn. On a miss, ${guardOnMiss} to its defence.`,
  ],
  opening: (speaker, given) => speaker.say(['{by} intenta agarrar a {whom}', '{by} grabs at {whom}'], given),
};
