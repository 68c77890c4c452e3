/** A2, A3: using an ability. One that is an attack goes the way of any weapon until it hits. */

import { diceOf } from '../../dice/notation.js';
import { isProblem, type Problem, problem } from '../../schema/problem.js';
import type { Victim } from '../core/events.js';
import type { Order } from '../core/orders.js';
import type { Referee } from '../core/referee.js';
import type { Body } from '../core/ruleset.js';
import { type Combatant, find, type Game, isDown, type State, who } from '../core/state.js';
import {
  type Ability,
  abilitiesOf,
  abilityWithId,
  asWeapon,
  attacks,
  restoresStun,
} from '../sheets/abilities.js';
import type { Weapon } from '../sheets/weapons.js';
import { adjustmentOf, isWaived, spendAdjustment } from './adjustments.js';
import { emptyFault, isEmpty, spendShot } from './ammunition.js';
import { caughtBy, centreOf, checkBlastAim, landBlast } from './blast.js';
import { cure, inflict } from './conditions.js';
import { distanceFault } from './reach.js';
import { blowOf, heal, isPerson, madeCritical, pierced } from './strike.js';
import { areEnemies, reveal, targetFor } from './targets.js';

export interface Use {
  readonly ability: Ability;
  readonly weapon: Weapon;
  readonly isAttack: boolean;
  /** An attack that is not `sure`. */
  readonly isRolled: boolean;
}

/** A2: a use that names no target and no point is on oneself. */
export const aimedUse = <O extends Order>(self: Combatant, order: O): O =>
  order.do === 'use' && !order.at && order.target === undefined ? { ...order, target: self.id } : order;

/** Undefined for any other order, and for an ability that it lacks. */
export function useIn(state: State, self: Combatant, order: Order): Use | undefined {
  const ability = abilityWithId(self.sheet, order.ability);
  if (!ability) return undefined;
  const target = find(state, order.target ?? '');
  const isAttack = attacks(ability, target !== undefined && areEnemies(self, target));
  return { ability, weapon: asWeapon(ability), isAttack, isRolled: isAttack && !ability.sure };
}

export const isAttack = (state: State, self: Combatant, order: Order): boolean =>
  order.do === 'attack' || (order.do === 'use' && useIn(state, self, order)?.isAttack === true);

/** A3: healing reaches a friend who is down, too. */
export const canReach = (self: Combatant, use: Use | undefined, other: Combatant): boolean =>
  !other.out ||
  (use?.isAttack === false && !!use.ability.heals && isDown(other.out) && !areEnemies(self, other));

/** Whatever is wrong with it in any game. Reach and sight are the game's to judge. */
export function checkUse(state: State, self: Combatant, order: Order): Use | Problem {
  const use = useIn(state, self, order);
  if (!use) {
    const values = abilitiesOf(self.sheet).map(({ id }) => id);
    const code = values.length > 0 ? 'unknown-ability' : 'no-abilities';
    return problem(code, { id: order.ability ?? '', values }, ['ability']);
  }
  const { weapon } = use;
  if (isEmpty(self, weapon)) return emptyFault(self, weapon);
  const misaimed =
    checkBlastAim(state, order, weapon) ?? distanceFault(state, order, weapon.kind === 'melee');
  if (misaimed) return misaimed;
  if (order.at) return order.aim === undefined ? use : problem('target-missing');
  const other = find(state, order.target ?? self.id);
  if (other === self) return use.ability.damage ? problem('target-missing', {}, ['target']) : use;
  if (other?.out && canReach(self, use, other)) return use;
  const target = targetFor(state, self, order.target);
  return isProblem(target) ? target : use;
}

/** For quoting its odds against someone, which a use that is no attack does not have. */
export function checkAttackingUse(state: State, self: Combatant, order: Order): Use | Problem {
  const use = checkUse(state, self, order);
  if (isProblem(use)) return use;
  if (order.target === undefined) return problem('target-missing');
  return use.isAttack ? use : problem('needs-no-roll', {}, ['ability']);
}

/** Everyone whom it takes effect on if it needs no roll. */
export function reachedBy<G extends Game>(state: State<G>, self: Combatant, use: Use, order: Order) {
  const { blast } = use.ability;
  if (blast === undefined) return [who(state, order.target ?? self.id)];
  return caughtBy(state, aimedUse(self, order), blast, (other) => canReach(self, use, other));
}

/** Stands for the roll to hit of a use that needs none. Only an attack strikes an aircraft for its pilot. */
export function useUnrolled(referee: Referee, self: Combatant, use: Use, order: Order): void {
  const { state, ruleset } = referee;
  const { ability, isAttack } = use;
  const { target, aim } = order;
  const by = self.id;
  const victims = reachedBy(state, self, use, order).map((other) => ({
    target: other.id,
    aim: (other.id === target && aim) || (isAttack ? ruleset.bodyOf(other)?.aim : undefined),
  }));
  const isOverruled = isAttack && adjustmentOf(state, by, 'attack')?.force === 'miss';
  const at = ability.blast && state.mapped ? centreOf(state, order) : undefined;
  if (isAttack) reveal(referee, self);
  referee.emit({
    type: 'used',
    by,
    ability: ability.id,
    target,
    aim,
    at,
    radius: ability.blast,
    attacks: isAttack || undefined,
    victims,
  });
  if (isAttack || isWaived(state, by)) spendAdjustment(referee, by, 'attack');
  spendShot(referee, self, use.weapon);
  if (isOverruled) referee.emit({ type: 'wasted', by, do: order.do, reason: problem('ruled-miss') });
}

/**
 * A1: all that it does falls on each one whom it has hit: damage, healing, the cure and the condition, in that order.
 * The game `settles` what follows before any `text` is put to the game master.
 */
export function takeEffect(
  referee: Referee,
  self: Combatant,
  order: Order,
  { victims, critical }: { readonly victims: readonly Victim[]; readonly critical?: number },
  settle: () => void,
): void {
  const { state, ruleset } = referee;
  const by = self.id;
  const ability = abilityWithId(self.sheet, order.ability);
  if (!ability) return referee.emit({ type: 'wasted', by, do: order.do, reason: problem('ability-gone') });
  const { damage, heals, cures, inflicts, text } = ability;
  const healing = heals && referee.roll(self, 'healing', diceOf(heals));
  // A5: with damage, the condition comes with the blow.
  if (damage) landBlast(referee, self, victims, madeCritical(blowOf(asWeapon(ability)), critical));
  referee.emit({ type: 'use-ended', by });
  for (const { target: id, aim } of victims) {
    const target = who(state, id);
    const body = ruleset.bodyOf(target, aim ?? (ruleset.aims.length > 0 ? 'self' : undefined));
    if (!body || (target.out && !isDown(target.out))) continue;
    if (healing) heal(referee, target, body, healing, { by, stuns: restoresStun(ability) || undefined });
    if (aim !== undefined) continue;
    if (cures) cure(referee, id, cures.name);
    if (inflicts && !damage && !target.out && isPerson(body)) inflict(referee, id, inflicts, by);
  }
  settle();
  if (text) referee.improvise(by, text, ability.id);
}

/** C2: whether one of its abilities could ever wound that body, given which of them could hit. */
export function hurtsByAbility<A extends Ability>(
  { rules: { critical } }: State,
  self: Combatant & { readonly sheet: { readonly abilities?: readonly A[] } },
  body: Body,
  canHit: (weapon: A & Weapon) => boolean,
): boolean {
  return abilitiesOf<A>(self.sheet).some((ability) => {
    const { damage, piercing, stuns, inflicts, sure } = ability;
    const weapon = asWeapon(ability);
    if (isEmpty(self, weapon) || !canHit(weapon)) return false;
    if (!damage) return Boolean(inflicts?.damage) && isPerson(body);
    const most = diceOf(damage).max * (sure || critical.from === undefined ? 1 : critical.multiplier);
    return !(stuns && body.stun === undefined) && most > pierced(body.protection, piercing);
  });
}
