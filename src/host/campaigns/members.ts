/** G2: a fight knows its members by the mark that they entered with, never by an id or a name. */

import { who } from '../../engine/core/state.js';
import type { Fight } from '../../engine/history/fight.js';
import type { Seat } from '../storage/store.js';

export const combatantsOf = ({ encounter, state }: Fight, members: readonly string[]): string[] =>
  encounter.entrants.flatMap(({ id, member }) =>
    member !== undefined && members.includes(member) && who(state, id).out !== 'removed' ? id : [],
  );

/** Whose a seat is once it plays these combatants. Lent to someone else, or short of a member here, it stays as it was. */
export function partyAfter(
  before: Seat['party'],
  campaign: string | undefined,
  { encounter }: Fight,
  combatants: readonly string[],
): Seat['party'] {
  const members = encounter.entrants.flatMap(({ id, member }) =>
    member !== undefined && combatants.includes(id) ? member : [],
  );
  if (campaign === undefined || (members.length === 0 && combatants.length > 0)) return before;
  const isSame = before?.campaign === campaign && members.every((member) => before.members.includes(member));
  return isSame ? before : { campaign, members };
}
