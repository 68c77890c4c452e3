/** Whom a holder of the table's link may ask to play. */

import { present } from '../../engine/core/state.js';
import { type Kit, type KitSource, kitOf } from '../../formats/characters/kit.js';
import { Party } from '../campaigns/party.js';
import { unlessGone } from '../faults.js';
import type { Table } from '../fights/table.js';
import type { Host } from '../host.js';
import { fightSource, partySource } from '../own-sheets/homes.js';
import { membersEntered } from '../seats/members.js';
import type { SeatedCombatant } from '../seats/seat.js';
import type { Venue } from './types.js';

export interface Candidate {
  /** The same for a member in and between fights. It is never shown: an id can tell of those who are hidden. */
  readonly key: string;
  readonly name: string;
  readonly isTaken: boolean;
  readonly combatant?: string;
  readonly member?: { readonly id: string; readonly character: SeatedCombatant };
}

export interface OnOffer {
  readonly name: string;
  readonly campaign?: string;
  /** The fight that a shared screen would show, which may be over. */
  readonly table?: Table;
  readonly candidates: readonly Candidate[];
  /** What a new hero is made from, and the part of it that visitors know. */
  readonly source?: KitSource;
  readonly kit?: Kit;
}

/** A campaign's screen waits for its first fight. */
export const hasScreen = ({ table, campaign }: OnOffer): boolean => (table ?? campaign) !== undefined;

/** The players' teams in the fight, but for whoever is hidden, and the members of the party who are not in it. */
export async function onOffer(host: Host, venue: Venue): Promise<OnOffer> {
  const { tables, campaigns, seats, links } = host;
  const { fight: id, campaign } = venue;
  const table = await tables.find(id);
  const file = campaign === undefined ? undefined : (await campaigns.read(campaign).catch(unlessGone))?.file;
  const linked = campaign === undefined ? [] : links.membersOf(campaign);
  const party = new Map(
    (file?.party ?? []).map(({ id, name = id, team = '', dice = 'app', hidden }) => {
      const member = { id, character: { name, team, dice } };
      return [id, { key: `${campaign} ${id}`, name, isTaken: linked.includes(id), member, hidden }];
    }),
  );
  const fighting: Candidate[] = [];
  const inPlay = await links.tableInPlay(table?.id);
  await inPlay
    ?.look(() => {
      const { state, players } = inPlay.fight;
      const members = membersEntered(inPlay.fight);
      const seated = seats.seatedAt(inPlay.id);
      for (const { id: combatant, hidden, profile } of present(state)) {
        const member = members.find((entrant) => entrant.id === combatant)?.member ?? '';
        const inParty = party.get(member);
        party.delete(member);
        if (hidden || !players.includes(profile.team)) continue;
        const { name } = profile;
        fighting.push({
          key: `${id} ${combatant}`,
          ...inParty,
          name,
          isTaken: seated.includes(combatant),
          combatant,
        });
      }
    })
    .catch(unlessGone);
  const readable = file && Party.ifReadable(file);
  const source = file ? readable && partySource(readable) : inPlay && (await fightSource(host, inPlay));
  return {
    source,
    kit: source && kitOf(source),
    name: file?.name ?? table?.fight.encounter.name ?? '',
    campaign: file && campaign,
    table,
    candidates: [...fighting, ...[...party.values()].filter(({ hidden }) => !hidden)],
  };
}
