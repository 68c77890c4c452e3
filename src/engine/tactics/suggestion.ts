import { isForEnemies } from '../choosing/use-options.js';
import { usesLeft } from '../combat/ammunition.js';
import { areEnemies } from '../combat/targets.js';
import type { Choice } from '../core/decisions.js';
import type { Order } from '../core/orders.js';
import type { Ruleset } from '../core/ruleset.js';
import { type Combatant, type State, who } from '../core/state.js';
import { abilitiesOf } from '../sheets/abilities.js';
import { WITHDRAW } from './motives.js';

const hasATrick = (one: Combatant) =>
  abilitiesOf(one.sheet).some(
    (ability) => (ability.text || isForEnemies(ability)) && usesLeft(one, ability) > 0,
  );

/** A person whose whole side can do nothing, and has nothing to wait for, is told to leave. A tactic would stay. */
export function adviceToLeave(ruleset: Ruleset, state: State, decision: Choice): Order | undefined {
  const self = who(state, decision.by);
  const { control, tactic } = self.profile;
  if (decision.kind !== 'order' || control !== 'person' || tactic !== 'smart' || state.objectives)
    return undefined;
  const isLost = state.combatants.every(
    (other) =>
      areEnemies(self, other) ||
      (other.out ? other.out !== 'expected' : !hasATrick(other) && ruleset.isOutmatched?.(state, other)),
  );
  return isLost && !ruleset.check(state, decision, WITHDRAW) ? WITHDRAW : undefined;
}
