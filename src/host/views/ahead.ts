import type { Option, Order } from '../../engine/core/orders.js';
import { foresee } from '../../engine/plans/foresight.js';
import { rulesetOf } from '../../games/index.js';
import type { FightView } from '../protocol.js';

/** What someone who is not being asked would be offered, after the orders that it has planned so far. */
export function aheadOf(
  { state: now, closed = {} }: Pick<FightView, 'state' | 'closed'>,
  id: string,
  earlier: readonly Order[] = [],
) {
  const ruleset = rulesetOf(now.ruleset);
  const { state, decision } = foresee(ruleset, now, id, earlier);
  // A closed sheet's figures are placeholders, and so would the odds against it be.
  const honest = <T extends Pick<Option, 'odds'>>(outlook: T, target = ''): T =>
    Object.hasOwn(closed, target) ? { ...outlook, odds: undefined } : outlook;
  const options = ruleset.options(state, decision, { allies: true }).map(
    (option): Option => ({
      ...honest(option, option.order.target),
      caught: option.caught?.map((victim) => honest(victim, victim.target)),
    }),
  );
  return { state, decision, options };
}
