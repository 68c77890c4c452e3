/** Where a player's characters are kept: in a campaign's party, or else only in their seat's fight. */

import type { WrittenCombatant } from '../../engine/sheets/entrants.js';
import { itemsIn } from '../../formats/campaigns/catalogue.js';
import { type PlayerRecord, readPlayers } from '../../formats/campaigns/players.js';
import { overTemplate } from '../../formats/campaigns/wear.js';
import { isMarkedIn, type KitSource } from '../../formats/characters/kit.js';
import { rulesetOf } from '../../games/index.js';
import { refuse } from '../../schema/problem.js';
import { withRenamings } from '../campaigns/bookkeeping.js';
import { latestFightOf } from '../campaigns/listing.js';
import { Party } from '../campaigns/party.js';
import type { KeptCampaign } from '../campaigns/types.js';
import type { Table } from '../fights/table.js';
import type { Host } from '../host.js';
import { combatantsOf } from '../seats/members.js';
import type { PlayerSeat } from '../seats/seat.js';
import { writeNow } from '../storage/store.js';
import { changedMember, type Edit } from './edits.js';
import { changeNotes, notesAt } from './notes.js';

export interface Fighter {
  readonly table: Table;
  readonly id: string;
}

export interface Home extends KitSource {
  readonly id: string;
  readonly characters: readonly string[];
  readonly records: readonly PlayerRecord[];
  /** With its gear written out. Undefined if it is gone or unfinished. */
  sheetOf(character: string): WrittenCombatant | undefined;
  /** Who it is in the fight under way, if it is in one. */
  fighterOf(character: string): Promise<Fighter | undefined>;
  /** In one write. A fight has its own copy of the sheet, which this does not reach. */
  store(character: string, record: Partial<PlayerRecord>, edit?: Edit): Promise<unknown>;
}

export const recordOf = (records: readonly PlayerRecord[], member: string): PlayerRecord =>
  records.find((record) => record.member === member) ?? { member };

export const withRecord = (
  records: readonly PlayerRecord[],
  member: string,
  changes: Partial<PlayerRecord>,
) => [...records.filter((record) => record.member !== member), { ...recordOf(records, member), ...changes }];

export function partySource({ setting: { ruleset, rules, catalogue } }: Party): KitSource {
  return { ruleset, rules, isKnown: isMarkedIn(catalogue) };
}

/** A fight of no campaign has nowhere to mark things, so Asalto's own are known, unless its file has changed them. */
export async function fightSource({ campaigns }: Host, { id, fight }: Table): Promise<KitSource> {
  const { ruleset, state, encounter } = fight;
  const isLoose = !(await campaigns.owning('fights', id));
  const isOurs = (section: string, item: string) =>
    Object.hasOwn(itemsIn(rulesetOf(ruleset.id), section), item) &&
    !encounter.catalogue?.[section]?.some((each) => each.id === item);
  const isKnown: KitSource['isKnown'] = (...item) =>
    isMarkedIn(encounter.catalogue)(...item) || (isLoose && isOurs(...item));
  return { ruleset, rules: state.rules, isKnown };
}

export function partyHome(host: Host, id: string, kept: KeptCampaign): Home {
  const { file } = kept;
  const party = new Party(file);
  return {
    id,
    ...partySource(party),
    characters: party.members.map((member) => member.id),
    records: readPlayers(file.players),
    sheetOf(member) {
      const sheet = party.sheetOf(member);
      return sheet && { ...overTemplate(party.setting.ruleset, sheet), name: sheet.name ?? member };
    },
    async fighterOf(member) {
      const seats = host.seats
        .all()
        .filter((seat) => seat.kind === 'member' && seat.campaign === id && seat.members.includes(member));
      for (const fight of [...seats.map((seat) => seat.fight), latestFightOf(kept)]) {
        const table = await host.links.tableInPlay(fight);
        const [combatant] = (await table?.look(() => combatantsOf(table.fight, [member]))) ?? [];
        if (table && combatant) return { table, id: combatant };
      }
      return undefined;
    },
    store: (member, record, edit) =>
      host.campaigns.update(id, (now) => {
        const changed = {
          ...now.file,
          party: now.file.party?.map((each) =>
            edit && each.id === member ? changedMember(new Party(now.file).setting, each, edit) : each,
          ),
          players: withRecord(readPlayers(now.file.players), member, record),
        };
        return { file: changed, ledger: withRenamings(now, changed) };
      }),
  };
}

/** Its characters go by their names, which is how a seat knows them from one fight to the next. */
export async function seatHome(host: Host, seat: PlayerSeat): Promise<Home> {
  const { id } = seat;
  const player = await host.join(seat, 'current');
  const own = await player.own();
  const stored = (await host.store.readDocument('players', id))?.data ?? [];
  const notes = new Map(Object.entries(await notesAt(host.store, player.table.id)));
  const called = (name: string) => own.find(({ profile }) => profile.name === name);
  const idOf = (name: string) => called(name)?.id ?? refuse('not-found');
  return {
    id,
    ...(await fightSource(host, player.table)),
    records: own.map((one) => ({ ...recordOf(stored, one.profile.name), notes: notes.get(one.id) })),
    characters: own.map(({ profile }) => profile.name),
    sheetOf(name) {
      const { written, icon, portrait, size, counters, team } = called(name)?.profile ?? {};
      return written && { ...written, name, team, icon, portrait, counters, ...(size && { size }) };
    },
    fighterOf: async (name) => ({ table: player.table, id: idOf(name) }),
    async store(name, record, edit) {
      if ('notes' in record) await changeNotes(host.store, player.table, { [idOf(name)]: record.notes });
      const member = String(edit?.change?.after.name ?? name);
      const data = withRecord(stored, name, { ...record, member, notes: undefined });
      await writeNow(host.store, 'players', id, data);
    },
  };
}
