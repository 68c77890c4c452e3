import type { ScreenRules } from '../../engine/core/ruleset.js';
import { bodyOf, THREE_DICE } from './combat/attack.js';
import { blastProspects, warningOf } from './combat/prospects.js';
import { NO_PARRY, ORDER_FIELDS, PARRY } from './fields.js';
import type { Salvaje } from './game.js';
import { check, options, prospect } from './orders.js';
import { PREVIEWS } from './previews.js';
import { SECONDS } from './round/chart.js';

export const SALVAJE_SCREEN_RULES: ScreenRules<Salvaje> = {
  id: 'espacio-salvaje',
  orderFields: ORDER_FIELDS,
  questions: { parry: { yes: PARRY, no: NO_PARRY, key: 'parries' } },
  aims: [],
  checks: { dice: THREE_DICE.text, offered: ['agility', 'intuition', 'strength', 'endurance', 'will'] },
  secondsPerRound: SECONDS,
  secondOf: ({ flow }) => Math.max(1, flow.second),
  check,
  options,
  prospect,
  blastProspects,
  warningOf,
  bodyOf: (combatant, aim) => (aim === undefined ? bodyOf(combatant) : undefined),
  previews: PREVIEWS,
};
