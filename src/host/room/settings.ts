import { readFields } from '../../formats/commands/commands.js';
import { isData } from '../../schema/data.js';
import { flag, list, text } from '../../schema/fields.js';
import { refuse } from '../../schema/problem.js';
import { latestFightOf } from '../campaigns/listing.js';
import type { Host } from '../host.js';
import { Queue } from '../pacing.js';
import { writeNow } from '../storage/store.js';
import { DEFAULT_RELAYS, readRelays, readSite } from './addresses.js';
import type { Venue } from './types.js';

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

/** What is stored of the room, under whatever the program was started with. */
export class RoomSettings {
  /** A page's address that was given along with relays stands until the game master types another. */
  private givenSite: string | undefined;
  /** It waits for nothing else: the seats write here from within their own queue. */
  private readonly writes = new Queue();

  constructor(
    private readonly host: Host,
    public stored: StoredRoom,
  ) {
    this.givenSite = host.environment.relays && host.environment.site;
  }

  get listed(): readonly string[] {
    return this.host.environment.relays ?? this.stored.relays ?? DEFAULT_RELAYS;
  }

  /** Those that the room dials while it is open. */
  get relays(): readonly string[] {
    return this.stored.isLocal && !this.host.environment.relays ? [] : this.listed;
  }

  get tableKey(): string | undefined {
    return this.stored.tableKeys?.[0];
  }

  get site(): string | undefined {
    return this.givenSite ?? this.stored.site ?? this.host.environment.site;
  }

  needsConsent({ hasConsent, relays = DEFAULT_RELAYS } = this.stored): boolean {
    return (
      !hasConsent && !this.host.environment.relays && relays.some((relay) => DEFAULT_RELAYS.includes(relay))
    );
  }

  /** Stores a `RoomChange`, or none of it. Says whether the room is to be open. */
  async change(body: unknown, isOpen: boolean): Promise<boolean> {
    if (!isData(body)) refuse('expected-record');
    const { environment } = this.host;
    const asked = readFields(CHANGE, { ...body, site: body.site || undefined });
    const { open = isOpen } = asked;
    const site = asked.site && readSite(asked.site, ['site']);
    const given = asked.relays ?? (site ? this.listed : []);
    const relays = given.length > 0 ? readRelays(given, site ?? this.site, ['relays']) : [];
    const areRelaysNew = asked.relays !== undefined && String(relays) !== String(this.listed);
    if ((areRelaysNew || asked.isLocal) && environment.relays) refuse('relays-fixed');
    const changes: StoredRoom = {
      // Relays from the command line are for this run: a later one dials only what the game master opened here.
      ...(asked.open !== undefined && (!environment.relays || !open) && { isOpen: open }),
      ...(areRelaysNew && { relays }),
      ...(asked.isLocal !== undefined && !environment.relays && { isLocal: asked.isLocal }),
      ...(body.site !== undefined && { site }),
      ...(asked.consent && { hasConsent: true }),
      ...((asked.fight ?? asked.campaign) && { venue: await this.venueAt(asked) }),
    };
    const next = { ...this.stored, ...changes };
    if (open && !next.isLocal && this.needsConsent(next)) refuse('consent-needed');
    await this.write(() => changes);
    if (body.site !== undefined) this.givenSite = undefined;
    return open;
  }

  write(changes: (stored: StoredRoom) => StoredRoom): Promise<void> {
    return this.writes.run(async () => {
      const data = { ...this.stored, ...changes(this.stored) };
      await writeNow(this.host.store, 'rooms', 'room', data);
      this.stored = data;
    });
  }

  private async venueAt({ fight, campaign = '' }: Venue): Promise<Venue> {
    const { tables, campaigns } = this.host;
    if (fight)
      return { fight: (await tables.get(fight)).id, campaign: (await campaigns.owning('fights', fight))?.id };
    return { campaign, fight: latestFightOf(await campaigns.shown(campaign)) };
  }
}
