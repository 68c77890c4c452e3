import type { GameWords } from '../../../text/game-text.js';
import { PROBLEMS } from './problems.js';
import { TERMS } from './terms.js';

export const TWELVE_PLUS_WORDS: GameWords = {
  title: 'Sistema 12Plus',
  aliases: ['12+'],
  pitch: [
    'Turnos por iniciativa y un d12 para golpear: a pie, al galope o por el aire.',
    'Turns by initiative and one d12 to hit: on foot, at a gallop or in the air.',
  ],
  source: {
    title: 'Sistema 12Plus - Combate',
    url: 'http://vestigiosrpg.blogspot.com/2013/07/sistema-12plus-combate.html',
  },
  terms: TERMS,
  problems: PROBLEMS,
  termParams: { mode: 'values' },
};
