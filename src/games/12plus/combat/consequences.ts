import type { Fighter, PlusReferee } from '../game.js';
import { checkFooting, checkSaddle } from '../movement/falls.js';
import { endGallop } from '../movement/gallop.js';
import { modeOf } from '../movement/modes.js';
import { checkMounts } from '../movement/riderless.js';
import { checkHold } from './holds.js';

/** What follows when someone or a mount goes down, leaves a saddle or is let go. Each pass can cause the next. */
export function settleConsequences(
  referee: PlusReferee,
  among: readonly Fighter[] = referee.state.combatants,
): void {
  checkMounts(referee, among);
  for (const fighter of among) checkSaddle(referee, fighter);
  for (const fighter of among) checkHold(referee, fighter);
  for (const fighter of among) {
    checkFooting(referee, fighter);
    if (fighter.status.gallop && modeOf(fighter) !== 'ground-mount') endGallop(referee, fighter);
  }
}

/** The same after a blow or a fall, which concerns nobody else unless a hold or a loose mount ties them. */
export function settleHarmTo(referee: PlusReferee, fighter: Fighter): void {
  const { holding, heldBy, rider } = fighter.status;
  const isTied = holding || heldBy || rider !== null || referee.state.rules.mountsFightOn;
  settleConsequences(referee, isTied ? undefined : [fighter]);
}
