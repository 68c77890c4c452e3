import { diceOf } from '../../../dice/notation.js';
import { harmDirectly } from '../../../engine/combat/strike.js';
import { who } from '../../../engine/core/state.js';
import { isWithin, TOLERANCE } from '../../../space/distance.js';
import type { PlusRules } from '../fields.js';
import type { PlusCombatant, PlusReferee } from '../game.js';
import { flySpeedOf, mountHp } from './modes.js';

/** Above this, a fall gets no worse. */
export const worstFall = ({ falls }: PlusRules): number => falls.every * (falls.most - 1);

/** P11: a fall rolls one die, and one more for each full step of its height, up to a limit. */
export function fallDice({ falls: { sides, every, most } }: PlusRules, height: number): string {
  return `${Math.min(most, 1 + Math.floor((height + TOLERANCE) / every))}d${sides}`;
}

export function drop(referee: PlusReferee, combatant: PlusCombatant, hurts: boolean): void {
  const height = combatant.altitude - combatant.floor;
  const fall = hurts && !combatant.out ? fallDice(referee.state.rules, height) : undefined;
  referee.emit({ type: 'dropped', target: combatant.id, height, fall });
}

/** P13: a mount at 0 hit points drops its rider. */
export function checkSaddle(referee: PlusReferee, combatant: PlusCombatant): void {
  if (!combatant.status.mounted || mountHp(combatant) > 0) return;
  const thrown = combatant.sheet.mount !== undefined;
  referee.emit({ type: 'dismounted', by: combatant.id, thrown });
  if (thrown && combatant.sheet.flySpeed === undefined) drop(referee, combatant, true);
}

/** P3, P12: what neither flies nor is carried comes down. */
export function checkFooting(referee: PlusReferee, combatant: PlusCombatant): void {
  const { altitude, floor, status } = combatant;
  if (altitude <= floor || status.heldBy || flySpeedOf(combatant, status.mounted) !== undefined) return;
  // P12: a short drop is no fall.
  drop(referee, combatant, !isWithin(altitude - floor, referee.state.rules.falls.safe));
}

export function rollFall(referee: PlusReferee, { target, dice }: { target: string; dice: string }): void {
  const combatant = who(referee.state, target);
  harmDirectly(referee, combatant, 'fall', { roll: referee.roll(combatant, 'fall', diceOf(dice)) });
}
