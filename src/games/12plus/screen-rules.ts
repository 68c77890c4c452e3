import type { ScreenRules } from '../../engine/core/ruleset.js';
import { AIMS, KEEP_HOLD, LET_GO, ORDER_FIELDS } from './fields.js';
import { ONE_DIE, type Plus } from './game.js';
import { bodyOf } from './movement/modes.js';
import { blastProspects, options } from './options.js';
import { check, prospect } from './orders.js';
import { PREVIEWS } from './previews.js';

export const PLUS_SCREEN_RULES: ScreenRules<Plus> = {
  id: '12plus',
  orderFields: ORDER_FIELDS,
  movesInPlace: [{ mounted: true }, { mounted: false }],
  typedFields: ['stop'],
  questions: { hold: { yes: KEEP_HOLD, no: LET_GO, key: 'holds' } },
  aims: AIMS,
  checks: { dice: ONE_DIE, scale: [4, 20], offered: ['reflexes', 'constitution', 'power', 'jump'] },
  check,
  options,
  prospect,
  blastProspects,
  bodyOf,
  previews: PREVIEWS,
};
