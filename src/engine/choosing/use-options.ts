/** What someone is told of its abilities before using one. */

import { distributionOf } from '../../dice/distribution.js';
import { type Problem, problem } from '../../schema/problem.js';
import { usesLeft } from '../combat/ammunition.js';
import { conditionOn } from '../combat/conditions.js';
import { maxStun, stunLeft } from '../combat/stun.js';
import { areEnemies, targetsOf } from '../combat/targets.js';
import { canReach, reachedBy, type Use, useIn } from '../combat/uses.js';
import type { Caught, Option, OptionScope, Order } from '../core/orders.js';
import type { Body } from '../core/ruleset.js';
import { type Combatant, find, type Game, type State } from '../core/state.js';
import { type Ability, abilitiesOf, restoresStun } from '../sheets/abilities.js';
import { isHarmful, isHelpful } from '../sheets/conditions.js';

/** The mean of what it would get back, which is never more than it has lost. */
export function meanHealing(ability: Ability, target: Combatant, body?: Body): number | undefined {
  if (!ability.heals) return undefined;
  const wounds = body ? body.maxHp - body.hp : target.sheet.hp - target.hp;
  const stun = body?.aim ? 0 : maxStun(target.sheet) - stunLeft(target);
  const dice = distributionOf(ability.heals);
  return dice.meanAbove(0) - dice.meanAbove(restoresStun(ability) ? stun : wounds);
}

const isCuredBy = (state: State, { cures }: Ability, { id }: Combatant): boolean =>
  Boolean(cures && conditionOn(state, id, cures.name));

export const isForEnemies = ({ damage, inflicts }: Ability): boolean =>
  Boolean(damage || (inflicts && isHarmful(inflicts)));

/** What harms is offered against enemies, what helps on oneself and friends, and anything else on both. */
function targetsFor<G extends Game>(state: State<G>, self: Combatant<G>, use: Use, { allies }: OptionScope) {
  const { ability } = use;
  if (isForEnemies(ability)) return targetsOf(state, self, allies);
  const { heals, cures, inflicts } = ability;
  const helps = inflicts ? isHelpful(inflicts) : heals || cures;
  const friends = state.combatants.filter(
    (other) =>
      other !== self && !areEnemies(self, other) && canReach(self, { ...use, isAttack: false }, other),
  );
  const enemies = targetsOf(state, self).filter((enemy) => !helps || isCuredBy(state, ability, enemy));
  return [self, ...friends, ...enemies];
}

/** Whom a blast that is no attack would reach. */
export const helpedBy = (state: State, self: Combatant, use: Use, order: Order): Caught<never>[] =>
  use.ability.blast === undefined
    ? []
    : reachedBy(state, self, use, order).map((other) => ({
        target: other.id,
        healing: meanHealing(use.ability, other),
      }));

/** A warning for a use that only heals or cures, where nobody needs that. */
export function idleFault(state: State, self: Combatant, order: Order): Problem | null {
  const use = useIn(state, self, order);
  if (!use || use.isAttack || use.ability.inflicts || use.ability.text || order.aim) return null;
  const isKnown = ({ id, hidden }: Combatant) => !hidden || id === self.id || id === order.target;
  const isInNeed = (other: Combatant) =>
    !areEnemies(self, other) &&
    isKnown(other) &&
    (meanHealing(use.ability, other) || isCuredBy(state, use.ability, other));
  // A blast on oneself goes wherever one moves first.
  if (use.ability.blast && order.moveBefore) return null;
  return reachedBy(state, self, use, order).some(isInNeed) ? null : problem('nothing-to-mend');
}

/** A use that was judged as an attack would be, with what heals and without what only a roll has. */
export function asUse<O extends Order>(
  state: State,
  self: Combatant,
  option: Option<O>,
  aimedAt?: Body,
): Option<O> {
  const { order, refusal, warning } = option;
  const use = useIn(state, self, order);
  if (!use || refusal) return option;
  const target = find(state, order.target ?? '');
  return {
    ...option,
    ...(!use.isAttack && { odds: undefined }),
    ...(!use.isRolled && { cover: undefined, inMelee: undefined }),
    healing: target && meanHealing(use.ability, target, aimedAt),
    warning: warning ?? idleFault(state, self, order) ?? undefined,
  };
}

/** Each ability with each target worth offering; one with no use left, or nobody to use it on, comes once with none. */
export function usesOffered<G extends Game>(state: State<G>, self: Combatant<G>, scope: OptionScope) {
  return abilitiesOf(self.sheet).flatMap((ability): { ability: Ability; target?: Combatant<G> }[] => {
    const use = useIn(state, self, { do: 'use', ability: ability.id });
    const targets = use && usesLeft(self, ability) > 0 ? targetsFor(state, self, use, scope) : [];
    return targets.length > 0 ? targets.map((target) => ({ ability, target })) : [{ ability }];
  });
}
