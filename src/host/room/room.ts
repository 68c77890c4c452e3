import { readFields } from '../../formats/commands/commands.js';
import { isData } from '../../schema/data.js';
import { flag, list, text } from '../../schema/fields.js';
import { refuse } from '../../schema/problem.js';
import type { Receiving } from '../bodies.js';
import type { Host } from '../host.js';
import { Queue } from '../pacing.js';
import type { Seat } from '../seats/seat.js';
import { answerSeat } from '../session/channels/bus-host.js';
import { DEFAULT_RELAYS, readRelays, readSite } from './addresses.js';
import { type RoomLink, roomOf, writeLink } from './links.js';
import { Lobby } from './lobby.js';
import type { Reply, Switchboard } from './sealed/switchboard.js';
import type { RoomOperations, RoomView, Venue } from './types.js';

const MOST_REPLACED_LINKS = 3;
const MOST_REVOKED_SEATS = 100;

/** What the game master has chosen, and the room's secrets. Like the seats, it is in no backup. */
export interface StoredRoom {
  readonly isOpen?: boolean;
  /** It is for the server's own addresses only, and dials nothing. */
  readonly isLocal?: boolean;
  /** Left out, they are the defaults. */
  readonly relays?: readonly string[];
  readonly site?: string;
  readonly hasConsent?: boolean;
  readonly venue?: Venue;
  /** Made when the room is first opened. */
  readonly hostKey?: string;
  /** The table's link's, and then those that it replaced. */
  readonly tableKeys?: readonly string[];
  /** The tokens of the seats last revoked. They open nothing, but let a phone that comes back be told. */
  readonly revoked?: readonly string[];
}

const CHANGE = {
  open: flag(),
  isLocal: flag(),
  relays: list(text(1000), 100),
  site: text(1000),
  consent: flag(),
  fight: text(),
  campaign: text(),
};

const loadSealing = () => import('./sealed/switchboard.js');

export const roomOperations = ({ room }: Host): Receiving<RoomOperations> => ({
  readRoom: async () => room.view,
  changeRoom: ({ body }) => room.change(body),
  replaceTableLink: () => room.replaceLink(),
  letIn: ({ request }) => room.lobby.letIn(request),
  turnAway: ({ request }) => room.lobby.turnAway(request).then(() => room.view),
});

/** The way in for players' devices: one for the host, whatever fight or campaign is being played. */
export class Room {
  readonly lobby: Lobby;
  /** There is one while the room is open. */
  private switchboard: Switchboard | undefined;
  /** The one before, which may still be saying goodbye. */
  private closing: Switchboard | undefined;
  private aliasOf = (key: string) => key;
  /** A page's address that was given along with relays stands until the game master types another. */
  private givenSite: string | undefined;
  /** Each with what it was last told. */
  private readonly watchers = new Map<(room: RoomView) => void, string>();
  private readonly changes = new Queue();
  /** Apart from the changes, and it waits for nothing else: the seats write here from within their own queue. */
  private readonly writes = new Queue();

  constructor(
    private readonly host: Host,
    private stored: StoredRoom,
  ) {
    this.givenSite = host.environment.relays && host.environment.site;
    this.lobby = new Lobby(host, {
      venue: () => this.stored.venue ?? {},
      tableKey: () => this.tableKey,
      aliasOf: (key) => this.aliasOf(key),
      changed: () => this.announce(),
    });
  }

  get view(): RoomView {
    const { listed, switchboard, tableKey: key = '' } = this;
    return {
      isOpen: switchboard !== undefined,
      relays: switchboard?.relays ?? listed.map((address) => ({ address, state: 'down' })),
      isLocal: this.relays.length === 0,
      areRelaysFixed: this.host.environment.relays !== undefined,
      needsConsent: this.needsConsent(this.stored),
      site: this.site,
      links: this.linksTo((via) => ({ role: 'join', key, relays: via })),
      venue: this.stored.venue ?? {},
      requests: this.lobby.requests,
    };
  }

  change(body: unknown): Promise<RoomView> {
    return this.changing(() => this.apply(body));
  }

  replaceLink(): Promise<RoomView> {
    return this.changing(async () => {
      await this.makeTableKey();
      this.lobby.clear();
    });
  }

  /** Opens it if it was left open, or if the program was started with relays. */
  async resume(): Promise<void> {
    const { relays, openCarrier } = this.host.environment;
    if (openCarrier && (relays || this.stored.isOpen) && !this.switchboard) await this.listen();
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
    const room = roomOf(this.tableKey ?? '');
    return this.linksTo((relays) => ({
      role: kind === 'screen' ? 'screen' : 'seat',
      token,
      room,
      relays,
    }))[0];
  }

  /** A fight has begun, `after` another or in a `campaign`. The table's link goes on to it if it led there. */
  async follow(fight: string, from: { readonly after?: string; readonly campaign?: string }): Promise<void> {
    const { venue } = this.stored;
    const leadsThere = from.campaign ? venue?.campaign === from.campaign : venue?.fight === from.after;
    if (!venue || !leadsThere) return;
    await this.write(() => ({ venue: { fight, campaign: from.campaign } })).catch(
      this.host.environment.onFault,
    );
    this.refresh();
  }

  async seatsChanged(revoked?: Seat): Promise<void> {
    if (revoked && this.stored.hostKey)
      await this.write((stored) => ({
        revoked: [revoked.token, ...(stored.revoked ?? [])].slice(0, MOST_REVOKED_SEATS),
      })).catch(this.host.environment.onFault);
    this.switchboard?.seatsChanged();
    this.lobby.refresh();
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
    this.closing?.close();
    this.switchboard?.close();
    this.switchboard = undefined;
    this.lobby.clear();
  }

  private get listed(): readonly string[] {
    return this.host.environment.relays ?? this.stored.relays ?? DEFAULT_RELAYS;
  }

  /** Those that it dials while it is open. */
  private get relays(): readonly string[] {
    return this.stored.isLocal && !this.host.environment.relays ? [] : this.listed;
  }

  private get tableKey(): string | undefined {
    return this.stored.tableKeys?.[0];
  }

  private get site(): string | undefined {
    return this.givenSite ?? this.stored.site ?? this.host.environment.site;
  }

  private needsConsent({ hasConsent, relays = DEFAULT_RELAYS }: StoredRoom): boolean {
    return (
      !hasConsent && !this.host.environment.relays && relays.some((relay) => DEFAULT_RELAYS.includes(relay))
    );
  }

  private linksTo(link: (relays: readonly string[]) => RoomLink): string[] {
    if (!this.switchboard) return [];
    const site = this.relays.length > 0 && this.site;
    const direct = this.host.environment.addresses().map((address) => `${address}/${writeLink(link([]))}`);
    return site ? [site + writeLink(link(this.relays)), ...direct] : direct;
  }

  private changing(change: () => Promise<void>): Promise<RoomView> {
    return this.changes.run(async () => {
      await change();
      this.refresh();
      return this.view;
    });
  }

  private async apply(body: unknown): Promise<void> {
    if (!isData(body)) refuse('expected-record');
    const { environment } = this.host;
    const asked = readFields(CHANGE, { ...body, site: body.site || undefined });
    const { open = this.switchboard !== undefined } = asked;
    const site = asked.site && readSite(asked.site, ['site']);
    const given = asked.relays ?? (site ? this.listed : []);
    const relays = given.length > 0 ? readRelays(given, site ?? this.site, ['relays']) : [];
    const areRelaysNew = asked.relays !== undefined && String(relays) !== String(this.listed);
    if ((areRelaysNew || asked.isLocal) && environment.relays) refuse('relays-fixed');
    const changes: StoredRoom = {
      // Relays from the command line are for this run: a later one dials only what the game master opened here.
      ...((!environment.relays || !open) && { isOpen: open }),
      ...(areRelaysNew && { relays }),
      ...(asked.isLocal !== undefined && !environment.relays && { isLocal: asked.isLocal }),
      ...(body.site !== undefined && { site }),
      ...(asked.consent && { hasConsent: true }),
      ...((asked.fight ?? asked.campaign) && { venue: await this.venueAt(asked) }),
    };
    const next = { ...this.stored, ...changes };
    if (open && !next.isLocal && this.needsConsent(next)) refuse('consent-needed');
    const before = String(this.relays);
    await this.write(() => changes);
    if (body.site !== undefined) this.givenSite = undefined;
    if (this.switchboard && (!open || String(this.relays) !== before)) {
      this.closing?.close();
      this.closing = this.switchboard;
      this.switchboard = undefined;
      this.closing.close(open ? { reason: 'moved', relays: this.relays } : { reason: 'closed' });
    }
    if (!open) this.lobby.clear();
    else if (!this.switchboard) await this.listen();
  }

  private async venueAt({ fight, campaign = '' }: Venue): Promise<Venue> {
    const { tables, campaigns } = this.host;
    if (fight)
      return { fight: (await tables.get(fight)).id, campaign: (await campaigns.owning('fights', fight))?.id };
    return {
      campaign,
      fight: (await campaigns.shown(campaign)).fights.findLast(({ isCopy }) => !isCopy)?.id,
    };
  }

  private async makeTableKey(): Promise<void> {
    const { newPrivateKey, newTableKey } = await loadSealing();
    await this.write(({ hostKey = newPrivateKey(), tableKeys = [] }) => ({
      hostKey,
      tableKeys: [newTableKey(hostKey), ...tableKeys.slice(0, MOST_REPLACED_LINKS)],
    }));
  }

  private async listen(): Promise<void> {
    const { host, lobby } = this;
    const { Switchboard, aliasOf } = await loadSealing();
    if (!this.tableKey) await this.makeTableKey();
    const { hostKey = '' } = this.stored;
    this.aliasOf = (key) => aliasOf(hostKey, key);
    this.switchboard = new Switchboard({
      hostKey,
      room: roomOf(this.tableKey ?? ''),
      relays: this.relays,
      openCarrier: host.environment.openCarrier,
      tokens: () => [...(this.stored.revoked ?? []), ...host.seats.all().map(({ token }) => token)],
      tableKeys: () => this.stored.tableKeys ?? [],
      answer: (caller, channel) =>
        'token' in caller
          ? answerSeat(host, caller.token, channel)
          : lobby.receive(caller.visitor, caller.tableKey, channel),
      relaysChanged: () => this.announce(),
    });
  }

  private write(changes: (stored: StoredRoom) => StoredRoom): Promise<void> {
    return this.writes.run(async () => {
      const data = { ...this.stored, ...changes(this.stored) };
      await this.host.store.writeDocument('rooms', { id: 'room', updatedAt: Date.now(), data });
      this.stored = data;
    });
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
