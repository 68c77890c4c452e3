import type { PlusCombatant, PlusReferee } from '../game.js';
import { checkFooting, checkSaddle } from '../movement/falls.js';
import { endGallop } from '../movement/gallop.js';
import { modeOf } from '../movement/modes.js';
import { checkMounts } from '../movement/riderless.js';
import { checkHold } from './holds.js';

/** What follows when someone or a mount goes down, leaves a saddle or is let go. Each pass can cause the next. */
export function settleConsequences(
  referee: PlusReferee,
  among: readonly PlusCombatant[] = referee.state.combatants,
): void {
  checkMounts(referee, among);
  for (const combatant of among) checkSaddle(referee, combatant);
  for (const combatant of among) checkHold(referee, combatant);
  for (const combatant of among) {
    checkFooting(referee, combatant);
    if (combatant.status.gallop && modeOf(combatant) !== 'ground-mount') endGallop(referee, combatant);
  }
}

/** The consequences of a blow or a fall. Only its victim is checked, unless a hold or a loose mount involves others. */
export function settleHarmTo(referee: PlusReferee, combatant: PlusCombatant): void {
  const { holding, heldBy, rider } = combatant.status;
  const isTied = holding || heldBy || rider !== null || referee.state.rules.mountsFightOn;
  settleConsequences(referee, isTied ? undefined : [combatant]);
}
