import { defineManoeuvre, type Manoeuvre } from './manoeuvre.js';
import { guardEffect, type ManoeuvreWords } from './words.js';

export const totalDefense: Manoeuvre<'total-defense'> = defineManoeuvre({
  id: 'total-defense',
  page: { takes: 'defense', modes: ['foot'], guard: 2 },
  defaults: { rule: 'P6' },
});

export const TOTAL_DEFENSE_WORDS: ManoeuvreWords = {
  effect: guardEffect,
};
