/** How its house rules and orders are written. */

import { DOOR_FIELDS } from '../../engine/battlefield/doors.js';
import {
  BLAST_FIELDS,
  DESTINATION_FIELDS,
  OTHER_FIELDS,
  RELOAD_FIELDS,
  USE_FIELDS,
} from '../../engine/core/orders.js';
import { commonRuleFields, type RulesOf } from '../../engine/sheets/house-rules.js';
import {
  COMBATANT,
  type CommandsOf,
  choice,
  decimal,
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
} from '../../schema/fields.js';
import { isChosen } from './combat/arms.js';
import { MANOEUVRES, type ManoeuvreId, manoeuvreOf } from './manoeuvres/index.js';
import { isStrike, type Manoeuvre } from './manoeuvres/manoeuvre.js';
import { SETTABLE, STATISTICS } from './sheets/sheet.js';

const WIND_UP_MOVES: Field<boolean> = { ...flag(true), inOlderSaves: false };

/** A length, in times a speed. */
const times = (fallback: number) => decimal(0.1, 100, fallback);

export const RULE_FIELDS = {
  windUpMoves: WIND_UP_MOVES,
  diveHeight: metres(10, 1),
  ridersDouble: choice(['either', 'rider', 'mount'], 'either'),
  pushDistance: metres(2),
  gallopTurns: whole(1, 2, 2),
  gallopRepeats: flag(false),
  mountsFightOn: flag(false),
  jumpDifficulty: whole(0, 1000, 12),
  falls: record({ sides: whole(1, 100, 6), every: metres(5, 0.1), most: whole(1, 100, 10), safe: metres(2) }),
  // Atropellar's 4 is the page's "a toda velocidad", read as in Galope.
  rushes: record({
    charge: times(2),
    dive: times(2),
    mountGrab: times(2),
    trample: times(4),
    leap: times(1),
  }),
  gallopLine: record({ angle: decimal(0, 180, 90), shortest: decimal(0.1, 4, 1), gathering: times(2) }),
  runLength: times(2),
  lowestFlight: metres(1, 0.1),
  ...commonRuleFields(true, STATISTICS, SETTABLE),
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
  const { target, ...area } = BLAST_FIELDS;
  const mayBlast = manoeuvre.id === 'attack';
  const aimedAt: { readonly target: Field<string> } = mayBlast ? { target } : TARGET;
  return {
    ...(isStrike(manoeuvre) && { ...aimedAt, ...(!catches && AIM) }),
    ...(isStrike(manoeuvre) && arms.some(isChosen) && { weapon: ID }),
    ...(mayBlast && area),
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
  door: { ...DOOR_FIELDS, ...SIDE_MOVES },
  pass: {},
  use: { ...USE_FIELDS, ...AIM, ...SIDE_MOVES },
  reload: { ...RELOAD_FIELDS, ...SIDE_MOVES },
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
