import { refuse } from '../../schema/problem.js';
import { rollLimit } from '../checks/seat-rolls.js';
import type { Host, Viewer } from '../host.js';
import type { Dismissal } from '../protocol.js';
import type { Seat } from '../seats/seat.js';
import type { Channel } from './channels/channel.js';
import type { Participant } from './participants.js';
import { RateLimit } from './rate-limit.js';
import { Session } from './session.js';

const MAX_DEVICES_PER_SEAT = 8;
/** Sending a seat its whole log counts as one more message for each so many events. */
const EVENTS_A_MESSAGE = 2000;

/** Every connected device, and the limits that a seat's devices and its HTTP requests share. */
export class Sessions {
  private readonly all = new Set<Session>();
  /** Of seats' checks between fights. */
  readonly rolls = rollLimit();
  private readonly messages = new RateLimit(60, 20);

  constructor(private readonly host: Host) {}

  allowsMessage(viewer: Viewer): boolean {
    return viewer === 'master' || this.messages.allows(viewer.id);
  }

  countMessage(viewer: Viewer): void {
    if (!this.allowsMessage(viewer)) refuse('too-fast');
  }

  /** Joins a fight, for someone who is about to be sent its whole log. */
  async admit(viewer: Viewer, fight: string): Promise<Participant> {
    this.countMessage(viewer);
    const participant = await this.host.join(viewer, fight);
    this.countLog(viewer, participant.table.fight.events.length);
    return participant;
  }

  countLog(viewer: Viewer, events: number): void {
    if (viewer !== 'master') this.messages.charge(viewer.id, Math.floor(events / EVENTS_A_MESSAGE));
  }

  /** If `admit` refuses, the device is told why. */
  open(channel: Channel, viewer: Viewer, admitted: Promise<Participant>): Session {
    const session = new Session(this.host, channel, viewer, admitted, () => this.all.delete(session));
    this.all.add(session);
    return session;
  }

  /** Once a seat's device is in, the oldest makes room for it. One that is turned away displaces nobody. */
  makeRoom(seat: string): void {
    for (const session of this.devicesOf(seat).slice(0, -MAX_DEVICES_PER_SEAT)) session.close();
  }

  /** Those that are in, between fights too; the oldest first. */
  devicesOf(seat: string): Session[] {
    return this.ofSeat(seat).filter(({ isAdmitted }) => isAdmitted);
  }

  dismiss(seat: string, reason: Dismissal): void {
    for (const session of this.ofSeat(seat)) session.close(reason);
  }

  /** What these seats see of their campaign may have changed. */
  showCampaign(isConcerned: (seat: Seat) => boolean): void {
    for (const session of this.all)
      if (session.seat && isConcerned(session.seat)) void session.showCampaign();
  }

  /** While their fight was deleted, members' devices waited as they do between fights. */
  callBackTo(fight: string): void {
    for (const session of this.all)
      if (session.seat?.fight === fight && session.isBetweenFights) session.close('moved');
  }

  close(): void {
    for (const session of this.all) session.close();
  }

  private ofSeat(id: string): Session[] {
    return [...this.all].filter(({ seat }) => seat?.id === id);
  }
}
