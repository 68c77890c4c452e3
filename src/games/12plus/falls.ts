import { diceOf } from '../../dice/notation.js';
import { who } from '../../engine/state.js';
import { harm } from '../../engine/strike.js';
import { isWithin, TOLERANCE } from '../../space/distance.js';
import type { Fighter, PlusReferee } from './game.js';
import { flySpeedOf, mountHp, ownBody } from './modes.js';

const METRES_PER_DIE = 5;
const MOST_DICE = 10;
/** P12: a drop of up to this height is no fall. */
const SAFE_DROP = 2;

/** Above this, a fall gets no worse. */
export const WORST_FALL = METRES_PER_DIE * (MOST_DICE - 1);

/** P11. */
export function fallDice(height: number): string {
  return `${Math.min(MOST_DICE, 1 + Math.floor((height + TOLERANCE) / METRES_PER_DIE))}d6`;
}

const isFall = (height: number): boolean => !isWithin(height, SAFE_DROP);

function drop(referee: PlusReferee, fighter: Fighter, hurts: boolean): void {
  const height = fighter.altitude;
  const fall = hurts && !fighter.out ? fallDice(height) : undefined;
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
  const { altitude, status } = fighter;
  if (altitude === 0 || status.heldBy || flySpeedOf(fighter, status.mounted) !== undefined) return;
  drop(referee, fighter, isFall(altitude));
}

export function rollFall(referee: PlusReferee, { target, dice }: { target: string; dice: string }): void {
  const fighter = who(referee.state, target);
  const roll = referee.roll(fighter, 'fall', diceOf(dice));
  harm(referee, fighter, ownBody(fighter), {
    cause: 'fall',
    roll,
    bonus: 0,
    multiplier: 1,
    protection: 0,
  });
}
