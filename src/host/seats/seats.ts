import { type Combatant, type State, who, writtenNameOf } from '../../engine/core/state.js';
import { DICE_KINDS, type Profile } from '../../engine/sheets/encounter.js';
import { writtenAnswers } from '../../engine/sheets/entrants.js';
import { readFields } from '../../formats/commands/commands.js';
import { readerFor } from '../../formats/commands/reader-for.js';
import { COMBATANT, choice, list, MAX_COMBATANTS, required } from '../../schema/fields.js';
import { refuse } from '../../schema/problem.js';
import type { Campaigns } from '../campaigns/campaigns.js';
import { unlessGone } from '../faults.js';
import type { Table } from '../fights/table.js';
import type { Tables } from '../fights/tables.js';
import { newId, newToken } from '../ids.js';
import { changeNotes, notesAt } from '../own-sheets/notes.js';
import { mapPaced, Queue } from '../pacing.js';
import type { Dismissal, Invitations, SeatSummary } from '../protocol.js';
import type { Candidate, OnOffer } from '../room/offer.js';
import type { Room } from '../room/room.js';
import type { Sessions } from '../session/sessions.js';
import type { Store } from '../storage/store.js';
import { characterOf, charactersIn, diceFor, isCalled, recognise } from './characters.js';
import { combatantsOf, linkInvited, linksOf, membersAfter } from './members.js';
import {
  combatantsAt,
  type MemberLink,
  type PlayerSeat,
  type Seat,
  type SeatedCombatant,
  type SharedScreen,
} from './seat.js';

const SEAT_FIELDS = { combatants: required(list(COMBATANT, MAX_COMBATANTS)), dice: choice(DICE_KINDS) };

function readSeat(state: State, body: unknown) {
  const { combatants, dice } = readFields(SEAT_FIELDS, body, readerFor(state));
  return { combatants: [...new Set(combatants)], dice };
}

/** A member's link goes to that member alone, and never to a namesake. */
function recognised(seat: Seat, characters: readonly SeatedCombatant[], { fight }: Table, campaign?: string) {
  if (seat.kind !== 'member') return recognise(fight.state, characters);
  return seat.campaign === campaign ? combatantsOf(fight, seat.members) : [];
}

const issued = () => ({ id: newId(), token: newToken() });

/** Gives seats out, moves them from fight to fight, and takes them back. */
export class Seats {
  private readonly seats: Map<string, Seat>;
  private readonly queue = new Queue();
  /** By seat, so that listing them opens no fight. Only a cache: moving a seat reads its fight. */
  private readonly lastCharacters = new Map<string, readonly SeatedCombatant[]>();

  constructor(
    private readonly store: Store,
    private readonly tables: Tables,
    private readonly campaigns: Campaigns,
    private readonly sessions: Sessions,
    private readonly room: Pick<Room, 'linkOf' | 'seatsChanged'>,
    stored: readonly Seat[],
  ) {
    this.seats = new Map(stored.map((seat) => [seat.id, seat]));
  }

  all(): Seat[] {
    return [...this.seats.values()];
  }

  /** Undefined once it is revoked. A seat that changes is another object. */
  find(id: string): Seat | undefined {
    return this.seats.get(id);
  }

  seatedAt(fight: string): string[] {
    return this.at(fight).flatMap(combatantsAt);
  }

  async invitations(table: Table): Promise<Omit<Invitations, 'addresses'>> {
    const others = this.all().filter(({ fight }) => fight !== table.id);
    const fights = others.length > 0 ? await this.store.listFights() : [];
    const known = await mapPaced(others.reverse(), async (seat) => ({
      seat,
      characters: await this.lastKnown(seat),
    }));
    const campaign = others.length > 0 ? await this.campaignOf(table) : undefined;
    return table.look(() => {
      const elsewhere = known.map(({ seat, characters }) => {
        const at = fights.find(({ id }) => id === seat.fight);
        const hasGoneBack = at?.outcome && this.campaigns.sentTo(at.id) !== undefined;
        return {
          ...this.summary(seat),
          fightName: at?.name ?? '',
          isBetweenFights: !at || Boolean(seat.kind === 'member' && hasGoneBack),
          names: characters.map(({ name }) => name),
          recognised: recognised(seat, characters, table, campaign),
        };
      });
      return {
        seats: this.at(table.id).map((seat) => this.summary(seat)),
        elsewhere: elsewhere.sort((a, b) => b.devices - a.devices),
      };
    });
  }

  /** A new seat for a device that asked with the table's link, whoever else plays the same characters. */
  admit(
    visitor: string,
    { table, campaign }: OnOffer,
    chosen: readonly Candidate[],
    dice?: Profile['dice'],
  ): Promise<SeatSummary> {
    return this.queue.run(async () => {
      const own = { ...issued(), visitor };
      if (chosen.length === 0)
        return table
          ? this.show(table, own)
          : this.summary(await this.write({ kind: 'screen', ...own, campaign }));
      const combatants = chosen.flatMap(({ combatant }) => combatant ?? []);
      const party = chosen.flatMap(({ member }) => member ?? []);
      const characters = party.map(({ character }) => ({ ...character, dice: dice ?? character.dice }));
      const link: MemberLink | undefined =
        campaign !== undefined && party.length > 0
          ? {
              kind: 'member',
              ...own,
              campaign,
              members: party.map(({ id }) => id),
              combatants: [],
              characters,
            }
          : undefined;
      if (!table || combatants.length === 0)
        return this.summary(await this.write(link ?? refuse('not-found')));
      return this.assign(
        table,
        link ?? { kind: 'player', ...own, fight: table.id, combatants },
        combatants,
        [],
        dice,
      );
    });
  }

  /** A shared screen if `body` chooses nobody. A member that has a link is given that one again. */
  add(table: Table, body: unknown): Promise<SeatSummary> {
    return this.queue.run(async () => {
      const { combatants, dice } = await table.look(() => readSeat(table.fight.state, body));
      if (combatants.length === 0) return this.show(table, issued());
      const links = linksOf(this.all(), await this.campaignOf(table));
      const link = await table.look(() => linkInvited(links, table.fight, combatants));
      return this.assign(table, link, combatants, link ? await this.charactersOf(link) : [], dice);
    });
  }

  /** Brings a seat to a table with its link: onto the combatants that `body` chooses, or else onto those recognised. */
  move(id: string, table: Table, body?: unknown, keepsDice = false): Promise<SeatSummary> {
    return this.queue.run(async () => {
      const seat = this.find(id) ?? refuse('not-found');
      const characters = await this.charactersOf(seat);
      const campaign = await this.campaignOf(table);
      const { combatants, dice } = await table.look(() =>
        readSeat(table.fight.state, body ?? { combatants: recognised(seat, characters, table, campaign) }),
      );
      if (seat.kind === 'screen')
        return combatants.length > 0 ? refuse('screen-plays-nobody') : this.show(table, seat);
      if (combatants.length === 0) refuse('seat-does-not-fit');
      return this.assign(table, seat, combatants, characters, keepsDice ? 'as-they-are' : dice);
    });
  }

  /** The survivors go on, and with them the screens and each player's seat that has someone in the new fight. */
  follow(earlier: string, table: Table): Promise<void> {
    return this.queue.run(async () => {
      for (const seat of this.at(earlier)) {
        if (seat.kind === 'screen') await this.show(table, seat);
        if (seat.kind !== 'player') continue;
        const characters = await this.charactersOf(seat);
        const combatants = await table.look(() => recognise(table.fight.state, characters, true));
        if (combatants.length > 0) await this.assign(table, seat, combatants, characters);
      }
    });
  }

  /** An earlier release could give a member several links. They all go, so that none is left working. */
  revoke(id: string, isMeant: (seat: Seat) => boolean): Promise<void> {
    return this.queue.run(async () => {
      const seat = this.find(id);
      if (!seat || !isMeant(seat)) refuse('not-found');
      const doomed =
        seat.kind === 'member' && !seat.visitor
          ? linksOf(this.all(), seat.campaign).filter(({ members }) =>
              members.some((one) => seat.members.includes(one)),
            )
          : [seat];
      for (const each of doomed) {
        await this.store.deleteSeat(each.id);
        this.seats.delete(each.id);
        this.release(each, 'revoked');
        await this.room.seatsChanged(each);
      }
    });
  }

  /** A member's link. If it has none, one is made, which is at no fight yet. */
  linkFor(campaign: string, member: string, character: SeatedCombatant): Promise<MemberLink> {
    return this.queue.run(async () => {
      const known = linksOf(this.all(), campaign).find(({ members }) => members.includes(member));
      const playing = { members: [member], combatants: [], characters: [character] };
      return known ?? this.write({ kind: 'member', ...issued(), campaign, ...playing });
    });
  }

  summary(seat: Seat): SeatSummary {
    const { kind, id, token } = seat;
    const link = this.room.linkOf(seat);
    return {
      kind,
      id,
      token,
      combatants: combatantsAt(seat),
      devices: this.sessions.devicesOf(id).length,
      ...(link && { link }),
      ...(seat.visitor && { hasJoined: true }),
    };
  }

  private async campaignOf({ id }: Table): Promise<string | undefined> {
    return (await this.campaigns.owning('fights', id))?.id;
  }

  private async write<S extends Seat>(seat: S): Promise<S> {
    const old = this.find(seat.id);
    await this.store.writeSeat(seat);
    this.seats.delete(seat.id);
    this.seats.set(seat.id, seat);
    if (old) this.release(old, 'moved');
    this.reviewTimeAt(seat);
    await this.room.seatsChanged();
    return seat;
  }

  private at(fight: string): Seat[] {
    return this.all().filter((seat) => seat.fight === fight);
  }

  private async show(table: Table, screen: Omit<SharedScreen, 'kind' | 'fight'>): Promise<SeatSummary> {
    const campaign = (await this.campaignOf(table)) ?? screen.campaign;
    return this.summary(await this.write({ ...screen, kind: 'screen', fight: table.id, campaign }));
  }

  /** Whoever gets a seat is played by a person from then on, with the dice that its player was using. */
  private async assign(
    table: Table,
    seat: PlayerSeat | MemberLink | undefined,
    combatants: readonly string[],
    characters: readonly SeatedCombatant[],
    chosenDice?: Profile['dice'] | 'as-they-are',
  ): Promise<SeatSummary> {
    const campaign = await this.campaignOf(table);
    const ownLink = seat?.kind === 'member' && seat.campaign === campaign ? [seat] : [];
    // A device's own seat takes no member from anyone.
    const links = seat?.visitor ? ownLink : linksOf(this.all(), campaign);
    const members = await table.look(() => membersAfter(seat, links, table.fight, combatants));
    const seated = () => combatants.map((each) => who(table.fight.state, each));
    for (const dice of DICE_KINDS) {
      const targets = seated().flatMap((combatant) => {
        const { profile } = combatant;
        const wanted = chosenDice ?? diceFor(characters, writtenNameOf(combatant)) ?? profile.dice;
        const isWanted = dice === (wanted === 'as-they-are' ? profile.dice : wanted);
        return isWanted && (profile.control !== 'person' || profile.dice !== dice) ? combatant.id : [];
      });
      if (targets.length > 0)
        await table.command({
          type: 'rule',
          ruling: { do: 'edit', targets, changes: { control: 'person', dice } },
        });
    }
    if (seat && seat.fight !== table.id) await this.bringAlong(seat, characters, table, seated());
    const missing = characters.filter((character) => !seated().some((one) => isCalled(one, character)));
    // A player who is given someone new has changed character; one who is not will be back for those left out.
    const isSameCast = missing.length + combatants.length <= characters.length;
    const placed = {
      ...(seat ?? { kind: 'player' as const, ...issued() }),
      fight: table.id,
      combatants,
      characters: [...seated().map((one) => characterOf(one)), ...(isSameCast ? missing : [])],
    };
    return this.summary(
      await this.write(campaign && members ? { ...placed, kind: 'member', campaign, members } : placed),
    );
  }

  /** A player's standing answers and notes go with their characters to another fight. */
  private async bringAlong(
    { fight = '', combatants }: PlayerSeat | MemberLink,
    characters: readonly SeatedCombatant[],
    table: Table,
    seated: readonly Combatant[],
  ): Promise<void> {
    const notes = new Map(Object.entries(await notesAt(this.store, fight)));
    for (const one of seated) {
      const place = characters.findIndex((character) => isCalled(one, character));
      const standing = characters[place]?.standing;
      const answers = standing && writtenAnswers(table.fight.ruleset, standing);
      if (answers) await table.command({ type: 'set-standing', combatant: one.id, answers });
      const own = notes.get(combatants[place] ?? '');
      if (own) await changeNotes(this.store, table, { [one.id]: own });
    }
  }

  /** They may have been renamed, or have taken up real dice, since they were seated. */
  private async charactersOf(seat: Seat): Promise<readonly SeatedCombatant[]> {
    if (seat.kind === 'screen') return [];
    const table = await this.tables.find(seat.fight);
    const now = await table?.look(() => charactersIn(table.fight, seat)).catch(unlessGone);
    return now ?? seat.characters ?? [];
  }

  /** Opens no fight, but once for a seat of the first release. */
  async lastKnown(seat: Seat): Promise<readonly SeatedCombatant[]> {
    if (seat.kind === 'screen') return [];
    const open = seat.fight && this.tables.ifOpen(seat.fight);
    const known = open
      ? charactersIn(open.fight, seat)
      : (this.lastCharacters.get(seat.id) ?? seat.characters);
    const characters = known ?? (await this.charactersOf(seat));
    if (this.find(seat.id) === seat) this.lastCharacters.set(seat.id, characters);
    return characters;
  }

  private release(seat: Seat, reason: Dismissal): void {
    this.lastCharacters.delete(seat.id);
    this.sessions.dismiss(seat.id, reason);
    this.reviewTimeAt(seat);
  }

  /** Only a player with a seat has a time limit. */
  private reviewTimeAt({ fight = '' }: Seat): void {
    void this.tables.ifOpen(fight)?.reviewTime();
  }
}
