/** An attack's chances, before any die is rolled. */
import { diceOf } from '../../../dice/notation.js';
import { helpedBy } from '../../../engine/choosing/use-options.js';
import { adjustmentTo } from '../../../engine/combat/adjustments.js';
import { emptyFault, hasShots, isEmpty } from '../../../engine/combat/ammunition.js';
import { caughtBy, centreOf } from '../../../engine/combat/blast.js';
import { asRuled, NEVER, type Prospect } from '../../../engine/combat/odds.js';
import { hindrance } from '../../../engine/combat/reach.js';
import { blowOf, marginToHit, pierced } from '../../../engine/combat/strike.js';
import { aimedUse, hurtsByAbility, useIn } from '../../../engine/combat/uses.js';
import type { Caught, Order } from '../../../engine/core/orders.js';
import type { Weapon } from '../../../engine/sheets/weapons.js';
import type { Problem } from '../../../schema/problem.js';
import type { Place } from '../../../space/distance.js';
import type { SalvajeCombatant, SalvajeState } from '../game.js';
import { allArms, weaponFor } from './arms.js';
import {
  bodyOf,
  coverFor,
  diceToHit,
  gapFor,
  MARGIN_TO_PARRY,
  meleePenaltyFor,
  neededToHit,
  OPPOSED_DICE,
} from './attack.js';

/** C2: whether some weapon or ability can both hit that target, from close by, and get past its protection. */
export function canHurt(state: SalvajeState, attacker: SalvajeCombatant, target: SalvajeCombatant): boolean {
  const { from, multiplier } = state.rules.critical;
  const canHit = (weapon: Weapon) => {
    // On a map it can step out of reach.
    const avoidable = (state.mapped && meleePenaltyFor(state, attacker, weapon, 0)) || 0;
    const needs = neededToHit(state, attacker, target, weapon, 0) - avoidable;
    return from !== undefined || diceOf(diceToHit(weapon)).max >= needs;
  };
  const hurts = (weapon: Weapon) => {
    const most = diceOf(weapon.damage).max * (from === undefined ? 1 : multiplier);
    return (
      canHit(weapon) && hasShots(attacker, weapon) && most > pierced(target.sheet.protection, weapon.piercing)
    );
  };
  return (
    allArms(attacker.sheet).some(hurts) ||
    hurtsByAbility(state, attacker, bodyOf(target), (each) => each.sure || canHit(each))
  );
}

export function prospectOf(
  state: SalvajeState,
  attacker: SalvajeCombatant,
  target: SalvajeCombatant,
  weapon: Weapon,
  gap: number,
  aimedAt: Place = target,
): Prospect {
  const body = bodyOf(target);
  const needs = neededToHit(state, attacker, target, weapon, gap, coverFor(state, attacker, target, weapon));
  const prospect = {
    weapon: weapon.id,
    toHit: { dice: diceToHit(weapon), needs },
    blow: blowOf(weapon),
    body,
  };
  if (weapon.kind === 'ranged') {
    const short = hindrance(state, attacker, aimedAt, target.id, weapon, gap);
    return short
      ? { ...prospect, toHit: { ...prospect.toHit, needs: NEVER } }
      : asRuled(state, attacker, prospect);
  }
  // E8: the parry is rolled with the same values, so it needs the attack's edge turned round.
  const edge =
    marginToHit(state) -
    needs +
    adjustmentTo(state, attacker.id, 'parry') -
    adjustmentTo(state, target.id, 'parry');
  const reaction = { name: 'parry', dice: OPPOSED_DICE, needs: MARGIN_TO_PARRY + edge } as const;
  return asRuled(state, attacker, { ...prospect, reaction });
}

export function warningOf(state: SalvajeState, attacker: SalvajeCombatant, given: Order): Problem | null {
  const order = aimedUse(attacker, given);
  const gap = gapFor(state, attacker, order);
  const weapon = weaponFor(state, attacker, order, gap);
  if (!weapon) return null;
  return isEmpty(attacker, weapon)
    ? emptyFault(attacker, weapon)
    : hindrance(state, attacker, centreOf(state, order), order.target, weapon, gap);
}

export function blastProspects(
  state: SalvajeState,
  attacker: SalvajeCombatant,
  given: Order,
): Caught<Prospect>[] {
  const order = aimedUse(attacker, given);
  const use = useIn(state, attacker, order);
  if (use && !use.isAttack) return helpedBy(state, attacker, use, order);
  const gap = gapFor(state, attacker, order);
  const weapon = weaponFor(state, attacker, order, gap);
  if (weapon?.blast === undefined) return [];
  return caughtBy(state, order, weapon.blast).map((victim) => ({
    target: victim.id,
    odds: prospectOf(state, attacker, victim, weapon, gap, centreOf(state, order)),
  }));
}
