import type { GameWords } from '../../../text/game-text.js';
import { PROBLEMS } from './problems.js';
import { TERMS } from './terms.js';

export const ESPACIO_SALVAJE_WORDS: GameWords = {
  title: 'Espacio Salvaje',
  pitch: [
    'Asaltos de doce segundos: el más lento declara antes, y cada detención cuesta una acción.',
    'Rounds of twelve seconds: the slowest declare first, and every parry costs an action.',
  ],
  source: {
    title: 'Espacio Salvaje - Combate II borrador',
    url: 'https://herosystemspain.blogspot.com/2017/12/espacio-salvaje-combate-ii-borrador.html',
  },
  terms: TERMS,
  problems: PROBLEMS,
};
