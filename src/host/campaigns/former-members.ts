/** Links, fights and the ledger know a member by its id, so a deleted member's is kept for it, and given to no other. */
import { readPlayers } from '../../formats/campaigns/players.js';
import type { FormerMember, KeptCampaign } from './types.js';

type File = KeptCampaign['file'];

const identitiesIn = ({ party = [] }: File): FormerMember[] => party.map(({ id, name }) => ({ id, name }));

/** Undefined if there are none. */
export function formerMembersAfter({ file, formerMembers = [] }: KeptCampaign, changed: File) {
  const staying = new Set(changed.party?.map(({ id }) => id));
  const former = [...formerMembers, ...identitiesIn(file)].filter(({ id }) => !staying.has(id));
  return former.length > 0 ? former : undefined;
}

/** The ids that a program has given to someone else all the same. A member that comes back has its name. */
export const reusedIds = ({ formerMembers = [] }: KeptCampaign, changed: File): string[] =>
  identitiesIn(changed).flatMap(({ id, name }) =>
    formerMembers.some((former) => former.id === id && former.name !== name) ? id : [],
  );

/** Whoever gets one of these ids must not get its last player's notes, trust or proposal. */
export const withoutPlayersOf = (file: File, isGone: (member: string) => boolean): File =>
  file.players
    ? { ...file, players: readPlayers(file.players).filter(({ member }) => !isGone(member)) }
    : file;
