import { diceOf } from '../../../dice/notation.js';
import { harm } from '../../../engine/combat/strike.js';
import { who } from '../../../engine/core/state.js';
import { isWithin, TOLERANCE } from '../../../space/distance.js';
import type { PlusRules } from '../fields.js';
import type { Fighter, PlusReferee } from '../game.js';
import { flySpeedOf, mountHp, ownBody } from './modes.js';

/** Above this, a fall gets no worse. */
export const worstFall = ({ falls }: PlusRules): number => falls.every * (falls.most - 1);

/** P11. */
export function fallDice({ falls: { sides, every, most } }: PlusRules, height: number): string {
  return `${Math.min(most, 1 + Math.floor((height + TOLERANCE) / every))}d${sides}`;
}

export function drop(referee: PlusReferee, fighter: Fighter, hurts: boolean): void {
  const height = fighter.altitude - fighter.floor;
  const fall = hurts && !fighter.out ? fallDice(referee.state.rules, height) : undefined;
  referee.emit({ type: 'dropped', target: fighter.id, height, fall });
}

/** P13: a mount at 0 hit points drops its rider. */
export function checkSaddle(referee: PlusReferee, fighter: Fighter): void {
  if (!fighter.status.mounted || mountHp(fighter) > 0) return;
  const thrown = fighter.sheet.mount !== undefined;
  referee.emit({ type: 'dismounted', by: fighter.id, thrown });
  if (thrown && fighter.sheet.flySpeed === undefined) drop(referee, fighter, true);
}

/** P3, P12: what neither flies nor is carried comes down. */
export function checkFooting(referee: PlusReferee, fighter: Fighter): void {
  const { altitude, floor, status } = fighter;
  if (altitude <= floor || status.heldBy || flySpeedOf(fighter, status.mounted) !== undefined) return;
  // P12: a short drop is no fall.
  drop(referee, fighter, !isWithin(altitude - floor, referee.state.rules.falls.safe));
}

export function rollFall(referee: PlusReferee, { target, dice }: { target: string; dice: string }): void {
  const fighter = who(referee.state, target);
  const roll = referee.roll(fighter, 'fall', diceOf(dice));
  harm(
    referee,
    fighter,
    { ...ownBody(fighter), protection: 0 },
    'fall',
    { multiplier: 1 },
    { roll, bonus: 0 },
  );
}
