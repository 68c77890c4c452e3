import { verb } from '../../../text/plans/chat-words.js';

export const ESPACIO_SALVAJE_VERBS = [
  verb({ do: 'delay' }, 'retraso mi acción, me retraso, retrasa, delays'),
];
