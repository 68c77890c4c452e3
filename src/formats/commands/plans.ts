import { find, type State } from '../../engine/core/state.js';
import { MOST_PLANNED, type Planned } from '../../engine/plans/plan.js';
import { rulesetOf } from '../../games/index.js';
import { COMBATANT, flag, required, whole } from '../../schema/fields.js';
import { type ProblemCode, under } from '../../schema/problem.js';
import { answerFields, readOrderWith } from './commands.js';
import { readerFor } from './reader-for.js';

const PLAN_FIELDS = {
  combatant: required(COMBATANT),
  repeat: flag(false),
  regardless: flag(false),
  after: whole(0, Number.MAX_SAFE_INTEGER),
};

/** Any other fault is judged only when the order's moment comes, since much may change first. */
const NEVER_MENDED: readonly string[] = [
  'not-an-answer',
  'destination-missing',
  'two-destinations',
  'within-needs-toward',
] satisfies ProblemCode[];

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
    const fault = order && ruleset.check(state, { kind: 'order', by: planned.combatant }, order);
    return fault && NEVER_MENDED.includes(fault.code) ? reader.report(under(path, fault)) : order;
  });
  return { ...planned, orders: reader.finished(read) };
}
