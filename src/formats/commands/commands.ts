import { mapValues } from '../../collections/records.js';
import { statisticsOf } from '../../engine/checks/rulings.js';
import { amended, COMMON_ANSWERS, type Order, ROLL_TOTAL } from '../../engine/core/orders.js';
import type { Ruleset } from '../../engine/core/ruleset.js';
import { find, type State } from '../../engine/core/state.js';
import { REASON, type Ruling, rulingKinds } from '../../engine/rulings/index.js';
import { abilitiesOf } from '../../engine/sheets/abilities.js';
import { equipped } from '../../engine/sheets/catalogue.js';
import { READY_CONDITIONS } from '../../engine/sheets/conditions.js';
import type { Sheet } from '../../engine/sheets/encounter.js';
import { plainly } from '../../engine/sheets/entrants.js';
import { allWeapons, weaponsCarried } from '../../engine/sheets/weapons.js';
import { rulesetOf } from '../../games/index.js';
import { asRecord } from '../../schema/data.js';
import { type Fields, required, type Values, whole } from '../../schema/fields.js';
import type { Path } from '../../schema/problem.js';
import { fold } from '../../text/language.js';
import { Reader } from '../reading/reader.js';
import { readerFor } from './reader-for.js';

export const CORRECTION_FIELDS = {
  roll: required(whole(1, Number.MAX_SAFE_INTEGER)),
  total: required(ROLL_TOTAL),
};

/** An order, with its weapon or ability named as the sheet names it. */
export function readOrderWith(
  reader: Reader,
  orders: Ruleset['orderFields'],
  sheet: Sheet | undefined,
  value: unknown,
  path: Path,
): Order | undefined {
  const order = reader.command('orders', orders, value, path);
  const written = order?.weapon ?? order?.ability;
  if (!order || !sheet || written === undefined) return order;
  const key = order.ability === undefined ? 'weapon' : 'ability';
  const carried = key === 'weapon' ? allWeapons(weaponsCarried(sheet)) : abilitiesOf(sheet);
  const values = carried.map(({ id }) => id);
  const meant =
    reader.match(written, 'values', values) ??
    carried.find(({ name = '' }) => fold(name) === fold(written))?.id ??
    // What it rides may strike for it; the rules say when.
    reader.match(written, 'values', reader.ruleset ? rulesetOf(reader.ruleset).aims : []);
  if (meant !== undefined) return amended(order, { [key]: meant });
  return reader.fail(
    values.length > 0 ? `unknown-${key}` : 'no-abilities',
    { id: written, values, suggestion: reader.guess(written, 'values', values) },
    [...path, key],
  );
}

/** A request's body, which may have no other keys. */
export const readFields = <F extends Fields>(fields: F, written: unknown, reader = new Reader()): Values<F> =>
  reader.all(fields, reader.keys(Object.keys(fields), asRecord(written), []) ?? {});

export const answerFields = (ruleset: Ruleset): Record<string, Fields> => ({
  ...ruleset.orderFields,
  ...COMMON_ANSWERS,
});

export const rulingFields = (ruleset: Ruleset): Record<string, Fields> =>
  mapValues(rulingKinds(ruleset), ({ fields }) => ({ ...fields, ...REASON }));

/** Validates someone's answer at the door; the fight then judges whether it is legal. */
export function readOrder(ruleset: Ruleset, state: State, by: string | undefined, value: unknown): Order {
  const reader = readerFor(state);
  const order = readOrderWith(reader, answerFields(ruleset), find(state, by ?? '')?.sheet, value, []);
  return reader.finished(order);
}

/** A check's name may be a statistic's, in either language. Free dice say that they are public: in older saves none were. */
function withNamesRead(reader: Reader, ruleset: Ruleset, ruling: Ruling): Ruling {
  if (ruling.do === 'roll') return { secret: false, ...ruling };
  if (ruling.do !== 'check' && ruling.do !== 'ask-check') return ruling;
  return { ...ruling, statistic: reader.match(ruling.skill, 'keys', statisticsOf(ruleset)) };
}

export function readRuling(ruleset: Ruleset, state: State, value: unknown): Ruling {
  const reader = readerFor(state);
  const ruling = reader.command('rulings', rulingFields(equipped(ruleset, state.catalogue)), value, []);
  return withOurCondition(reader, state, withNamesRead(reader, ruleset, reader.finished(ruling)));
}

/** One of our conditions is typed by its name in either language, unless the group has its own of that name. */
function withOurCondition(reader: Reader, { catalogue, conditions }: State, ruling: Ruling): Ruling {
  if (ruling.do !== 'condition' && ruling.do !== 'end-condition') return ruling;
  const theirs = [...(catalogue?.conditions ?? []), ...conditions].map(({ name = '' }) => plainly(name));
  if (theirs.includes(plainly(ruling.name))) return ruling;
  return {
    ...ruling,
    name: reader.match(ruling.name, 'values', Object.keys(READY_CONDITIONS)) ?? ruling.name,
  };
}
