/** One link for each member. A fight knows its members by the mark that they entered with, never by an id or a name. */

import { isOfType } from '../../engine/core/events.js';
import { who } from '../../engine/core/state.js';
import type { Fight } from '../../engine/history/fight.js';
import { refuse } from '../../schema/problem.js';
import type { MemberLink, Seat } from './seat.js';

/** The members that began a fight or have joined it since, each with its id there. */
export const membersEntered = ({
  encounter,
  events,
}: Pick<Fight, 'encounter' | 'events'>): { id: string; member: string }[] =>
  [
    ...encounter.entrants,
    ...events.flatMap((event) => (isOfType(event, 'joined') ? event.entrant : [])),
  ].flatMap(({ id, member }) => (member === undefined ? [] : { id, member }));

const membersIn = (fight: Fight) =>
  membersEntered(fight).filter(({ id }) => who(fight.state, id).out !== 'removed');

export const combatantsOf = (fight: Fight, members: readonly string[]): string[] =>
  membersIn(fight).flatMap(({ id, member }) => (members.includes(member) ? id : []));

/** Not those of devices that joined by the table's link, of which a member may have any number. */
export const linksOf = (seats: readonly Seat[], campaign: string | undefined): MemberLink[] =>
  seats.flatMap((seat) =>
    seat.kind === 'member' && seat.campaign === campaign && !seat.visitor ? seat : [],
  );

/** The link that an invitation for these combatants means: that of the members among them, if it has nobody else here. */
export function linkInvited(links: readonly MemberLink[], fight: Fight, combatants: readonly string[]) {
  return links.find(({ members }) => {
    const own = combatantsOf(fight, members);
    return own.length > 0 && own.every((id) => combatants.includes(id));
  });
}

/**
 * Whose link a seat is once it plays these combatants; undefined if that does not change. A member that has a link keeps
 * it: another member's link may borrow that one for a fight, and any other seat is refused.
 */
export function membersAfter(
  seat: Seat | undefined,
  links: readonly MemberLink[],
  fight: Fight,
  combatants: readonly string[],
): readonly string[] | undefined {
  const own = links.find(({ id }) => id === seat?.id)?.members ?? [];
  const isTaken = (member: string) =>
    !own.includes(member) && links.some(({ members }) => members.includes(member));
  const here = membersIn(fight);
  const chosen = here.filter(({ id }) => combatants.includes(id));
  const taken = chosen.find(({ member }) => isTaken(member));
  if (taken && own.length === 0) refuse('member-has-link', { name: who(fight.state, taken.id).profile.name });
  const members = chosen.flatMap(({ member }) => (isTaken(member) ? [] : member));
  if (members.length === 0) return undefined;
  // Someone new is a change of character. Otherwise it keeps those whom this fight lacks.
  if (members.some((member) => !own.includes(member))) return members;
  return own.filter((member) => members.includes(member) || !here.some((one) => one.member === member));
}
