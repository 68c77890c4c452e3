import { withKeys } from '../../collections/records.js';
import { type Order, ROLL_TOTAL } from '../../engine/core/orders.js';
import type { Ruleset } from '../../engine/core/ruleset.js';
import type { Script, Sheet } from '../../engine/sheets/encounter.js';
import { isBlank } from '../../schema/data.js';
import { type Fields, flag, list, record } from '../../schema/fields.js';
import type { Path } from '../../schema/problem.js';
import { readOrderWith } from '../commands/commands.js';
import { MAX_ITEMS, type Reader } from '../reading/reader.js';

/** A script as a file holds it: its yes-or-no lists go under their own keys, such as `parries`. */
export interface WrittenScript extends Pick<Script, 'orders' | 'rolls'> {
  readonly [answers: string]: unknown;
}

/** Every list but `orders`, whose fields depend on each order's `do`. */
export function scriptFields({ questions, rollPurposes }: Ruleset): Fields {
  return {
    ...Object.fromEntries(Object.values(questions).map(({ key }) => [key, list(flag(), MAX_ITEMS)])),
    rolls: record(Object.fromEntries(rollPurposes.map((purpose) => [purpose, list(ROLL_TOTAL, MAX_ITEMS)]))),
  };
}

/** Those that answer an ordinary decision; yes and no have lists of their own. */
export function scriptedOrders({ orderFields, questions }: Ruleset): Ruleset['orderFields'] {
  const answers: string[] = Object.values(questions).flatMap(({ yes, no }) => [yes.do, no.do]);
  return withKeys(orderFields, (name) => !answers.includes(name));
}

export function readScript(
  reader: Reader,
  ruleset: Ruleset,
  sheet: Sheet | undefined,
  value: unknown,
  path: Path,
): WrittenScript {
  const fields = scriptFields(ruleset);
  const known = reader.keys(['orders', ...Object.keys(fields)], value, path) ?? {};
  const orderFields = scriptedOrders(ruleset);
  const readOne = (order: unknown, at: Path) => readOrderWith(reader, orderFields, sheet, order, at);
  const orders = isBlank(known.orders)
    ? undefined
    : reader.items<Order>([known.orders].flat(), MAX_ITEMS, [...path, 'orders'], readOne);
  return { ...(orders && { orders }), ...reader.values(fields, known, path) };
}

export function scriptOf({ questions }: Ruleset, written: WrittenScript, entry: number): Script {
  const answers = Object.entries(questions).map(([kind, { key }]) => [kind, written[key] ?? []]);
  return { orders: written.orders, answers: Object.fromEntries(answers), rolls: written.rolls, entry };
}
