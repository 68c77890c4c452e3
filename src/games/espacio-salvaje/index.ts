import { COMMON_DEFAULTS, commonRuleFields } from '../../engine/encounter.js';
import { choice, list, metres, modifier, record, whole } from '../../engine/fields.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { APPLIERS } from './appliers.js';
import { bodyOf, canHurt, RANGE_DIFFICULTY } from './attack.js';
import { TEMPLATES } from './catalogue.js';
import { checkChart, SECONDS } from './chart.js';
import { CHARTS, DECLARATIONS, PARRY_SOURCES, type Salvaje } from './game.js';
import { check, NO_PARRY, ORDER_FIELDS, obey, options, PARRY, prospect } from './orders.js';
import { advance, rollContext, startRound } from './round.js';
import { afterRuling, RULINGS } from './rulings.js';
import { emptySchedule } from './schedule.js';
import { checkSheet, SHEET_FIELDS, sheetOf } from './sheet.js';
import { tactic } from './tactics/index.js';

export const espacioSalvaje: Ruleset<Salvaje> = {
  id: 'espacio-salvaje',
  sheetFields: SHEET_FIELDS,
  ruleFields: {
    declaration: choice(DECLARATIONS, 'second'),
    parryWith: choice(PARRY_SOURCES, 'next-only'),
    chart: {
      kind: 'named',
      values: CHARTS,
      fallback: 'source',
      otherwise: { kind: 'map', of: list(whole(1, SECONDS), SECONDS), max: SECONDS },
    },
    rangeDifficulty: record({
      base: modifier(RANGE_DIFFICULTY.base),
      upTo: metres(RANGE_DIFFICULTY.upTo, 0.1),
      step: whole(0, 100, RANGE_DIFFICULTY.step),
    }),
    ...commonRuleFields(false),
  },
  defaultRules: {
    ...COMMON_DEFAULTS,
    tieHits: false,
    chart: 'source',
    declaration: 'second',
    parryWith: 'next-only',
    rangeDifficulty: RANGE_DIFFICULTY,
  },
  orderFields: ORDER_FIELDS,
  questions: { parry: { yes: PARRY.do, no: NO_PARRY.do, key: 'parries' } },
  rollPurposes: ['attack', 'defense', 'parry', 'damage'],
  adjustableRolls: ['attack', 'defense', 'parry', 'damage'],
  aims: [],
  templates: TEMPLATES,
  hasAltitude: false,

  checkSheet,
  checkRules: ({ chart }) => checkChart(chart),
  sheetOf,
  startFlow: () => ({ second: 0, tasks: [] }),
  startStatus: emptySchedule,
  appliers: APPLIERS,
  secondOf: ({ flow }) => Math.max(1, flow.second),
  startRound,
  advance,
  rollContext,
  isBusy: ({ flow }) => flow.tasks.length > 0,
  check,
  obey,
  options,
  tactic,
  prospect,
  canHurt,
  bodyOf: (fighter, aim) => (aim === undefined ? bodyOf(fighter) : undefined),
  rulings: RULINGS,
  afterRuling,
  contests: { parry: 'success' },
};
