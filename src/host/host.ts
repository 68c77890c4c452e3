import { picturesIn } from '../formats/pictures/carried.js';
import { problem, refuse } from '../schema/problem.js';
import type { Language } from '../text/language.js';
import { Backups } from './backups/backups.js';
import { Campaigns } from './campaigns/campaigns.js';
import { Sendings } from './campaigns/sendings.js';
import { type FaultListener, rewriting, unlessGone } from './faults.js';
import type { Table } from './fights/table.js';
import { Tables } from './fights/tables.js';
import { OwnSheets } from './own-sheets/own-sheets.js';
import { Queue } from './pacing.js';
import type { Fetch } from './posting/discord.js';
import { Posting } from './posting/posting.js';
import { Stories } from './recap/stories.js';
import type { OpenCarrier } from './room/carrier.js';
import { Room } from './room/room.js';
import type { StoredRoom } from './room/settings.js';
import type { SeatCampaign } from './seat-campaign/types.js';
import { campaignSeenBy } from './seat-campaign/view.js';
import { Links } from './seats/links.js';
import type { Seat } from './seats/seat.js';
import { Seats } from './seats/seats.js';
import { Master, type Participant, Player } from './session/participants.js';
import { Sessions } from './session/sessions.js';
import { PictureHolds } from './storage/picture-holds.js';
import { FOGGED_PICTURE, type ServedPicture } from './storage/picture-sizes.js';
import { Pictures } from './storage/pictures.js';
import { Shelves } from './storage/shelves.js';
import type { Store } from './storage/store.js';

/** What only the program around the tables knows. */
export interface Environment {
  readonly onFault: FaultListener;
  exampleText(id: string, language: Language): string | undefined;
  /** Where players can find the table, the likeliest first. */
  addresses(): readonly string[];
  /** The same whole number for the same text, from which players cannot work the text out. */
  secretNumberFor(text: string): number;
  /** The way to the relays. A program without it dials nothing, and does not resume a room that was left open. */
  readonly openCarrier?: OpenCarrier;
  /** The way to Discord. A program without it posts nothing. */
  readonly fetch?: Fetch;
  /** The address of the players' page. */
  readonly site?: string;
  /** The room opens at the start, through these alone. They are not stored. */
  readonly relays?: readonly string[];
}

export type Viewer = 'master' | Seat;

/** All that runs on one store, behind the server or inside a page. */
export class Host {
  readonly tables: Tables;
  readonly seats: Seats;
  readonly shelves: Shelves;
  readonly campaigns: Campaigns;
  readonly sendings: Sendings;
  readonly links: Links;
  readonly pictures: Pictures;
  readonly holds: PictureHolds;
  /** A restore stores its pictures before whatever shows them, so the bin is not emptied during one. */
  readonly restoringOrPurging = new Queue();
  readonly backups: Backups;
  readonly room: Room;
  readonly posting = new Posting(this);
  readonly stories = new Stories(this);
  readonly sheets = new OwnSheets(this);
  readonly sessions = new Sessions(this);
  /** By seat. A cache that goes with its table, so that a seat's view is worked out once for all its devices. */
  private readonly players = new WeakMap<Table, Map<string, Player>>();

  static async open(store: Store, environment: Environment): Promise<Host> {
    const [room] = await store.listDocuments('rooms');
    const host = new Host(store, environment, await store.listSeats(), room?.data ?? {});
    await host.sendings.catchUp(await host.campaigns.load());
    await host.stories.catchUp();
    await host.sheets.load();
    await host.room.resume();
    await host.posting.resume();
    return host;
  }

  private constructor(
    readonly store: Store,
    readonly environment: Environment,
    seats: readonly Seat[],
    room: StoredRoom,
  ) {
    this.room = new Room(this, room);
    this.tables = new Tables(
      store,
      environment.onFault,
      async (table) => {
        await this.stories.follow(table);
        await this.sendings.follow(table);
        this.links.follow(table);
        this.sheets.follow(table);
        this.room.lobby.refresh();
        this.posting.follow(table.id);
      },
      (fight) => this.seats.seatedAt(fight),
    );
    this.holds = new PictureHolds(store);
    this.shelves = new Shelves(store, this.holds);
    this.campaigns = new Campaigns(store, this.shelves, this.holds, (id, kept) => {
      this.sheets.noteCampaign(id, kept);
      this.sessions.showCampaign((seat) => seat.kind === 'member' && seat.campaign === id);
      this.room.campaignChanged();
    });
    this.seats = new Seats(store, this.tables, this.campaigns, this.sessions, this.room, seats);
    this.sendings = new Sendings(this.campaigns, this.tables);
    this.links = new Links(this.seats, this.tables, this.campaigns, this.sessions, environment.onFault);
    this.pictures = new Pictures(store, this.holds);
    this.backups = new Backups(this);
  }

  /** A seat may call its own fight `current`. */
  async join(viewer: Viewer, fight: string): Promise<Participant> {
    if (viewer === 'master') return new Master(await this.tables.get(fight));
    if (fight !== 'current' && fight !== viewer.fight) refuse('not-allowed');
    const table = await this.tables
      .get(viewer.fight ?? refuse('between-fights'))
      .catch(
        rewriting((fault) =>
          viewer.kind === 'member' && fault.code === 'not-found' ? problem('between-fights') : fault,
        ),
      );
    if (this.links.isBetweenFights(viewer, table)) refuse('between-fights');
    const players = this.players.get(table) ?? new Map<string, Player>();
    const known = players.get(viewer.id);
    if (known?.seat === viewer) return known;
    const player = new Player(table, viewer, this.seats, this.environment.secretNumberFor);
    this.players.set(table, players.set(viewer.id, player));
    return player;
  }

  /** A seat gets only what shows in a story that it has read, in its fight or on its sheets. It cannot tell any other from one that is not there. */
  async picture(viewer: Viewer, hash: string, size: string): Promise<ServedPicture> {
    if (viewer === 'master') return this.pictures.read(hash, size);
    const ofStories = this.stories.picturesOf(viewer);
    const fogged =
      hash === FOGGED_PICTURE
        ? await (await this.join(viewer, 'current')).foggedPicture()
        : ofStories?.get(hash);
    if (fogged) return this.pictures.readTiles(fogged, size);
    if (!ofStories?.has(hash) && !(await this.shows(viewer, hash))) refuse('not-allowed');
    return this.pictures.read(hash, size);
  }

  async campaignOf(viewer: Viewer): Promise<SeatCampaign> {
    return campaignSeenBy(this, viewer === 'master' ? refuse('not-found') : viewer);
  }

  close(): void {
    this.room.stop();
    this.posting.stop();
    this.sessions.close();
    this.tables.close();
  }

  private async shows(seat: Seat, hash: string): Promise<boolean> {
    const sheets = (await this.campaignOf(seat).catch(unlessGone))?.sheets;
    if (picturesIn(sheets).has(hash)) return true;
    const { view } = await (await this.join(seat, 'current')).look();
    return picturesIn(view).has(hash);
  }
}
