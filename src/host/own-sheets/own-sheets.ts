import { pick } from '../../engine/core/disclosure.js';
import { find } from '../../engine/core/state.js';
import { COUNTER, MAX_COUNTERS } from '../../engine/sheets/encounter.js';
import { type PlayerRecord, type Proposal, readPlayers } from '../../formats/campaigns/players.js';
import { PERSONAL_FIELDS, readPhoto } from '../../formats/characters/character-file.js';
import { type Kit, kitOf, kitRuleset, ownFields } from '../../formats/characters/kit.js';
import {
  changeBetween,
  changedKeys,
  ownSheetOf,
  readOwnSheet,
  withChange,
} from '../../formats/characters/own-sheet.js';
import { readFields } from '../../formats/commands/commands.js';
import { Reader } from '../../formats/reading/reader.js';
import { type Data, isData } from '../../schema/data.js';
import { clearable, flag, ID, required, text } from '../../schema/fields.js';
import { InputError, refuse, unlessRefused } from '../../schema/problem.js';
import type { KeptCampaign } from '../campaigns/types.js';
import { unlessGone } from '../faults.js';
import type { Table } from '../fights/table.js';
import type { Host } from '../host.js';
import { newId } from '../ids.js';
import { Queue } from '../pacing.js';
import type { MemberLink, PlayerSeat } from '../seats/seat.js';
import { RateLimit } from '../session/rate-limit.js';
import { publicly } from '../views/refusal.js';
import { changedMember, type Edit, editFighter } from './edits.js';
import { type Home, partyHome, recordOf, seatHome } from './homes.js';
import type { CharacterAt, OwnSheet, Personal, WaitingProposal } from './types.js';

type Seat = MemberLink | PlayerSeat;

const charactersOf = (seat: Seat, { characters }: Home) =>
  characters.filter((each) => seat.kind === 'player' || seat.members.includes(each));

const kitFor = (seat: Seat, home: Home): Kit =>
  kitOf(home, charactersOf(seat, home).map(home.sheetOf).filter(isData));

function sheetsOf({ ruleset }: Home, written: Data, proposal?: Proposal) {
  const before = ownSheetOf(ruleset, written);
  return { before, after: proposal && withChange(ownFields(ruleset), before, proposal) };
}

function readPersonal(body: Data): Personal {
  const { counters, ...rest } = body;
  const reader = new Reader();

  const { icon, photo, notes } = PERSONAL_FIELDS;
  const read = reader.record(
    { icon: clearable(icon), photo: clearable(photo), notes: clearable(notes) },
    rest,
    [],
  );
  const entries = Object.entries(isData(counters) ? counters : {});
  if (counters !== undefined && !isData(counters)) refuse('expected-record', {}, ['counters']);
  if (entries.length > 2 * MAX_COUNTERS) refuse('too-many-items', { max: MAX_COUNTERS }, ['counters']);
  const changes = entries.map(([name, value]) => [
    reader.read(text(60), name, ['counters']),
    value === null ? null : reader.read(COUNTER, value, ['counters', name]),
  ]);
  return reader.finished({ ...read, ...(changes.length > 0 && { counters: Object.fromEntries(changes) }) });
}

/** The sheets that players own: what they change at once, and what they propose to the game master. */
export class OwnSheets {
  private readonly queue = new Queue();
  /** By home. */
  private readonly waiting = new Map<string, (WaitingProposal & CharacterAt)[]>();
  /** It has a key for each seat that has asked for anything. */
  private readonly trustedSeats = new Map<string, CharacterAt[]>();
  /** By seat. Each change is a write, and in a fight an entry of its journal. */
  private readonly changes = new RateLimit(40, 1);
  private readonly photos = new RateLimit(10, 1 / 60);
  /** The profiles of each table's seated combatants, when it last changed. */
  private readonly profiles = new WeakMap<Table, unknown[]>();

  constructor(private readonly host: Host) {}

  get proposals(): (WaitingProposal & CharacterAt)[] {
    return [...this.waiting.values()].flat();
  }

  /** The trusted players who are no members. A campaign's file says which of its own are trusted. */
  get trusted(): CharacterAt[] {
    return [...this.trustedSeats.values()].flat();
  }

  async load(): Promise<void> {
    for (const { id, data } of await this.host.store.listDocuments('players'))
      if (data.some(({ proposal, trusted }) => proposal || trusted)) await this.noteSeat(id);
  }

  /** Their fight has changed, or has gone into the bin or out of it. */
  async noteSeatsAt(fight: string): Promise<void> {
    for (const id of [...this.trustedSeats.keys()])
      if (this.host.seats.find(id)?.fight === fight) await this.queue.run(() => this.noteSeat(id));
  }

  /** `kept` is undefined once the campaign is deleted. */
  noteCampaign(id: string, kept?: KeptCampaign): void {
    const isAsked = kept && readPlayers(kept.file.players).some(({ proposal }) => proposal);
    this.noteProposals(id, isAsked ? unlessRefused(() => partyHome(this.host, id, kept)) : undefined);
  }

  forgetSeat(id: string): void {
    this.waiting.delete(id);
    this.trustedSeats.delete(id);
  }

  /** After each change to a fight. Few of them touch a sheet. */
  follow(table: Table): void {
    const { seats, sessions, environment } = this.host;
    const now = seats.seatedAt(table.id).map((id) => find(table.fight.writtenState, id)?.profile);
    const last = this.profiles.get(table);
    if (now.every((profile, index) => profile === last?.[index])) return;
    this.profiles.set(table, now);
    sessions.showCampaign(({ fight }) => fight === table.id);
    this.noteSeatsAt(table.id).catch(environment.onFault);
  }

  async seenBy(seat: Seat, home: Home): Promise<{ kit: Kit; sheets: OwnSheet[] }> {
    const sheets: OwnSheet[] = [];
    for (const character of charactersOf(seat, home)) {
      const written = home.sheetOf(character) ?? {};
      const { notes, trusted, answer, proposal } = recordOf(home.records, character);
      const { before: sheet, after: proposed } = sheetsOf(home, written, proposal);
      const { table, id = '' } = (await home.fighterOf(character)) ?? {};
      const inFight = await table?.look(() => find(table.fight.state, id)?.profile);
      const { icon, portrait } = written;
      const { counters = {} } = inFight ?? written;
      sheets.push({ character, sheet, proposed, icon, portrait, counters, notes, trusted, answer });
    }
    return { kit: kitFor(seat, home), sheets };
  }

  personalize(seat: Seat, command: Data): Promise<void> {
    return this.forOwn(seat, command, async (home, character, body) => {
      const { notes, photo, icon, counters } = publicly(() => readPersonal(body));
      const bytes = photo && publicly(() => readPhoto(photo));
      if (bytes && !this.photos.allows(seat.id)) refuse('too-fast');
      const portrait = bytes ? await this.host.pictures.add(bytes) : photo;
      const look = pick({ icon, portrait }, ['icon', 'portrait']);
      const edit = counters || Object.keys(look).length > 0 ? { look, counters } : undefined;
      await this.apply(home, character, notes === undefined ? {} : { notes: notes ?? undefined }, edit);
    });
  }

  propose(seat: Seat, command: Data): Promise<void> {
    return this.forOwn(seat, command, async (home, character, body) => {
      const kit = kitFor(seat, home);
      const held = ownSheetOf(kitRuleset(kit), home.sheetOf(character) ?? {});
      const reader = new Reader(kit.ruleset);
      const after = publicly(() => reader.finished(readOwnSheet(reader, kit, body.after, held)));
      const change = changeBetween(
        readOwnSheet(new Reader(kit.ruleset), kit, body.before ?? held, held),
        after,
      );
      if (changedKeys(change).length === 0) return home.store(character, { proposal: undefined });
      const keep = () => home.store(character, { proposal: { id: newId(), ...change }, answer: undefined });
      if (!recordOf(home.records, character).trusted) return keep();
      // What clashes with the game master's own changes is theirs to settle.
      return this.apply(home, character, { proposal: undefined, answer: undefined }, { change }).catch(
        (error) => (error instanceof InputError ? keep() : Promise.reject(error)),
      );
    });
  }

  withdraw(seat: Seat, command: Data): Promise<void> {
    return this.forOwn(seat, command, (home, character) => home.store(character, { proposal: undefined }));
  }

  /** A proposal that has been replaced or withdrawn since the game master saw it is refused. */
  answer(id: string, answer: PlayerRecord['answer'], body: unknown = {}): Promise<CharacterAt> {
    const { trusted } = readFields({ trusted: flag(false) }, body);
    const at = this.proposals.find((each) => each.id === id) ?? refuse('proposal-gone');
    return this.change(at, (home) => {
      const { proposal } = recordOf(home.records, at.character);
      if (`${home.id}.${proposal?.id}` !== id) refuse('proposal-gone');
      const record = { proposal: undefined, answer, ...(trusted && { trusted }) };
      const edit = answer === 'accepted' ? { change: proposal, isApproved: true } : undefined;
      return this.apply(home, at.character, record, edit);
    });
  }

  trust(body: unknown): Promise<CharacterAt> {
    const { trusted, ...at } = readFields(
      { home: required(ID), character: required(ID), trusted: required(flag()) },
      body,
    );
    return this.change(at, (home) => home.store(at.character, { trusted: trusted || undefined }));
  }

  private async home(id: string): Promise<Home> {
    const seat = this.host.seats.find(id);
    return seat?.kind === 'player'
      ? seatHome(this.host, seat)
      : partyHome(this.host, id, await this.host.campaigns.read(id));
  }

  private change(
    { home: id, character }: CharacterAt,
    work: (home: Home) => Promise<unknown>,
  ): Promise<CharacterAt> {
    return this.queue.run(async () => {
      const home = await this.home(id);
      if (!home.characters.includes(character)) refuse('not-found');
      await work(home);
      if (this.host.seats.find(id)) await this.noteSeat(id);
      return { home: id, character };
    });
  }

  private async forOwn(
    seat: Seat,
    { character, ...body }: Data,
    work: (home: Home, character: string, body: Data) => Promise<unknown>,
  ) {
    if (typeof character !== 'string' || (seat.kind === 'member' && !seat.members.includes(character)))
      refuse('not-allowed');
    if (!this.changes.allows(seat.id)) refuse('too-fast');
    await this.change({ home: seat.kind === 'member' ? seat.campaign : seat.id, character }, (home) =>
      work(home, character, body),
    );
  }

  /** The fight goes first: if the program stops between the two writes, the proposal is still there to accept again. */
  private async apply(
    home: Home,
    character: string,
    record: Partial<PlayerRecord>,
    edit?: Edit,
  ): Promise<void> {
    const fighter = edit && (await home.fighterOf(character));
    if (edit && fighter) {
      changedMember(home, { ...home.sheetOf(character), id: character }, { change: edit.change });
      await editFighter(home, fighter, edit);
    }
    await home.store(character, record, edit && { ...edit, isFighting: fighter !== undefined });
  }

  private async noteSeat(id: string): Promise<void> {
    const home = await this.home(id).catch(unlessGone);
    this.noteProposals(id, home);
    this.trustedSeats.set(
      id,
      home?.records.flatMap(({ member, trusted }) => (trusted ? { home: id, character: member } : [])) ?? [],
    );
    this.host.sessions.showCampaign((seat) => seat.id === id);
    this.host.room.refresh();
  }

  private noteProposals(id: string, home: Home | undefined): void {
    const waiting = (home?.records ?? []).flatMap(({ member: character, proposal }) => {
      const written = proposal && home?.sheetOf(character);
      if (!home || !proposal || !written) return [];
      const { before, after = before } = sheetsOf(home, written, proposal);
      const kit = kitOf({ ...home, isKnown: () => false }, [before, after]);
      // A copy of a campaign has the same proposals.
      return {
        id: `${id}.${proposal.id}`,
        home: id,
        character,
        name: String(written.name),
        kit,
        before,
        after,
      };
    });
    if (waiting.length > 0) this.waiting.set(id, waiting);
    else this.waiting.delete(id);
  }
}
