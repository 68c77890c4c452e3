import { defineManoeuvre, type Manoeuvre } from './manoeuvre.js';
import { dealDamage } from './outcomes.js';
import type { ManoeuvreWords } from './words.js';

export const charge: Manoeuvre<'charge'> = defineManoeuvre({
  id: 'charge',
  page: { takes: 'turn', modes: ['foot'], bonus: ({ sheet }) => sheet.constitution },
  defaults: { rule: 'P9', arms: { foot: 'melee' }, rush: { length: 'charge', needsRunUp: true } },
  onHit: dealDamage,
});

export const CHARGE_WORDS: ManoeuvreWords = {
  effect: () => ['Suma su Constitución al daño.', 'Adds its Constitución to the damage.'],
  opening: (speaker, given) => speaker.say(['{by} embiste a {whom}', '{by} charges {whom}'], given),
  move: (speaker, given) => speaker.say(['{by} corre {length} m', '{by} runs {length} m'], given),
};
