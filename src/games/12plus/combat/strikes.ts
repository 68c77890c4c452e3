import { coverAgainst } from '../../../engine/battlefield/sight.js';
import { ruledModifier } from '../../../engine/combat/adjustments.js';
import { emptyFault, isEmpty } from '../../../engine/combat/ammunition.js';
import { centreOf, settleBlast } from '../../../engine/combat/blast.js';
import { asRuled, type Prospect } from '../../../engine/combat/odds.js';
import { penaltyInMelee } from '../../../engine/combat/shooting-in-melee.js';
import { judgeAttack, marginToHit, settleAttack } from '../../../engine/combat/strike.js';
import { reveal } from '../../../engine/combat/targets.js';
import { canReach, type Use, useIn, useUnrolled } from '../../../engine/combat/uses.js';
import type { Score, Victim } from '../../../engine/core/events.js';
import type { Caught } from '../../../engine/core/orders.js';
import { who } from '../../../engine/core/state.js';
import { type Weapon, weaponWithId } from '../../../engine/sheets/weapons.js';
import { problem } from '../../../schema/problem.js';
import type { Place } from '../../../space/distance.js';
import { DIE, ONE_DIE, type PlusCombatant, type PlusReferee, type PlusState, type Strike } from '../game.js';
import { manoeuvreOf } from '../manoeuvres/index.js';
import { bodyStruck } from '../movement/modes.js';
import { travel } from '../movement/movement.js';
import { armsToHand } from './arms.js';
import { victimsOf } from './blasts.js';
import type { StrikePlan } from './strike-plan.js';

/** P6: its guard covers its mount or aircraft too. */
export const defenseModifier = (state: PlusState, target: PlusCombatant): number =>
  target.status.guard + ruledModifier(state, target.id, 'defense');

export const coverFor = (
  state: PlusState,
  from: Place,
  { target, melee }: Pick<Strike, 'target' | 'melee'>,
) => (melee || !state.map ? undefined : coverAgainst(state, from, who(state, target)));

/** C9: what a shot loses to an enemy within reach. A pilot's loses nothing. */
export const meleePenaltyFor = (
  state: PlusState,
  self: PlusCombatant,
  from: Place,
  { melee, fromAfar }: Pick<Strike, 'melee' | 'fromAfar'>,
) => (melee || fromAfar || self.sheet.aircraft ? undefined : penaltyInMelee(state, self, from));

export function prospectOf(
  state: PlusState,
  self: PlusCombatant,
  strike: Strike,
  from: Place = self,
): Prospect {
  const target = who(state, strike.target);
  const body = bodyStruck(target, strike.aim);
  const attack =
    strike.skill +
    ruledModifier(state, self.id, 'attack') -
    (meleePenaltyFor(state, self, from, strike) ?? 0);
  const needs =
    marginToHit(state) +
    body.defense +
    defenseModifier(state, target) +
    (coverFor(state, from, strike) ?? 0) -
    attack;
  return asRuled(state, self, {
    weapon: strike.weapon,
    toHit: { dice: ONE_DIE, needs },
    blow: strike.blow,
    body,
  });
}

/** G9: the chances against each one whom its blast would catch; none if it has no blast. */
export const blastProspectsOf = (state: PlusState, self: PlusCombatant, strike: Strike): Caught<Prospect>[] =>
  victimsOf(state, strike).map((victim) => ({
    target: victim.target,
    odds: prospectOf(state, self, { ...strike, ...victim }, who(state, self.id)),
  }));

/** P9, P10, P11: hit or miss, the attacker ends where the manoeuvre takes it, so it goes there first. */
export function launchStrike(referee: PlusReferee, self: PlusCombatant, plan: StrikePlan): void {
  const { strike, end } = plan;
  const { setOff } = manoeuvreOf(strike.do);
  if (strike.use !== 'helps') reveal(referee, who(referee.state, strike.target));
  if (setOff) setOff(referee, self, plan);
  else if (end) travel(referee, self, end, strike.do);
  referee.emit({ type: 'aimed', by: self.id, strike });
}

/** The order that a strike came of. */
export const deedOf = (strike: Strike): string => (strike.use ? 'use' : strike.do);

function defenseOf(state: PlusState, { target: id, aim }: Victim, cover = 0) {
  const target = who(state, id);
  return { value: bodyStruck(target, aim).defense, modifier: defenseModifier(state, target) + cover };
}

function throwBlast(
  referee: PlusReferee,
  self: PlusCombatant,
  strike: Strike,
  weapon: Weapon,
  attack: Score,
  inMelee: number | undefined,
): void {
  const { state } = referee;
  const caught = victimsOf(state, strike).map((victim) => {
    const cover = coverFor(state, self, { ...victim, melee: strike.melee });
    return { ...victim, defense: defenseOf(state, victim, cover), cover };
  });
  const centre = centreOf(state, { target: strike.target, at: strike.blast?.at });
  settleBlast(referee, self, { do: deedOf(strike), weapon, centre, attack, caught, inMelee });
}

/** What has changed since it was aimed, if that spoils it. */
function whySpoilt(state: PlusState, self: PlusCombatant, strike: Strike, weapon?: Weapon, use?: Use) {
  const { target, blast } = strike;
  if (strike.use && !use) return problem('ability-gone');
  // A fall that this very manoeuvre caused may have felled it.
  if (!canReach(self, use, who(state, target))) return problem('target-out', { target });
  if (weapon && isEmpty(self, weapon)) return emptyFault(self, weapon);
  return blast && weapon?.blast === undefined ? problem('no-blast') : undefined;
}

/** P4: 1d12 + skill against the target's defence, or against that of each victim of a blast (G9). */
export function rollAttack(referee: PlusReferee, self: PlusCombatant, strike: Strike): void {
  const { state } = referee;
  const order = state.flow.turn?.order;
  const use = strike.use && order ? useIn(state, self, order) : undefined;
  const weapon = use?.weapon ?? weaponWithId(armsToHand(self), strike.weapon);
  const reason = whySpoilt(state, self, strike, weapon, use);
  if (reason) return referee.emit({ type: 'wasted', by: self.id, do: deedOf(strike), reason });
  if (order && use && !use.isRolled) return useUnrolled(referee, self, use, order);
  const inMelee = meleePenaltyFor(state, self, self, strike);
  const attack = {
    roll: referee.roll(self, 'attack', DIE),
    value: strike.skill,
    modifier: ruledModifier(state, self.id, 'attack') - (inMelee ?? 0),
  };
  if (strike.blast && weapon) return throwBlast(referee, self, strike, weapon, attack, inMelee);
  const { target, melee } = strike;
  const cover = coverFor(state, self, strike);
  const defense = defenseOf(state, strike, cover);
  const deed = use ? { ...strike, do: 'use' } : strike;
  const judged = judgeAttack(state, self.id, target, deed, melee, attack, defense, cover, inMelee);
  settleAttack(referee, self, judged, weapon);
}
