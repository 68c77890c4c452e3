/** How its house rules and orders are written. */

import { DOOR_FIELDS } from '../../engine/battlefield/doors.js';
import {
  ATTACK_FIELDS,
  DESTINATION_FIELDS,
  OTHER_FIELDS,
  RELOAD_FIELDS,
  USE_FIELDS,
} from '../../engine/core/orders.js';
import { commonRuleFields, type RulesOf } from '../../engine/sheets/house-rules.js';
import {
  type CommandsOf,
  choice,
  type Exclusive,
  flag,
  list,
  mapOf,
  metres,
  modifier,
  named,
  record,
  whole,
} from '../../schema/fields.js';
import { SECONDS } from './round/chart.js';
import { SETTABLE, STATISTICS } from './sheet.js';

export const RULE_FIELDS = {
  declaration: choice(['second', 'round'], 'second'),
  parryWith: choice(['next-only', 'next-unspent'], 'next-only'),
  partingBlows: flag(false),
  chart: named(['source', 'hero'], mapOf(list(whole(1, SECONDS), SECONDS), SECONDS), 'source'),
  rangeDifficulty: record({ base: modifier(16), upTo: metres(8, 0.1), step: whole(0, 100, 1) }),
  ...commonRuleFields(false, STATISTICS, SETTABLE),
};

export type SalvajeRules = RulesOf<typeof RULE_FIELDS>;

/** E4, C6, G7, B4: the orders that an action can be spent on. */
export const ACTION_FIELDS = {
  attack: ATTACK_FIELDS,
  use: USE_FIELDS,
  reload: RELOAD_FIELDS,
  move: DESTINATION_FIELDS,
  door: DOOR_FIELDS,
  delay: {},
  pass: {},
  other: OTHER_FIELDS,
  withdraw: {},
};

export const ORDER_FIELDS = { ...ACTION_FIELDS, parry: {}, 'no-parry': {} };

export type SalvajeOrder = Exclusive<CommandsOf<typeof ORDER_FIELDS>>;
export type AttackOrder = Extract<SalvajeOrder, { do: 'attack' }>;

export const PARRY = { do: 'parry' } as const;
export const NO_PARRY = { do: 'no-parry' } as const;
