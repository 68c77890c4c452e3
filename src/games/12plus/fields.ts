/** How its house rules and orders are written. */
import {
  COMBATANT,
  type CommandsOf,
  choice,
  type Exclusive,
  type Field,
  type Fields,
  flag,
  ID,
  metres,
  record,
  required,
  type Values,
  whole,
} from '../../engine/fields.js';
import { commonRuleFields, type RulesOf } from '../../engine/house-rules.js';
import { DESTINATION_FIELDS, OTHER_FIELDS } from '../../engine/orders.js';
import { isChosen } from './arms.js';
import { MANOEUVRES, type ManoeuvreId, manoeuvreOf } from './manoeuvres/index.js';
import { isStrike, type Manoeuvre } from './manoeuvres/manoeuvre.js';

const WIND_UP_MOVES: Field<boolean> = { ...flag(true), inOlderSaves: false };

export const RULE_FIELDS = {
  windUpMoves: WIND_UP_MOVES,
  diveHeight: metres(10, 1),
  ridersDouble: choice(['either', 'rider', 'mount'], 'either'),
  pushDistance: metres(2),
  gallopTurns: whole(1, 2, 2),
  gallopRepeats: flag(false),
  jumpDifficulty: whole(0, 1000, 12),
  ...commonRuleFields(true),
};

export type PlusRules = RulesOf<typeof RULE_FIELDS>;

export const AIMS = ['mount', 'aircraft'] as const;

const MOVE_FIELDS = { ...DESTINATION_FIELDS, altitude: metres(), mounted: flag() };
// Accepted beside every manoeuvre, so that the refusal can give the rule instead of "unknown key".
const SIDE_MOVES = { moveBefore: record(MOVE_FIELDS), moveAfter: record(MOVE_FIELDS) };
const TARGET = { target: required(COMBATANT) };
const AIM = { aim: choice(AIMS) };

/** A manoeuvre's rules say which fields its order has. */
function fieldsOf(manoeuvre: Manoeuvre) {
  const { gallop, catches, mayPush } = manoeuvre;
  const arms = Object.values(manoeuvre.arms);
  return {
    ...(isStrike(manoeuvre) && { ...TARGET, ...(!catches && AIM) }),
    ...(isStrike(manoeuvre) && arms.some(isChosen) && { weapon: ID }),
    ...(arms.includes('built-in') && { distance: metres() }),
    ...(mayPush && { push: flag(false) }),
    ...(gallop && DESTINATION_FIELDS),
    ...(gallop === 'rides' && { stop: flag(false) }),
    ...SIDE_MOVES,
  };
}

/** What a turn can be, besides a manoeuvre. */
const PLAIN_FIELDS = {
  move: { ...MOVE_FIELDS, stop: flag(false) },
  run: { ...DESTINATION_FIELDS, altitude: metres() },
  /** P8: short for a `grab` with `push: true`. */
  push: { ...TARGET, ...SIDE_MOVES },
  pass: {},
  other: { ...OTHER_FIELDS, ...SIDE_MOVES },
  withdraw: {},
};

const ANSWER_FIELDS = { 'keep-hold': {}, 'let-go': {}, retarget: { ...TARGET, ...AIM } };

export const TURN_FIELDS: Readonly<Record<string, Fields>> = {
  ...Object.fromEntries(MANOEUVRES.map((manoeuvre) => [manoeuvre.id, fieldsOf(manoeuvre)])),
  ...PLAIN_FIELDS,
};

export const ORDER_FIELDS = { ...TURN_FIELDS, ...ANSWER_FIELDS };

type WrittenManoeuvre = { readonly do: ManoeuvreId } & Values<ReturnType<typeof fieldsOf>>;

export type PlusOrder = Exclusive<WrittenManoeuvre | CommandsOf<typeof PLAIN_FIELDS & typeof ANSWER_FIELDS>>;
export type ManoeuvreOrder = Extract<PlusOrder, { do: ManoeuvreId }>;

export const KEEP_HOLD = { do: 'keep-hold' } as const;
export const LET_GO = { do: 'let-go' } as const;

export const isManoeuvre = (order: PlusOrder): order is ManoeuvreOrder => manoeuvreOf(order.do) !== undefined;

export const spelledOut = (order: PlusOrder): PlusOrder =>
  order.do === 'push' ? { ...order, do: 'grab', push: true } : order;
