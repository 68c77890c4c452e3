import { rollText } from '../../text/combat/arithmetic.js';
import { says } from '../../text/combat/tellers.js';
import type { GameText } from '../../text/game-text.js';
import { wording } from '../../text/speaker.js';
import type { Darts } from './game.js';

export const DARTS_TEXT: GameText<Darts> = {
  title: 'Darts',
  pitch: ['Un dardo cada uno, por orden.', 'One dart each, in order.'],
  source: { title: 'Darts', url: 'https://example.org/darts' },
  terms: {
    keys: { difficulty: ['Dificultad', 'Difficulty'] },
    values: {},
    orders: { throw: ['Lanzar', 'Throw'] },
    rulings: {},
    help: { difficulty: ['Lo que hay que sacar en 1d6.', 'What 1d6 must show.'] },
  },
  problems: {},
  tellers: {
    bullseye: (speaker, event) => ({
      ...says(['¡Diana de {by}!', 'A bullseye for {by}!'], 'hit', 'D1')(speaker, event),
      math: event.roll && rollText(event.roll),
    }),
  },
  strikes: { throw: wording(['{by} lanza un dardo a {whom}', '{by} throws a dart at {whom}']) },
  tags: (speaker, { status }) => (status.thrown ? [speaker.say(['ya ha lanzado', 'has thrown'])] : []),
  statistics: () => [],
  ruleOf: () => 'D1',
  loadRules: async () => [
    {
      id: 'D1',
      title: ['El dardo', 'The dart'],
      parts: [['default', 'Un acierto quita 1 punto de vida.', 'A hit takes 1 hit point.']],
    },
  ],
};
