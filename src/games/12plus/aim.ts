import { isWaived, ruledModifier } from '../../engine/effects.js';
import { asRuled, type Prospect } from '../../engine/odds.js';
import type { Order } from '../../engine/orders.js';
import { isProblem, type Problem, problem } from '../../engine/problem.js';
import { who } from '../../engine/state.js';
import { marginToHit } from '../../engine/strike.js';
import { targetFor } from '../../engine/targets.js';
import { approach, approachLevel, atAltitude, distance, isWithin, type Place } from '../../space/distance.js';
import { isChosen, pickWeapon } from './arms.js';
import { fallDice } from './falls.js';
import { attackLine } from './gallop.js';
import type { Fighter, PlusState, SkilledWeapon, Strike } from './game.js';
import type { Arms, Manoeuvre } from './manoeuvres.js';
import { bodyOf, modeAt, type Spot, speedOf, type Target } from './modes.js';

export const ONE_DIE = '1d12';
/** P9, P11: how high a rush that ends in the air stays, at least. */
const LOWEST_FLIGHT = 1;

export interface Aim {
  readonly strike: Strike;
  /** Where a rush or a galloping line takes the attacker. */
  readonly end?: Place;
  /** Only when quoting odds; otherwise it is a refusal. */
  readonly outOfRange?: true;
}

/** P11: one who can fly and leaves a flying mount stays in the air. */
function endsInAir(self: Fighter, from: Spot, { rush }: Manoeuvre): boolean {
  return (
    rush?.ends === 'air' ||
    (rush?.ends === 'off-mount' && from.altitude > 0 && self.sheet.flySpeed !== undefined)
  );
}

/** P9: the nearest point within reach of the target, on the ground or at least a metre up. */
function rushEnd(from: Place, target: Place, reach: number, inAir: boolean): Place {
  const nearest = inAir ? approach(from, target, Number.POSITIVE_INFINITY, reach) : undefined;
  if (nearest && nearest.altitude >= LOWEST_FLIGHT) return nearest;
  return approachLevel(atAltitude(from, inAir ? LOWEST_FLIGHT : 0), target, Number.POSITIVE_INFINITY, reach);
}

function checkRush(
  state: PlusState,
  self: Fighter,
  from: Spot,
  target: Fighter,
  manoeuvre: Manoeuvre,
): Problem | null {
  const { reach } = state.rules;
  const gap = distance(from, target);
  const limit = (manoeuvre.rush?.times ?? 0) * speedOf(self);
  if (!isWithin(gap, limit)) return problem('too-far', { target: target.id, distance: gap, limit });
  if (!endsInAir(self, from, manoeuvre) && !isWithin(target.altitude, reach)) {
    return problem('too-high', { target: target.id });
  }
  if (!manoeuvre.rush?.runUp) return null;
  const hasRunUp = state.mapped ? !isWithin(gap, reach) : !self.status.engaged.includes(target.id);
  return hasRunUp ? null : problem(state.mapped ? 'no-run-up' : 'engaged', { target: target.id });
}

/** What stops this attacker from striking that target, wherever the two are. */
function checkParties(
  self: Fighter,
  target: Fighter,
  manoeuvre: Manoeuvre,
  arms: Arms,
  order: Order,
): Problem | null {
  const params = { target: target.id };
  if (self.status.grabbed) return problem('grabbed');
  if (self.status.holding && (arms === 'mount' || arms === 'talons')) return problem('mount-holding');
  if (order.aim === 'mount' ? !target.status.mounted : order.aim === 'aircraft' && !target.sheet.aircraft) {
    return problem('no-such-body', { ...params, aim: order.aim }, ['aim']);
  }
  if (manoeuvre.onHit && target.sheet.aircraft) return problem('aircraft-not-grabbed', params);
  if (manoeuvre.onHit === 'seized' && target.status.heldBy) return problem('already-held', params);
  if (manoeuvre.gallop && self.status.gallop?.lastTarget === target.id) return problem('same-target', params);
  return null;
}

function strikeOf(
  self: Fighter,
  from: Spot,
  target: Fighter,
  manoeuvre: Manoeuvre,
  arms: Arms,
  weapon: SkilledWeapon,
  aim?: string,
): Strike {
  const { bonus, bonusDice, multiplier = 1, onHit, rush } = manoeuvre;
  const leaps = rush?.ends === 'off-mount';
  return {
    do: manoeuvre.id,
    target: target.id,
    aim: target.sheet.aircraft ? 'aircraft' : aim,
    weapon: isChosen(arms) ? weapon.id : undefined,
    skill: weapon.skill,
    melee: weapon.kind === 'melee',
    blow: onHit ? undefined : { dice: weapon.damage, bonusDice, bonus: bonus?.(self) ?? 0, multiplier },
    fall: leaps ? fallDice(endsInAir(self, from, manoeuvre) ? 0 : from.altitude) : undefined,
  };
}

/**
 * The roll to hit that an order leads to from this spot, or why it leads to none. With `anywhere`, reach, rushes
 * and the gallop's path are taken for granted, which is how odds are quoted.
 */
export function aimAt(
  state: PlusState,
  self: Fighter,
  from: Spot,
  manoeuvre: Manoeuvre,
  order: Order,
  anywhere = false,
): Aim | Problem {
  const arms = manoeuvre.modes[modeAt(self, from)] ?? 'none';
  const target = anywhere ? who(state, order.target ?? '') : targetFor(state, self, order.target);
  if (isProblem(target)) return target;
  const fault = checkParties(self, target, manoeuvre, arms, order);
  if (fault) return fault;

  const { reach } = state.rules;
  // P9: an aircraft's dive is a burst from where it is.
  const rushes = manoeuvre.rush !== undefined && arms !== 'built-in';
  // P12: its own victim comes along on a move made first.
  const gap = order.distance ?? (target.status.heldBy === self.id ? 0 : distance(from, target));
  const meleeReach = anywhere && order.distance === undefined ? gap : reach;
  // C5: only a ranged order gives a distance.
  const shoots = order.distance !== undefined && order.weapon === undefined && arms === 'own' && !rushes;
  const weapon = pickWeapon(
    self,
    shoots ? 'ranged' : arms,
    order.weapon,
    rushes || manoeuvre.gallop ? 0 : gap,
    meleeReach,
  );
  if (isProblem(weapon)) return weapon;
  if (order.distance !== undefined && (state.mapped || rushes || weapon.kind === 'melee')) {
    return problem(state.mapped ? 'distance-on-map' : 'distance-in-melee', {}, ['distance']);
  }
  const strike = strikeOf(self, from, target, manoeuvre, arms, weapon, order.aim);
  if (anywhere && (rushes || strike.melee)) return { strike };

  const waived = isWaived(state, self.id);
  if (manoeuvre.gallop) {
    const end = attackLine(state, self, target, order, waived);
    return isProblem(end) ? end : { strike, end };
  }
  if (rushes) {
    const short = waived ? null : checkRush(state, self, from, target, manoeuvre);
    return short ?? { strike, end: rushEnd(from, target, reach, endsInAir(self, from, manoeuvre)) };
  }
  const limit = weapon.range ?? reach;
  if (waived || isWithin(gap, limit)) return { strike };
  return anywhere
    ? { strike, outOfRange: true }
    : problem('too-far', { target: target.id, distance: gap, limit });
}

/** What a strike meets. A mount taken off the sheet meanwhile leaves its rider to meet it. */
export function struck(target: Fighter, strike: Strike): Target {
  return bodyOf(target, strike.aim) ?? (bodyOf(target, 'self') as Target);
}

/** P6: its guard covers its mount or aircraft too. */
export const defenseModifier = (state: PlusState, target: Fighter): number =>
  target.status.guard + ruledModifier(state, target.id, 'defense');

export function prospectOf(state: PlusState, self: Fighter, strike: Strike): Prospect {
  const target = who(state, strike.target);
  const body = struck(target, strike);
  const attack = strike.skill + ruledModifier(state, self.id, 'attack');
  const needs = marginToHit(state) + body.defense + defenseModifier(state, target) - attack;
  return asRuled(state, self.id, {
    weapon: strike.weapon,
    toHit: { dice: ONE_DIE, needs },
    blow: strike.blow,
    body,
  });
}
