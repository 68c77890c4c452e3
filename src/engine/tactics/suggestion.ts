import { areEnemies } from '../combat/targets.js';
import type { Choice } from '../core/decisions.js';
import type { Order } from '../core/orders.js';
import type { Ruleset } from '../core/ruleset.js';
import { type State, who } from '../core/state.js';
import { WITHDRAW } from './motives.js';

/** A person whose whole side can do nothing, and has nothing to wait for, is told to leave. A tactic would stay. */
export function adviceToLeave(ruleset: Ruleset, state: State, decision: Choice): Order | undefined {
  const self = who(state, decision.by);
  const { control, tactic } = self.profile;
  if (decision.kind !== 'order' || control !== 'person' || tactic !== 'smart' || state.objectives)
    return undefined;
  const isLost = state.combatants.every(
    (other) =>
      areEnemies(self, other) || (other.out ? other.out !== 'expected' : ruleset.isHelpless?.(state, other)),
  );
  return isLost && !ruleset.check(state, decision, WITHDRAW) ? WITHDRAW : undefined;
}
