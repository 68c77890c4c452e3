import type { Ruleset } from '../../engine/core/ruleset.js';
import { checkLuck } from '../../engine/sheets/house-rules.js';
import { APPLIERS } from './appliers.js';
import { EQUIPMENT, TEMPLATES } from './catalogue.js';
import { bodyOf, THREE_DICE } from './combat/attack.js';
import { blastProspects, canHurt, warningOf } from './combat/prospects.js';
import { SALVAJE_DISCLOSURE } from './disclosure.js';
import { NO_PARRY, ORDER_FIELDS, PARRY, RULE_FIELDS } from './fields.js';
import { FORESIGHT } from './foresight.js';
import type { Salvaje } from './game.js';
import { check, obey, options, prospect } from './orders.js';
import { PREVIEWS } from './previews.js';
import { checkChart, SECONDS } from './round/chart.js';
import { advance, attacksToRoll, isBusy, isInterrupted, rollContext, startRound } from './round/round.js';
import { emptySchedule } from './round/schedule.js';
import { afterRuling, RULINGS } from './rulings.js';
import { checkSheet, DEFAULTS_FROM, SHEET_FIELDS, sheetOf } from './sheet.js';
import { tactic } from './tactics/index.js';
import { isHelpless } from './tactics/shelter.js';

export const espacioSalvaje: Ruleset<Salvaje> = {
  id: 'espacio-salvaje',
  sheetFields: SHEET_FIELDS,
  ruleFields: RULE_FIELDS,
  statistics: DEFAULTS_FROM,
  orderFields: ORDER_FIELDS,
  questions: { parry: { yes: PARRY, no: NO_PARRY, key: 'parries' } },
  rollPurposes: ['attack', 'defense', 'parry', 'damage'],
  adjustableRolls: ['attack', 'defense', 'parry', 'damage'],
  aims: [],
  templates: TEMPLATES,
  equipment: EQUIPMENT,
  secondsPerRound: SECONDS,
  hasAltitude: false,

  checkSheet,
  checkRules: (rules) => [...checkChart(rules.chart), ...checkLuck(rules, THREE_DICE)],
  sheetOf,
  startFlow: () => ({ second: 0, tasks: [] }),
  startStatus: emptySchedule,
  appliers: APPLIERS,
  secondOf: ({ flow }) => Math.max(1, flow.second),
  startRound,
  advance,
  rollContext,
  attacksToRoll,
  isBusy,
  check,
  obey,
  options,
  tactic,
  isHelpless,
  prospect,
  blastProspects,
  warningOf,
  canHurt,
  bodyOf: (combatant, aim) => (aim === undefined ? bodyOf(combatant) : undefined),
  isInterrupted,
  previews: PREVIEWS,
  foresight: FORESIGHT,
  rulings: RULINGS,
  afterRuling,
  disclosure: SALVAJE_DISCLOSURE,
  contests: { parry: 'success' },
};
