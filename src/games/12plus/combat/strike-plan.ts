import { sightFault } from '../../../engine/battlefield/sight.js';
import { isWaived } from '../../../engine/combat/adjustments.js';
import { emptyFault, isEmpty } from '../../../engine/combat/ammunition.js';
import { checkBlastAim, onTheGround } from '../../../engine/combat/blast.js';
import { distanceFault, hindrance } from '../../../engine/combat/reach.js';
import { targetFor } from '../../../engine/combat/targets.js';
import { checkUse } from '../../../engine/combat/uses.js';
import { who } from '../../../engine/core/state.js';
import { abilityWithId } from '../../../engine/sheets/abilities.js';
import { isProblem, type Problem, problem } from '../../../schema/problem.js';
import { alongTo, approach, distance, isWithin, type Place } from '../../../space/distance.js';
import type { PlusOrder } from '../fields.js';
import type { PlusCombatant, PlusState, SkilledWeapon, Strike } from '../game.js';
import { attack } from '../manoeuvres/attack.js';
import { type Manoeuvre, rushWith } from '../manoeuvres/manoeuvre.js';
import { attackLine } from '../movement/gallop.js';
import { modeAt, type Spot, speedOf } from '../movement/modes.js';
import { rushLine } from '../movement/rushes.js';
import { type Arms, defaultWeapon, isChosen, LACKING, weaponNamed } from './arms.js';
import { blastWeapon, weaponForPoint } from './blasts.js';
import { gapWhileWinding, placeFault, rushLength, strikerFault } from './limits.js';

export interface StrikePlan {
  readonly strike: Strike;
  /** Where a rush or a galloping line takes the attacker. */
  readonly end?: Place;
  /** Only when quoting odds; otherwise it is a refusal. */
  readonly outOfRange?: true;
}

/** P13: an attack may aim at a mount or an aircraft only if its target is in the saddle or at the controls. */
function checkAim({ id, sheet, status }: PlusCombatant, aim: string | undefined): Problem | null {
  const isMissing =
    aim === 'mount' ? !status.mounted || status.rider !== null : aim === 'aircraft' && !sheet.aircraft;
  return aim && isMissing ? problem('no-such-body', { target: id, aim }, ['aim']) : null;
}

function gapTo(self: PlusCombatant, from: Spot, { id }: Manoeuvre, target: PlusCombatant): number {
  // P12: its own victim comes along on a move made first.
  if (target.status.heldBy === self.id) return 0;
  return self.status.windup?.order.do === id ? gapWhileWinding(self, target) : distance(from, target);
}

function strikeOf(
  state: PlusState,
  self: PlusCombatant,
  from: Spot,
  target: PlusCombatant,
  manoeuvre: Manoeuvre,
  arms: Arms,
  weapon: SkilledWeapon,
  { aim, push, at, also, distance: stated = 0 }: PlusOrder,
): Strike {
  const { bonus, bonusDice, multiplier = 1, catches, fallOnMiss } = manoeuvre;
  const { kind, damage: dice, piercing, stuns, inflicts, blast: radius } = weapon;
  const melee = kind === 'melee';
  return {
    do: manoeuvre.id,
    target: target.id,
    aim: target.sheet.aircraft ? 'aircraft' : aim,
    weapon: isChosen(arms) && weapon !== self.sheet.mount?.attack ? weapon.id : undefined,
    skill: weapon.skill,
    melee,
    engages: melee && !state.mapped,
    fromAfar: isWithin(stated, state.rules.reach) ? undefined : true,
    blow: catches
      ? undefined
      : { dice, bonusDice, bonus: bonus?.(self) ?? 0, multiplier, piercing, stuns, inflicts },
    push,
    fall: fallOnMiss?.(state.rules, self, from),
    blast: radius === undefined ? undefined : { radius, at, also },
  };
}

/** A3: an ability that attacks is bound as the plain attack is; any other only by its range and by sight. */
export function planUse(
  state: PlusState,
  self: PlusCombatant,
  from: Spot,
  order: PlusOrder,
  anywhere = false,
): StrikePlan | Problem {
  const use = checkUse(state, self, order);
  if (isProblem(use)) return use;
  const weapon = { ...use.weapon, skill: abilityWithId(self.sheet, order.ability)?.skill ?? 0 };
  const arms = attack.arms[modeAt(self, from)] ?? 'none';
  const isInHand = arms === 'own' || arms === weapon.kind;
  const barred = use.isAttack && (strikerFault(self, arms) ?? (!isInHand && LACKING[arms]));
  if (barred) return problem(barred);
  const target = who(state, order.target ?? self.id);
  const place = order.at ? onTheGround(state, order.at) : undefined;
  const isWithIt = !place && (target === self || target.status.heldBy === self.id);
  const gap = order.distance ?? distance(from, place ?? target);
  const short = isWithIt
    ? null
    : hindrance(state, { ...from, id: self.id }, place ?? target, order.target, weapon, gap);
  const fault = checkAim(target, order.aim) ?? (anywhere ? null : short);
  if (fault) return fault;
  const strike = strikeOf(state, self, from, target, attack, 'own', weapon, order);
  return {
    strike: use.isAttack ? { ...strike, use: 'attacks' } : { ...strike, use: 'helps', engages: false },
    outOfRange: short && !strike.melee ? true : undefined,
  };
}

/**
 * The roll to hit that an order leads to from this spot, or why it leads to none. With `anywhere`, reach, rushes
 * and the gallop's path are taken for granted, which is how odds are quoted.
 */
export function planStrike(
  state: PlusState,
  self: PlusCombatant,
  from: Spot,
  manoeuvre: Manoeuvre,
  order: PlusOrder,
  anywhere = false,
): StrikePlan | Problem {
  const arms = manoeuvre.arms[modeAt(self, from)] ?? 'none';
  if (order.at) {
    const barred = strikerFault(self, arms);
    const weapon = barred ? problem(barred) : weaponForPoint(state, self, from, arms, order);
    if (isProblem(weapon)) return weapon;
    const unseen = sightFault(state, self.id, from, onTheGround(state, order.at));
    if (unseen) return unseen;
    return { strike: strikeOf(state, self, from, self, manoeuvre, arms, weapon, order) };
  }
  const target = anywhere ? who(state, order.target ?? '') : targetFor(state, self, order.target);
  if (isProblem(target)) return target;
  const barred = strikerFault(self, arms);
  if (barred) return problem(barred);
  const fault = checkAim(target, order.aim) ?? manoeuvre.checkTarget?.(state, self, target);
  if (fault) return fault;

  const { reach } = state.rules;
  const rush = rushWith(manoeuvre, arms);
  const gap = order.distance ?? gapTo(self, from, manoeuvre, target);
  const meleeReach = anywhere && order.distance === undefined ? gap : reach;
  // C5: only a ranged order gives a distance.
  const shoots = order.distance !== undefined && order.weapon === undefined && arms === 'own' && !rush;
  const weapon =
    order.weapon === undefined
      ? order.also
        ? blastWeapon(self, arms, gap)
        : defaultWeapon(
            state.rules,
            self,
            shoots ? 'ranged' : arms,
            rush || manoeuvre.gallop ? 0 : gap,
            meleeReach,
          )
      : weaponNamed(state.rules, self, arms, order.weapon);
  if (isProblem(weapon)) return weapon;
  if (!anywhere && isEmpty(self, weapon)) return emptyFault(self, weapon);
  const isMelee = rush !== undefined || weapon.kind === 'melee';
  const misaimed = checkBlastAim(state, order, weapon) ?? distanceFault(state, order, isMelee);
  if (misaimed) return misaimed;

  const strike = strikeOf(state, self, from, target, manoeuvre, arms, weapon, order);
  if (anywhere && (rush || strike.melee)) return { strike };

  const waived = isWaived(state, self.id);
  if (manoeuvre.gallop) {
    const end = attackLine(state, self, target, order, waived);
    if (isProblem(end)) return end;
    return (
      sightFault(state, self.id, approach(self, end, alongTo(self, end, target)), target, target.id) ?? {
        strike,
        end,
      }
    );
  }
  const limit = rush ? rushLength(state.rules, rush, speedOf(self)) : (weapon.range ?? reach);
  const unseen =
    target.status.heldBy === self.id ? null : sightFault(state, self.id, from, target, target.id);
  if (anywhere)
    return !unseen && (waived || isWithin(gap, limit)) ? { strike } : { strike, outOfRange: true };
  if (unseen) return unseen;
  const short = waived ? null : placeFault(state, self, from, manoeuvre, rush, limit, target, gap);
  if (short === 'too-far') return problem(short, { target: target.id, distance: gap, limit });
  if (short) return problem(short, { target: target.id });
  return { strike, end: rush && rushLine(state, self, from, manoeuvre, rush, target).end };
}
