import { defineManoeuvre, type Manoeuvre } from './manoeuvre.js';
import { dealDamage } from './outcomes.js';
import type { ManoeuvreWords } from './words.js';

export const mountAttack: Manoeuvre<'mount-attack'> = defineManoeuvre({
  id: 'mount-attack',
  page: {
    takes: 'attack',
    modes: ['ground-mount', 'flying-mount'],
    arms: { 'ground-mount': 'mount', 'flying-mount': 'mount' },
  },
  defaults: { rule: 'P5' },
  onHit: dealDamage,
});

export const MOUNT_ATTACK_WORDS: ManoeuvreWords = {
  effect: () => ['Quien ataca es la montura.', 'The mount strikes.'],
  opening: (speaker, given) =>
    speaker.say(['La montura de {by} ataca a {whom}', "{by}'s mount attacks {whom}"], given),
};
