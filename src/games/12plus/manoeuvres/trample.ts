import { defineManoeuvre, type Manoeuvre } from './manoeuvre.js';
import { dealDamage, dropGuard } from './outcomes.js';
import type { ManoeuvreWords } from './words.js';

const page = { takes: 'two-turns', modes: ['ground-mount'], multiplier: 2, guardOnMiss: -6 } as const;

export const trample: Manoeuvre<'trample'> = defineManoeuvre({
  id: 'trample',
  page,
  defaults: { rule: 'P7', arms: { 'ground-mount': 'mount' }, rush: { times: 2 } },
  onHit: dealDamage,
  onMiss: dropGuard(page),
});

export const TRAMPLE_WORDS: ManoeuvreWords = {
  name: ['Atropellar', 'Trample'],
  effect: ({ multiplier, guardOnMiss }) => [
    `Daño × ${multiplier}. Si falla, ${guardOnMiss} a su defensa.`,
    `Damage × ${multiplier}. On a miss, ${guardOnMiss} to its defence.`,
  ],
  opening: (speaker, given) =>
    speaker.say(['{by} intenta atropellar a {whom}', '{by} tries to trample {whom}'], given),
};
