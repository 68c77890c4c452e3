/** Orders that the rules allow, and that nobody who saw how things stand would give. */

import { type Problem, problem } from '../../schema/problem.js';
import { isWithin } from '../../space/distance.js';
import { idleFault } from '../choosing/use-options.js';
import { areEnemies } from '../combat/targets.js';
import type { OrderDecision } from '../core/decisions.js';
import type { Order } from '../core/orders.js';
import type { Ruleset } from '../core/ruleset.js';
import { find, type State, who } from '../core/state.js';

type WasteTest = (ruleset: Ruleset, state: State, decision: OrderDecision, order: Order) => Problem | null;

const goesNowhere: WasteTest = ({ previews }, state, decision, order) => {
  const self = who(state, decision.by);
  const quarry = find(state, order.toward ?? '');
  if (quarry?.out && areEnemies(self, quarry)) return problem('target-out', { target: quarry.id });
  if (!previews || !state.mapped || !(quarry || order.to)) return null;
  const way = previews.wayTo(state, self, order, previews.strides(state, decision)[0]?.length ?? 0);
  return way && isWithin(way.length, 0) ? problem('plan-arrived') : null;
};

const fallsShort: WasteTest = (ruleset, state, { by }, order) =>
  ruleset.warningOf?.(state, who(state, by), order) ?? null;

/** By the order's `do`. One that is not here is never wasted. */
const WASTE_TESTS: Readonly<Record<string, WasteTest>> = {
  attack: fallsShort,
  use: (ruleset, state, decision, order) =>
    fallsShort(ruleset, state, decision, order) ?? idleFault(state, who(state, decision.by), order),
  move: goesNowhere,
  run: goesNowhere,
  door: (_, { map }, __, { door, open, moveBefore }) =>
    !moveBefore && map?.doors.some((each) => each.id === door && each.open === open)
      ? problem('door-already')
      : null,
};

/** Why a legal order would plainly come to nothing, if it would. */
export const wasteOf: WasteTest = (ruleset, state, decision, order) =>
  WASTE_TESTS[order.do]?.(ruleset, state, decision, order) ?? null;
