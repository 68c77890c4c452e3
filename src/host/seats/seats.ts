import { type State, who } from '../../engine/core/state.js';
import { DICE_KINDS, type Profile } from '../../engine/sheets/encounter.js';
import { readerFor, readFields } from '../../formats/commands/commands.js';
import { COMBATANT, choice, list, MAX_COMBATANTS, required } from '../../schema/fields.js';
import { InputError, refuse } from '../../schema/problem.js';
import type { Campaigns } from '../campaigns/campaigns.js';
import { combatantsOf, partyAfter } from '../campaigns/members.js';
import type { Table } from '../fights/table.js';
import type { Tables } from '../fights/tables.js';
import { newId, newToken } from '../ids.js';
import { mapPaced, Queue } from '../pacing.js';
import type { Dismissal, Invitations, SeatSummary } from '../protocol.js';
import type { Sessions } from '../session/sessions.js';
import type { Seat, SeatedCombatant, Store } from '../storage/store.js';
import { PlayerView, sharedAudience } from '../views/player-view.js';
import { characterOf, charactersIn, isCalled, recognise } from './characters.js';

const SEAT_FIELDS = { combatants: required(list(COMBATANT, MAX_COMBATANTS)), dice: choice(DICE_KINDS) };

function readSeat(state: State, body: unknown) {
  const { combatants, dice } = readFields(SEAT_FIELDS, body, readerFor(state));
  return { combatants: [...new Set(combatants)], dice };
}

const isScreen = ({ combatants, party }: Seat) => combatants.length === 0 && !party?.members.length;

/** A member's link goes to that member alone, and never to a namesake. */
function recognised(
  { party }: Seat,
  characters: readonly SeatedCombatant[],
  { fight }: Table,
  campaign?: string,
) {
  if (!party) return recognise(fight.state, characters);
  return party.campaign === campaign ? combatantsOf(fight, party.members) : [];
}

/** Gives seats out, moves them from fight to fight, and takes them back. */
export class Seats {
  private readonly seats: Map<string, Seat>;
  private readonly queue = new Queue();
  /** Kept, since the table asks every few seconds, and looking again costs only what has happened since. */
  private readonly screenViews = new WeakMap<Table, PlayerView>();
  /** By seat, so that listing them opens no fight. Only a cache: moving a seat reads its fight. */
  private readonly lastCharacters = new Map<string, readonly SeatedCombatant[]>();

  constructor(
    private readonly store: Store,
    private readonly tables: Tables,
    private readonly campaigns: Campaigns,
    private readonly sessions: Sessions,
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
    return this.at(fight).flatMap(({ combatants }) => combatants);
  }

  async invitations(table: Table): Promise<Omit<Invitations, 'addresses'>> {
    const others = this.all().filter(({ fight }) => fight !== table.id);
    const fights = others.length > 0 ? await this.store.listFights() : [];
    const names = new Map(fights.map(({ id, name }) => [id, name]));
    const known = await mapPaced(others.reverse(), async (seat) => ({
      seat,
      characters: await this.lastKnown(seat),
    }));
    const campaign = others.length > 0 ? await this.campaignOf(table) : undefined;
    return table.look(async () => {
      const screen = this.screenViews.get(table) ?? new PlayerView();
      this.screenViews.set(table, screen);
      await screen.prepare(table.fight, sharedAudience(table.fight.players, table.settings.opened));
      const elsewhere = known.map(({ seat, characters }) => ({
        ...this.summary(seat),
        fightName: names.get(seat.fight) ?? '',
        names: characters.map(({ name }) => name),
        recognised: recognised(seat, characters, table, campaign),
      }));
      return {
        seats: this.at(table.id).map((seat) => this.summary(seat)),
        elsewhere: elsewhere.sort((a, b) => b.devices - a.devices),
        aliases: screen.aliases,
      };
    });
  }

  add(table: Table, body: unknown): Promise<SeatSummary> {
    return this.queue.run(async () => {
      const { combatants, dice } = await table.look(() => readSeat(table.fight.state, body));
      return this.assign(table, { id: newId(), token: newToken() }, combatants, [], dice);
    });
  }

  /** Brings a seat to a table with its link: onto the combatants that `body` chooses, or else onto those recognised. */
  move(id: string, table: Table, body: unknown): Promise<SeatSummary> {
    return this.queue.run(async () => {
      const seat = this.find(id) ?? refuse('not-found');
      const characters = await this.charactersOf(seat);
      const campaign = await this.campaignOf(table);
      const { combatants, dice } = await table.look(() =>
        readSeat(table.fight.state, body ?? { combatants: recognised(seat, characters, table, campaign) }),
      );
      if (combatants.length === 0 && !isScreen(seat)) refuse('seat-does-not-fit');
      return this.assign(table, seat, combatants, characters, dice);
    });
  }

  /** The party goes on: each seat at the earlier fight moves, if it has someone in this one. */
  follow(earlier: string, table: Table): Promise<void> {
    return this.queue.run(async () => {
      for (const seat of this.at(earlier).filter((each) => !each.party || isScreen(each))) {
        const characters = await this.charactersOf(seat);
        const combatants = await table.look(() => recognise(table.fight.state, characters, true));
        if (combatants.length > 0 || seat.combatants.length === 0)
          await this.assign(table, seat, combatants, characters);
      }
    });
  }

  revoke(id: string, fight: string): Promise<void> {
    return this.queue.run(async () => {
      const seat = this.find(id);
      if (seat?.fight !== fight) refuse('not-found');
      await this.store.deleteSeat(id);
      this.seats.delete(id);
      this.release(seat, 'revoked');
    });
  }

  /** Adds a member's link that is at no fight yet. */
  keepAside(seat: Omit<Seat, 'fight' | 'combatants'>): Promise<void> {
    return this.queue.run(() => this.write({ ...seat, fight: '', combatants: [] }));
  }

  summary(seat: Seat): SeatSummary {
    const { id, token, combatants, fight } = seat;
    const watchers = [...(this.tables.ifOpen(fight)?.watchers ?? [])];
    return { id, token, combatants, devices: watchers.filter((watcher) => watcher.seat === id).length };
  }

  private async campaignOf({ id }: Table): Promise<string | undefined> {
    return (await this.campaigns.owning('fights', id))?.id;
  }

  private async write(seat: Seat): Promise<void> {
    const old = this.find(seat.id);
    await this.store.writeSeat(seat);
    this.seats.delete(seat.id);
    this.seats.set(seat.id, seat);
    if (old) this.release(old, 'moved');
  }

  private at(fight: string): Seat[] {
    return this.all().filter((seat) => seat.fight === fight);
  }

  /** Whoever gets a seat is played by a person from then on, with the dice that its player was using. */
  private async assign(
    table: Table,
    { id, token }: Pick<Seat, 'id' | 'token'>,
    combatants: readonly string[],
    characters: readonly SeatedCombatant[],
    chosenDice?: Profile['dice'],
  ): Promise<SeatSummary> {
    const seated = () => combatants.map((each) => who(table.fight.state, each));
    for (const dice of DICE_KINDS) {
      const targets = seated().flatMap((combatant) => {
        const { profile } = combatant;
        const before = characters.find((character) => isCalled(combatant, character)) ?? characters[0];
        const isWanted = dice === (chosenDice ?? before?.dice ?? profile.dice);
        return isWanted && (profile.control !== 'person' || profile.dice !== dice) ? combatant.id : [];
      });
      if (targets.length > 0)
        await table.command({
          type: 'rule',
          ruling: { do: 'edit', targets, changes: { control: 'person', dice } },
        });
    }
    const missing = characters.filter((character) => !seated().some((one) => isCalled(one, character)));
    // A player who is given someone new has changed character; one who is not will be back for those left out.
    const isSameCast = missing.length + combatants.length <= characters.length;
    const seat = {
      id,
      token,
      fight: table.id,
      combatants,
      characters: [...seated().map(characterOf), ...(isSameCast ? missing : [])],
      party: partyAfter(this.find(id)?.party, await this.campaignOf(table), table.fight, combatants),
    };
    await this.write(seat);
    return this.summary(seat);
  }

  /** They may have been renamed, or have taken up real dice, since they were seated. */
  private async charactersOf(seat: Seat): Promise<readonly SeatedCombatant[]> {
    try {
      const table = await this.tables.get(seat.fight);
      return await table.look(() => charactersIn(table.fight.state, seat));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return seat.characters ?? [];
    }
  }

  /** Opens no fight, but once for a seat of the first release. */
  private async lastKnown(seat: Seat): Promise<readonly SeatedCombatant[]> {
    const open = this.tables.ifOpen(seat.fight);
    const known = open
      ? charactersIn(open.fight.state, seat)
      : (this.lastCharacters.get(seat.id) ?? seat.characters);
    const characters = known ?? (await this.charactersOf(seat));
    if (this.find(seat.id) === seat) this.lastCharacters.set(seat.id, characters);
    return characters;
  }

  private release(seat: Seat, reason: Dismissal): void {
    this.lastCharacters.delete(seat.id);
    this.sessions.dismiss(seat.id, reason);
  }
}
