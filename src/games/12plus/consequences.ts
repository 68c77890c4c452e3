import { checkFooting, checkSaddle } from './falls.js';
import { endGallop } from './gallop.js';
import type { PlusReferee } from './game.js';
import { checkHold } from './holds.js';
import { modeOf } from './modes.js';
import { checkMounts } from './riderless.js';

/** What follows when someone or a mount goes down, leaves a saddle or is let go. Each pass can cause the next. */
export function settleConsequences(referee: PlusReferee): void {
  const { combatants } = referee.state;
  checkMounts(referee);
  for (const fighter of combatants) checkSaddle(referee, fighter);
  for (const fighter of combatants) checkHold(referee, fighter);
  for (const fighter of combatants) {
    checkFooting(referee, fighter);
    if (fighter.status.gallop && modeOf(fighter) !== 'ground-mount') endGallop(referee, fighter);
  }
}
