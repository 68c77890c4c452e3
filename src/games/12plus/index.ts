import type { Ruleset } from '../../engine/core/ruleset.js';
import { who } from '../../engine/core/state.js';
import { checkLuck } from '../../engine/sheets/house-rules.js';
import { APPLIERS, startFlow, startStatus } from './appliers.js';
import { canHurt } from './combat/can-hurt.js';
import { PLUS_DISCLOSURE } from './disclosure.js';
import { RULE_FIELDS } from './fields.js';
import { FORESIGHT } from './foresight.js';
import { DIE, type Plus } from './game.js';
import { aircraftHp, canFly, modeOf, mountHp } from './movement/modes.js';
import { obey } from './orders.js';
import { afterRuling, RULINGS } from './rulings.js';
import { PLUS_SCREEN_RULES } from './screen-rules.js';
import { EQUIPMENT, TEMPLATES } from './sheets/catalogue.js';
import { afterEdit, writtenCopyOf } from './sheets/refit.js';
import { checkSheet, DEFAULTS_FROM, SHEET_FIELDS, sheetOf, startingAltitude } from './sheets/sheet.js';
import { tactic } from './tactics/index.js';
import { isOutmatched } from './tactics/smart.js';
import { advance, attacksToRoll, isBusy, rollContext } from './turn.js';

export const twelvePlus: Ruleset<Plus> = {
  ...PLUS_SCREEN_RULES,
  sheetFields: SHEET_FIELDS,
  ruleFields: RULE_FIELDS,
  statistics: DEFAULTS_FROM,
  rollPurposes: ['attack', 'damage', 'healing', 'initiative', 'bonus', 'jump', 'fall', 'hold'],
  adjustableRolls: ['attack', 'defense', 'damage', 'jump', 'hold'],
  templates: TEMPLATES,
  equipment: EQUIPMENT,
  hasAltitude: true,

  checkSheet,
  checkRules: (rules) => checkLuck(rules, DIE),
  sheetOf,
  startingAltitude,
  startFlow,
  startStatus,
  appliers: APPLIERS,
  advance,
  rollContext,
  attacksToRoll,
  isBusy,
  obey,
  tactic,
  isOutmatched,
  canHurt,
  canFly,
  isDisabled: (combatant) => combatant.sheet.aircraft !== undefined && aircraftHp(combatant) === 0,
  foresight: FORESIGHT,
  rulings: RULINGS,
  afterEdit,
  writtenCopyOf,
  afterRuling,
  disclosure: PLUS_DISCLOSURE,
  contests: { hold: 'kept', jump: 'success' },
  reportFight: (state) => ({ order: state.flow.order.filter((id) => who(state, id).out !== 'removed') }),
  reportCombatant: (combatant) => ({
    mode: modeOf(combatant),
    mountHp: combatant.sheet.mount && mountHp(combatant),
    aircraftHp: combatant.sheet.aircraft && aircraftHp(combatant),
  }),
};
