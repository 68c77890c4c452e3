import { required, text } from '../../schema/fields.js';
import { ruling } from './kind.js';

const LONGEST_NARRATION = 500;

export const NARRATION_RULINGS = {
  narrate: ruling({ narration: required(text(LONGEST_NARRATION)) }, (referee, { narration }) =>
    referee.emit({ type: 'narrated', text: narration }),
  ),
};
