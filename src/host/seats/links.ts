import { InputError, refuse } from '../../schema/problem.js';
import type { Campaigns } from '../campaigns/campaigns.js';
import { combatantsOf } from '../campaigns/members.js';
import type { Link } from '../campaigns/types.js';
import { type FaultListener, problemsOf } from '../faults.js';
import type { Table } from '../fights/table.js';
import type { Tables } from '../fights/tables.js';
import { newId, newToken } from '../ids.js';
import { mapPaced, Queue } from '../pacing.js';
import type { Sessions } from '../session/sessions.js';
import type { Seat, SeatedCombatant } from '../storage/store.js';
import type { Seats } from './seats.js';

const isMembers = ({ party, combatants }: Seat) => party !== undefined && combatants.length > 0;

/**
 * Seats that belong to members of a party, and go wherever those do. A link stays at its last fight, and shows its
 * sheets while that fight is over and has gone back to the party: so sending a fight writes no link.
 */
export class Links {
  private readonly queue = new Queue();

  constructor(
    private readonly seats: Seats,
    private readonly tables: Tables,
    private readonly campaigns: Campaigns,
    private readonly sessions: Sessions,
    private readonly onFault: FaultListener,
  ) {}

  list(campaign: string): Link[] {
    return this.of(campaign).map((seat) => {
      const { id, token, devices } = this.seats.summary(seat);
      return { id, token, members: seat.party?.members ?? [], devices };
    });
  }

  /** A member's link, which is made if it has none, and then joins it at `table` if it is there. */
  give(campaign: string, member: string, character: SeatedCombatant, table?: Table): Promise<Link> {
    const existing = () => this.list(campaign).find(({ members }) => members.includes(member));
    return this.queue.run(async () => {
      if (!existing()) {
        const id = newId();
        const party = { campaign, members: [member] };
        await this.seats.keepAside({ id, token: newToken(), characters: [character], party });
        if (table) await this.gather(campaign, table, async (seat) => seat.id === id);
      }
      return existing() ?? refuse('not-found');
    });
  }

  /** Brings the shared screens to a fight, and the players whose members are in it. */
  async gather(campaign: string, table: Table, comes = async (_seat: Seat) => true): Promise<void> {
    await mapPaced(this.of(campaign), async (seat) => {
      if (!(await comes(seat))) return;
      const { id, party } = seat;
      const members = party?.members ?? [];
      const combatants = await table.look(() => combatantsOf(table.fight, members));
      if (combatants.length > 0 || members.length === 0) await this.seats.move(id, table, { combatants });
    });
  }

  /** A shared screen keeps the end of a fight, where the players go back to their sheets. */
  isBetweenFights(seat: Seat, table: Table): boolean {
    return isMembers(seat) && this.isOver(table);
  }

  /** A fight's table, unless it is missing, or over and with the party. */
  async tableInPlay(fight: string): Promise<Table | undefined> {
    try {
      const table = await this.tables.get(fight);
      return this.isOver(table) ? undefined : table;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return undefined;
    }
  }

  /** Brings the links that are between fights back to one that is in play again. The party is right even if this fails. */
  async recall(campaign: string, fight: string): Promise<void> {
    const table = await this.tableInPlay(fight);
    if (!table) return;
    const isIdle = async (seat: Seat) =>
      (!seat.fight || isMembers(seat)) && !(await this.tableInPlay(seat.fight));
    this.sessions.callBackTo(fight);
    await this.gather(campaign, table, isIdle).catch((error) => problemsOf(error, this.onFault));
  }

  /** After a sending, and after each change to a fight that has been sent. */
  follow(table: Table): void {
    const campaign = this.campaigns.sentTo(table.id);
    if (campaign === undefined) return;
    for (const { seat: id = '' } of [...table.watchers]) {
      const seat = this.seats.find(id);
      if (seat && this.isBetweenFights(seat, table)) this.sessions.dismiss(id, 'moved');
    }
    // Not awaited: moving a link needs the table's turn, which the change that led here may still hold.
    this.recall(campaign, table.id).catch(this.onFault);
  }

  async revoke(campaign: string, id: string): Promise<void> {
    const seat = this.of(campaign).find((each) => each.id === id) ?? refuse('not-found');
    await this.seats.revoke(id, seat.fight);
  }

  private isOver({ id, fight }: Table): boolean {
    return fight.state.outcome !== null && this.campaigns.sentTo(id) !== undefined;
  }

  private of(campaign: string): Seat[] {
    return this.seats.all().filter(({ party }) => party?.campaign === campaign);
  }
}
