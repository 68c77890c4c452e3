import type { Ruleset } from '../../engine/core/ruleset.js';
import { checkLuck } from '../../engine/sheets/house-rules.js';
import { APPLIERS } from './appliers.js';
import { EQUIPMENT, TEMPLATES } from './catalogue.js';
import { THREE_DICE } from './combat/attack.js';
import { canHurt } from './combat/prospects.js';
import { SALVAJE_DISCLOSURE } from './disclosure.js';
import { RULE_FIELDS } from './fields.js';
import { FORESIGHT } from './foresight.js';
import type { Salvaje } from './game.js';
import { obey } from './orders.js';
import { checkChart } from './round/chart.js';
import { advance, attacksToRoll, isBusy, isInterrupted, rollContext, startRound } from './round/round.js';
import { emptySchedule } from './round/schedule.js';
import { afterRuling, RULINGS } from './rulings.js';
import { SALVAJE_SCREEN_RULES } from './screen-rules.js';
import { checkSheet, DEFAULTS_FROM, SHEET_FIELDS, sheetOf } from './sheet.js';
import { tactic } from './tactics/index.js';
import { isOutmatched } from './tactics/shelter.js';

export const espacioSalvaje: Ruleset<Salvaje> = {
  ...SALVAJE_SCREEN_RULES,
  sheetFields: SHEET_FIELDS,
  ruleFields: RULE_FIELDS,
  statistics: DEFAULTS_FROM,
  rollPurposes: ['attack', 'defense', 'parry', 'damage', 'healing'],
  adjustableRolls: ['attack', 'defense', 'parry', 'damage'],
  templates: TEMPLATES,
  equipment: EQUIPMENT,
  hasAltitude: false,

  checkSheet,
  checkRules: (rules) => [...checkChart(rules.chart), ...checkLuck(rules, THREE_DICE)],
  sheetOf,
  startFlow: () => ({ second: 0, tasks: [] }),
  startStatus: emptySchedule,
  appliers: APPLIERS,
  startRound,
  advance,
  rollContext,
  attacksToRoll,
  isBusy,
  obey,
  tactic,
  isOutmatched,
  canHurt,
  isInterrupted,
  foresight: FORESIGHT,
  rulings: RULINGS,
  afterRuling,
  disclosure: SALVAJE_DISCLOSURE,
  contests: { parry: 'success' },
};
