import { problem } from '../../../schema/problem.js';
import { rideLine } from '../movement/gallop.js';
import { defineManoeuvre, type Manoeuvre } from './manoeuvre.js';
import { dealDamage } from './outcomes.js';
import type { ManoeuvreWords } from './words.js';

export const gallopAttack: Manoeuvre<'gallop-attack'> = defineManoeuvre({
  id: 'gallop-attack',
  page: {
    takes: 'attack',
    modes: ['ground-mount'],
    gallop: 'rides',
    bonus: ({ sheet }) => Math.round(sheet.mount?.groundSpeed ?? 0),
  },
  defaults: {
    rule: 'P10',
    arms: { 'ground-mount': 'melee' },
    checkOrder: (_state, { status }) => (status.gallop ? null : problem('not-galloping')),
    checkTarget: ({ rules }, { status }, { id }) =>
      status.gallop?.lastTarget === id && !rules.gallopRepeats
        ? problem('same-target', { target: id })
        : null,
  },
  setOff: (referee, self, { end = self, strike }) => rideLine(referee, self, end, strike.target),
  onHit: dealDamage,
});

export const GALLOP_ATTACK_WORDS: ManoeuvreWords = {
  effect: () => [
    'Al galope y en su trayectoria; suma la velocidad en tierra al daño. Luego sigue o frena.',
    'At a gallop and on its path; adds the ground speed to the damage. Then it rides on or stops.',
  ],
  opening: (speaker, given) => speaker.say(['{by} ataca al galope a {whom}', '{by} rides at {whom}'], given),
};
