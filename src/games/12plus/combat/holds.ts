import { adjustmentTo, rollScore, spendAdjustment } from '../../../engine/combat/adjustments.js';
import { chanceOf } from '../../../engine/combat/odds.js';
import { scoreTotal } from '../../../engine/combat/strike.js';
import { who } from '../../../engine/core/state.js';
import { distance, isWithin } from '../../../space/distance.js';
import { DIE, ONE_DIE, type PlusCombatant, type PlusReferee, type PlusState } from '../game.js';

export const victimOf = (state: PlusState, rider: PlusCombatant): PlusCombatant =>
  who(state, rider.status.holding ?? '');

const mountPower = ({ sheet }: PlusCombatant) => sheet.mount?.power ?? 0;

export const gripOf = (state: PlusState, rider: PlusCombatant): number =>
  mountPower(rider) + adjustmentTo(state, rider.id, 'hold');

export const struggleOf = (state: PlusState, victim: PlusCombatant): number =>
  victim.sheet.power + adjustmentTo(state, victim.id, 'hold');

export const chanceToHold = (grip: number, struggle: number): number =>
  chanceOf({ dice: `${ONE_DIE}-${ONE_DIE}`, needs: struggle - grip });

export const holdChance = (state: PlusState, rider: PlusCombatant, victim: PlusCombatant): number =>
  chanceToHold(gripOf(state, rider), struggleOf(state, victim));

export function release(referee: PlusReferee, rider: PlusCombatant): void {
  if (rider.status.holding) referee.emit({ type: 'released', by: rider.id, target: rider.status.holding });
}

/** P12: the mount's total must equal or beat the victim's. */
export function rollHold(referee: PlusReferee, rider: PlusCombatant): void {
  const held = victimOf(referee.state, rider);
  const mount = rollScore(referee, rider, 'hold', DIE, mountPower(rider));
  const victim = rollScore(referee, held, 'hold', DIE, held.sheet.power);
  const margin = scoreTotal(mount) - scoreTotal(victim);
  referee.emit({ type: 'hold', by: rider.id, target: held.id, mount, victim, margin, kept: margin >= 0 });
  spendAdjustment(referee, rider.id, 'hold');
  spendAdjustment(referee, held.id, 'hold');
  if (margin < 0) release(referee, rider);
}

/** P12: a hold needs the rider in the saddle and both standing. A ruling may also have moved the victim away. */
export function checkHold(referee: PlusReferee, rider: PlusCombatant): void {
  if (!rider.status.holding) return;
  const victim = victimOf(referee.state, rider);
  const broken =
    rider.out || victim.out || !rider.status.mounted || victim.status.mounted || victim.sheet.aircraft;
  if (broken || !isWithin(distance(rider, victim), 0)) release(referee, rider);
}
