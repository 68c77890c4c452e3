/** G10: who comes late, and who is caught off guard. */

import { updateStanding } from '../combat/strike.js';
import type { Referee } from '../core/referee.js';
import type { Combatant, State } from '../core/state.js';
import type { Profile } from '../sheets/encounter.js';

export const isToCome = ({ arrives = 0 }: Profile, round: number): boolean => arrives > Math.max(1, round);

export const isSurprised = ({ round }: State, { surprisedIn }: Combatant): boolean => surprisedIn === round;

/** Its first round is the one in which it enters. */
export function springSurprise(referee: Referee, { id, out, profile }: Combatant): void {
  if (profile.surprised && !out) referee.emit({ type: 'surprised', target: id });
}

export function arrive(referee: Referee, combatant: Combatant): void {
  referee.emit({ type: 'arrived', target: combatant.id });
  updateStanding(referee, combatant);
  springSurprise(referee, combatant);
}

/** Just after a round has started, and before the game lays it out. */
export function makeEntrances(referee: Referee): void {
  const { combatants, round } = referee.state;
  for (const combatant of combatants) {
    if (combatant.out !== 'expected') {
      if (round === 1) springSurprise(referee, combatant);
    } else if (!isToCome(combatant.profile, round)) arrive(referee, combatant);
  }
}
