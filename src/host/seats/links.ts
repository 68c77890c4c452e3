import type { Campaigns } from '../campaigns/campaigns.js';
import type { KeptCampaign, Link } from '../campaigns/types.js';
import { type FaultListener, problemsOf } from '../faults.js';
import type { Table } from '../fights/table.js';
import type { Tables } from '../fights/tables.js';
import { mapPaced } from '../pacing.js';
import type { Sessions } from '../session/sessions.js';
import { diceFor } from './characters.js';
import { combatantsOf } from './members.js';
import type { MemberLink, Seat, SeatedCombatant, SharedScreen } from './seat.js';
import type { Seats } from './seats.js';

/**
 * Seats that belong to members of a party, and go wherever those do. A link stays at its last fight, and shows its
 * sheets while that fight is over and has gone back to the party: so sending a fight writes no link.
 */
export class Links {
  constructor(
    private readonly seats: Seats,
    private readonly tables: Tables,
    private readonly campaigns: Campaigns,
    private readonly sessions: Sessions,
    private readonly onFault: FaultListener,
  ) {}

  list(campaign: string): Link[] {
    return this.of(campaign).map((seat) => this.summary(seat));
  }

  /** Those that have a link, which outlives its member. */
  membersOf(campaign: string): string[] {
    return this.list(campaign).flatMap(({ members }) => members);
  }

  /** The party for a new fight: neither a tactic nor the app's dice may act for a player before its link arrives. */
  async asPlayed(campaign: string, party: KeptCampaign['file']['party'] = []) {
    return mapPaced(party, async (member) => {
      const seat = this.speakerFor(campaign, member.id);
      const dice = seat && diceFor(await this.seats.lastKnown(seat), member.name ?? member.id);
      return seat ? { ...member, control: 'person', ...(dice && { dice }) } : member;
    });
  }

  /** A member's link, which is made if it has none, and then joins it at `table` if it is there. */
  async give(campaign: string, member: string, character: SeatedCombatant, table?: Table): Promise<Link> {
    const link = await this.seats.linkFor(campaign, member, character);
    if (table && link.fight === undefined) await this.bring(link, table);
    return this.summary(link);
  }

  /** Brings the shared screens to a fight, and the players whose members are in it. */
  async gather(campaign: string, table: Table): Promise<void> {
    await mapPaced(this.of(campaign), (seat) => this.bring(seat, table));
  }

  /** A shared screen keeps the end of a fight, where the players go back to their sheets. */
  isBetweenFights(seat: Seat, table: Table): boolean {
    return seat.kind === 'member' && this.isOver(table);
  }

  /** A fight's table, unless it is missing, or over and with the party. */
  async tableInPlay(fight: string | undefined): Promise<Table | undefined> {
    const table = await this.tables.find(fight);
    return table && !this.isOver(table) ? table : undefined;
  }

  /** Brings the links that are between fights back to one that is in play again. The party is right even if this fails. */
  async recall(campaign: string, fight: string): Promise<void> {
    const table = await this.tableInPlay(fight);
    if (!table) return;
    this.sessions.callBackTo(fight);
    await mapPaced(this.of(campaign), async (seat) => {
      if (seat.kind === 'member' && !(await this.tableInPlay(seat.fight))) await this.bring(seat, table);
    }).catch((error) => problemsOf(error, this.onFault));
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

  revoke(campaign: string, id: string): Promise<void> {
    return this.seats.revoke(id, (seat) => seat.kind !== 'player' && seat.campaign === campaign);
  }

  async revokeThoseOf(campaign: string, members: readonly string[]): Promise<void> {
    for (const link of this.list(campaign))
      if (link.members.some((member) => members.includes(member)) && this.seats.find(link.id))
        await this.revoke(campaign, link.id);
  }

  private async bring(seat: MemberLink | SharedScreen, table: Table): Promise<void> {
    if (seat.kind === 'screen') return void (await this.seats.move(seat.id, table));
    const combatants = await table.look(() => combatantsOf(table.fight, seat.members));
    if (combatants.length === 0) return;
    const speaks = seat.members.every((member) => this.speakerFor(seat.campaign, member)?.id === seat.id);
    await this.seats.move(seat.id, table, { combatants }, !speaks);
  }

  /** Of a member's seats, the one whose dice count. A device chose its own, while a link may never have been opened. */
  private speakerFor(campaign: string, member: string): Seat | undefined {
    const seats = this.of(campaign).filter((seat) => seat.kind === 'member' && seat.members.includes(member));
    return seats.findLast(({ visitor }) => visitor) ?? seats.at(-1);
  }

  private summary(seat: MemberLink | SharedScreen): Link {
    const { kind } = seat;
    const { id, token, devices, link, hasJoined } = this.seats.summary(seat);
    return { kind, id, token, members: kind === 'member' ? seat.members : [], devices, link, hasJoined };
  }

  private isOver({ id, fight }: Table): boolean {
    return fight.state.outcome !== null && this.campaigns.sentTo(id) !== undefined;
  }

  private of(campaign: string): (MemberLink | SharedScreen)[] {
    return this.seats
      .all()
      .flatMap((seat) => (seat.kind !== 'player' && seat.campaign === campaign ? seat : []));
  }
}
