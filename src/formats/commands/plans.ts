import type { State } from '../../engine/core/state.js';
import { find } from '../../engine/core/state.js';
import { MOST_PLANNED, type Planned } from '../../engine/plans/plan.js';
import { rulesetOf } from '../../games/index.js';
import { COMBATANT, flag, required, whole } from '../../schema/fields.js';
import { under } from '../../schema/problem.js';
import { answerFields, readOrderWith } from './commands.js';
import { readerFor } from './reader-for.js';

const PLAN_FIELDS = {
  combatant: required(COMBATANT),
  repeat: flag(false),
  regardless: flag(false),
  after: whole(0, Number.MAX_SAFE_INTEGER),
};

/** Validates a plan at the door, against the fight as its sender sees it. */
export function readPlan(state: State, written: unknown): Planned {
  const reader = readerFor(state);
  const { orders, ...rest } = reader.keys([...Object.keys(PLAN_FIELDS), 'orders'], written, []) ?? {};
  const planned = reader.all(PLAN_FIELDS, rest);
  const ruleset = rulesetOf(state.ruleset);
  const fields = answerFields(ruleset);
  const sheet = find(state, planned.combatant)?.sheet;
  const read = reader.items(orders ?? [], MOST_PLANNED, ['orders'], (each, path) => {
    const order = readOrderWith(reader, fields, sheet, each, path);
    // Whether it is legal is judged only when its moment comes, since much may change first.
    const fault = order && ruleset.check(state, { kind: 'order', by: planned.combatant }, order);
    return fault?.code === 'not-an-answer' ? reader.report(under(path, fault)) : order;
  });
  return { ...planned, orders: reader.finished(read) };
}
