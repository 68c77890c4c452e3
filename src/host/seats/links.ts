import { refuse } from '../../schema/problem.js';
import { combatantsOf } from '../campaigns/members.js';
import type { Link } from '../campaigns/types.js';
import type { Table } from '../fights/table.js';
import { newId, newToken } from '../ids.js';
import { mapPaced, Queue } from '../pacing.js';
import type { Seat, SeatedCombatant } from '../storage/store.js';
import type { Seats } from './seats.js';

/** Seats that belong to members of a party, and go wherever those do. */
export class Links {
  private readonly queue = new Queue();

  constructor(private readonly seats: Seats) {}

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
        if (table) await this.gather(campaign, table, (seat) => seat.id === id);
      }
      return existing() ?? refuse('not-found');
    });
  }

  /** Brings the shared screens to a fight, and the players whose members are in it. */
  async gather(campaign: string, table: Table, comes = (_seat: Seat) => true): Promise<void> {
    await mapPaced(this.of(campaign).filter(comes), async ({ id, party }) => {
      const members = party?.members ?? [];
      const combatants = await table.look(() => combatantsOf(table.fight, members));
      if (combatants.length > 0 || members.length === 0) await this.seats.move(id, table, { combatants });
    });
  }

  /** The players go back to their sheets; a shared screen keeps the end of the fight. */
  async sendHome(campaign: string, fight: string): Promise<void> {
    const leaving = this.of(campaign).filter((seat) => seat.fight === fight && seat.combatants.length > 0);
    await mapPaced(leaving, (seat) => this.seats.keepAside(seat));
  }

  async revoke(campaign: string, id: string): Promise<void> {
    const seat = this.of(campaign).find((each) => each.id === id) ?? refuse('not-found');
    await this.seats.revoke(id, seat.fight);
  }

  private of(campaign: string): Seat[] {
    return this.seats.all().filter(({ party }) => party?.campaign === campaign);
  }
}
