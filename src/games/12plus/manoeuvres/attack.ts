import { MODES } from '../game.js';
import { defineManoeuvre, type Manoeuvre } from './manoeuvre.js';
import { dealDamage } from './outcomes.js';
import type { ManoeuvreWords } from './words.js';

export const attack: Manoeuvre<'attack'> = defineManoeuvre({
  id: 'attack',
  page: {
    takes: 'attack',
    modes: MODES,
    arms: {
      foot: 'own',
      'ground-mount': 'own',
      aerial: 'ranged',
      'flying-mount': 'own',
      aircraft: 'built-in',
    },
  },
  defaults: { rule: 'P4' },
  onHit: dealDamage,
});

export const ATTACK_WORDS: ManoeuvreWords = {
  effect: () => [
    'Con un arma; volando por sí mismo, solo a distancia; en aeronave, solo empotrada.',
    'With a weapon; when aerial, ranged only; in an aircraft, built-in only.',
  ],
};
