import type { Receiving } from '../bodies.js';
import type { Host } from '../host.js';
import { Queue } from '../pacing.js';
import type { Seat } from '../seats/seat.js';
import { answerSeat } from '../session/channels/bus-host.js';
import { type RoomLink, roomOf, writeLink } from './links.js';
import { Lobby } from './lobby.js';
import type { Reply } from './sealed/line.js';
import type { Goodbye } from './sealed/packets.js';
import type { Switchboard } from './sealed/switchboard.js';
import { RoomSettings, type StoredRoom } from './settings.js';
import type { RoomOperations, RoomView } from './types.js';

const MOST_REPLACED_LINKS = 3;
const MOST_REVOKED_SEATS = 100;

const loadSealing = () => import('./sealed/switchboard.js');

export const roomOperations = ({ room }: Host): Receiving<RoomOperations> => ({
  readRoom: async () => room.view,
  changeRoom: ({ body }) => room.change(body),
  replaceTableLink: () => room.replaceLink(),
  letIn: ({ request, lang = '' }) => room.lobby.letIn(request, lang),
  turnAway: ({ request }) => room.lobby.turnAway(request).then(() => room.view),
});

/** The way in for players' devices: one for the host, whatever fight or campaign is being played. */
export class Room {
  readonly lobby: Lobby;
  private readonly settings: RoomSettings;
  /** There is one while the room is open. */
  private switchboard: Switchboard | undefined;
  /** The one before, which may still be saying goodbye. */
  private closing: Switchboard | undefined;
  private aliasOf = (key: string) => key;
  /** Each with what it was last told. */
  private readonly watchers = new Map<(room: RoomView) => void, string>();
  private readonly changes = new Queue();
  /** The program is ending, so nothing that is under way may begin to listen. */
  private isStopped = false;
  private campaignsRevision = 0;

  constructor(
    private readonly host: Host,
    stored: StoredRoom,
  ) {
    this.settings = new RoomSettings(host, stored);
    this.lobby = new Lobby(host, {
      venue: () => this.settings.stored.venue ?? {},
      tableKey: () => this.settings.tableKey,
      aliasOf: (key) => this.aliasOf(key),
      changed: () => this.announce(),
    });
  }

  get view(): RoomView {
    const { switchboard } = this;
    const { listed, tableKey: key = '' } = this.settings;
    return {
      isOpen: switchboard !== undefined,
      relays: switchboard?.relays ?? listed.map((address) => ({ address, state: 'down' })),
      isLocal: this.settings.relays.length === 0,
      areRelaysFixed: this.host.environment.relays !== undefined,
      needsConsent: this.settings.needsConsent(),
      site: this.settings.site,
      links: this.linksTo((via) => ({ role: 'join', key, relays: via })),
      venue: this.settings.stored.venue ?? {},
      requests: this.lobby.requests,
      proposals: this.host.sheets.proposals,
      trusted: this.host.sheets.trusted,
      hasPlayers: this.host.seats.all().some(({ kind }) => kind !== 'screen'),
      campaignsRevision: this.campaignsRevision,
    };
  }

  change(body: unknown): Promise<RoomView> {
    return this.changing(async () => {
      const before = String(this.settings.relays);
      const open = await this.settings.change(body, this.switchboard !== undefined);
      const { relays } = this.settings;
      if (!open) this.stopListening({ reason: 'closed' });
      else if (String(relays) !== before) this.stopListening({ reason: 'moved', relays });
      if (!open) this.lobby.clear();
      else if (!this.switchboard) await this.listen();
    });
  }

  replaceLink(): Promise<RoomView> {
    return this.changing(async () => {
      await this.makeTableKey();
      this.lobby.clear();
    });
  }

  /** Opens it if it was left open, or if the program was started with relays. */
  resume(): Promise<void> {
    const { relays, openCarrier } = this.host.environment;
    this.isStopped = false;
    return this.changes.run(async () => {
      if (openCarrier && (relays || this.settings.stored.isOpen) && !this.switchboard) await this.listen();
    });
  }

  /** The listener is told at once, and at every change. */
  watch(listener: (room: RoomView) => void): () => void {
    this.watchers.set(listener, '');
    this.announce();
    return () => void this.watchers.delete(listener);
  }

  /** A packet that came by the server's own socket. */
  hear(packet: Uint8Array, reply: Reply): void {
    this.closing?.hear(packet, reply);
    this.switchboard?.hear(packet, reply);
  }

  linkOf({ kind, token }: Seat): string | undefined {
    const room = roomOf(this.settings.tableKey ?? '');
    return this.linksTo((relays) => ({
      role: kind === 'screen' ? 'screen' : 'seat',
      token,
      room,
      relays,
    }))[0];
  }

  /** A fight has begun, `after` another or in a `campaign`. The table's link goes on to it if it led there. */
  async follow(fight: string, from: { readonly after?: string; readonly campaign?: string }): Promise<void> {
    const { venue } = this.settings.stored;
    const leadsThere = from.campaign ? venue?.campaign === from.campaign : venue?.fight === from.after;
    if (!venue || !leadsThere) return;
    await this.settings
      .write(() => ({ venue: { fight, campaign: from.campaign } }))
      .catch(this.host.environment.onFault);
    this.refresh();
  }

  async seatsChanged(revoked?: Seat): Promise<void> {
    if (revoked) this.host.sheets.forgetSeat(revoked.id);
    if (revoked && this.settings.stored.hostKey)
      await this.settings
        .write((stored) => ({
          revoked: [revoked.token, ...(stored.revoked ?? [])].slice(0, MOST_REVOKED_SEATS),
        }))
        .catch(this.host.environment.onFault);
    this.switchboard?.seatsChanged();
    this.refresh();
  }

  campaignChanged(): void {
    this.campaignsRevision++;
    this.refresh();
  }

  /** What it offers, or the server's addresses, may have changed. */
  refresh(): void {
    this.lobby.refresh();
    this.announce();
  }

  /** The device has woken, or its network is back. */
  wake(): void {
    this.switchboard?.wake();
  }

  /** The program is ending. The room stays as it is stored. */
  stop(): void {
    this.isStopped = true;
    this.closing?.close();
    this.stopListening();
    this.lobby.clear();
  }

  private linksTo(link: (relays: readonly string[]) => RoomLink): string[] {
    if (!this.switchboard) return [];
    const site = this.settings.relays.length > 0 && this.settings.site;
    const direct = this.host.environment.addresses().map((address) => `${address}/${writeLink(link([]))}`);
    return site ? [site + writeLink(link(this.settings.relays)), ...direct] : direct;
  }

  private changing(change: () => Promise<void>): Promise<RoomView> {
    return this.changes.run(async () => {
      await change();
      this.refresh();
      return this.view;
    });
  }

  private async makeTableKey(): Promise<void> {
    const { newPrivateKey, newTableKey } = await loadSealing();
    await this.settings.write(({ hostKey = newPrivateKey(), tableKeys = [] }) => ({
      hostKey,
      tableKeys: [newTableKey(hostKey), ...tableKeys.slice(0, MOST_REPLACED_LINKS)],
    }));
  }

  private async listen(): Promise<void> {
    const { host, lobby } = this;
    const { Switchboard, aliasOf } = await loadSealing();
    if (!this.settings.tableKey) await this.makeTableKey();
    if (this.isStopped) return;
    const { hostKey = '' } = this.settings.stored;
    this.aliasOf = (key) => aliasOf(hostKey, key);
    this.switchboard = new Switchboard({
      hostKey,
      room: roomOf(this.settings.tableKey ?? ''),
      relays: this.settings.relays,
      openCarrier: host.environment.openCarrier,
      tokens: () => [...(this.settings.stored.revoked ?? []), ...host.seats.all().map(({ token }) => token)],
      tableKeys: () => this.settings.stored.tableKeys ?? [],
      answer: (caller, channel) =>
        'token' in caller
          ? answerSeat(host, caller.token, channel)
          : lobby.receive(caller.visitor, caller.tableKey, channel),
      relaysChanged: () => this.announce(),
    });
  }

  private stopListening(goodbye?: Goodbye): void {
    if (!this.switchboard) return;
    this.closing?.close();
    this.closing = this.switchboard;
    this.switchboard = undefined;
    this.closing.close(goodbye);
  }

  private announce(): void {
    if (this.watchers.size === 0) return;
    const { view } = this;
    const told = JSON.stringify(view);
    for (const [watcher, last] of this.watchers) {
      this.watchers.set(watcher, told);
      if (last !== told) watcher(view);
    }
  }
}
