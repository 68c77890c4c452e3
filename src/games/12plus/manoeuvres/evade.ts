import { defineManoeuvre, type Manoeuvre } from './manoeuvre.js';
import { guardEffect, type ManoeuvreWords } from './words.js';

export const evade: Manoeuvre<'evade'> = defineManoeuvre({
  id: 'evade',
  page: { takes: 'defense', modes: ['aerial', 'flying-mount', 'aircraft'], guard: 2 },
  defaults: { rule: 'P6' },
});

export const EVADE_WORDS: ManoeuvreWords = {
  effect: guardEffect,
};
