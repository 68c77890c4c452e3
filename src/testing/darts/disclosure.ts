import type { Disclosure } from '../../engine/core/disclosure.js';
import type { Darts } from './game.js';

/** With no `flow`, players never see a dart in the air, nor who threw it. */
export const DARTS_DISCLOSURE: Disclosure<Darts> = {
  events: { bullseye: { figures: ['roll'] } },
  status: ({ status }) => ({ thrown: status.thrown }),
};
