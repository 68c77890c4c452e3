import { defineManoeuvre, type Manoeuvre } from './manoeuvre.js';
import { dealDamage, dropGuard } from './outcomes.js';
import type { ManoeuvreWords } from './words.js';

const page = {
  takes: 'two-turns',
  modes: ['aerial', 'flying-mount', 'aircraft'],
  arms: { aircraft: 'built-in' },
  multiplier: 2,
  guardOnMiss: -6,
} as const;

export const dive: Manoeuvre<'dive'> = defineManoeuvre({
  id: 'dive',
  page,
  defaults: {
    rule: 'P7',
    arms: { aerial: 'own', 'flying-mount': 'mount' },
    rush: { times: 2, endsAloft: () => true },
  },
  onHit: dealDamage,
  onMiss: dropGuard(page),
});

export const DIVE_WORDS: ManoeuvreWords = {
  name: ['Ataque en Picada', 'Dive', 'picada', 'picado', 'ataque en picado'],
  effect: ({ multiplier, guardOnMiss }) => [
    `Daño × ${multiplier}. Si falla, ${guardOnMiss} a su defensa.`,
    `Damage × ${multiplier}. On a miss, ${guardOnMiss} to its defence.`,
  ],
  opening: (speaker, given) => speaker.say(['{by} ataca en picada a {whom}', '{by} dives at {whom}'], given),
};
