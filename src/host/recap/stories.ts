import { getOrAdd } from '../../collections/maps.js';
import type { Steps } from '../../engine/core/steps.js';
import { picturesIn } from '../../formats/pictures/carried.js';
import { refuse } from '../../schema/problem.js';
import { storedCampaigns } from '../campaigns/listing.js';
import { unlessGone } from '../faults.js';
import type { Table } from '../fights/table.js';
import type { Host } from '../host.js';
import { mapPaced, paced } from '../pacing.js';
import { type Footage, footageOf, recordForPlayers, type ShownPictures } from '../replay/recording.js';
import { combatantsOf } from '../seats/members.js';
import { combatantsAt, type Seat } from '../seats/seat.js';
import { printOf } from '../views/marks.js';
import { type Audience, replayFor, sharedAudience, teamsWith } from '../views/player-view.js';
import { entryOf } from './diary.js';
import { recapFrom } from './recap.js';
import type { DiaryEntry, SharedStory } from './types.js';

interface Telling extends SharedStory {
  readonly pictures: ShownPictures;
}

function* telling(footage: Footage, audience: Audience): Steps<Telling> {
  const replay = replayFor(footage, audience);
  const { reel, pictures } = yield* recordForPlayers(footage, audience, replay);
  return { recap: yield* recapFrom(footage, replay), reel, pictures };
}

/** All the players get the same story. A seat that played for another team gets only what that one knew. */
function audienceAt({ id, fight, settings: { opened } }: Table, seat?: Seat): Audience {
  const members = seat?.kind === 'member' ? combatantsOf(fight, seat.members) : [];
  const own = seat?.fight === id ? combatantsAt(seat) : members;
  const teams = teamsWith(fight.state, own);
  const isOutsider = teams.some((team) => !fight.players.includes(team));
  return isOutsider ? { own, teams, opened } : sharedAudience(fight.players, opened);
}

/** The stories that the game master has shared. Each is worked out from its fight, and the diary follows. */
export class Stories {
  /** By audience, until the fight next changes. */
  private readonly tellings = new WeakMap<Table, Map<string, Promise<Telling>>>();
  /** Those whose story is known to be out of the diary. */
  private readonly withdrawn = new WeakSet<Table>();
  /** By seat, the pictures of the stories that it has been given. */
  private readonly pictures = new Map<string, ShownPictures>();

  constructor(private readonly host: Host) {}

  /** A seat may read the story of its own fight, and those in its campaign's diary. */
  async read(seat: Seat, fight: string): Promise<SharedStory> {
    const { campaigns, tables } = this.host;
    const campaign = seat.kind === 'player' ? undefined : seat.campaign;
    const entry = campaign && entryOf((await campaigns.read(campaign).catch(unlessGone)) ?? {}, fight);
    if (!entry && seat.fight !== fight) refuse('not-found');
    const table = await tables.find(fight);
    // In a list, so that the table's turn does not wait for it.
    const [told] = table
      ? await table.look(() => (table.settings.shared ? [this.tell(table, seat)] : []))
      : [entry && { recap: entry.recap, pictures: [] }];
    const { pictures, ...story } = (await told) || refuse('not-found');
    const portraits = [...picturesIn(story.recap)].map((hash) => [hash, undefined] as const);
    this.pictures.set(seat.id, new Map([...(this.pictures.get(seat.id) ?? []), ...portraits, ...pictures]));
    return story;
  }

  picturesOf(seat: Seat): ShownPictures | undefined {
    return this.pictures.get(seat.id);
  }

  /** During a table's turn, after each change. */
  async follow(table: Table): Promise<void> {
    const { settings } = table;
    this.tellings.delete(table);
    if (settings.shared === undefined || (!settings.shared && this.withdrawn.has(table))) return;
    this.withdrawn.delete(table);
    await this.enterAsItStands(table);
    if (!settings.shared) this.withdrawn.add(table);
  }

  /** Writes a fight's entry in its campaign's diary, or with no story takes it out. */
  async enter(fight: string, story?: SharedStory): Promise<void> {
    const { campaigns, tables } = this.host;
    const owner = await this.ownerOf(fight);
    if (!owner || !(story || entryOf(owner, fight))) return;
    const readAt = (await tables.list()).find(({ id }) => id === fight)?.updatedAt ?? 0;
    await campaigns.update(owner.id, (campaign) => {
      const others = campaign.diary?.filter((entry) => entry.fight !== fight) ?? [];
      if (!story) return { diary: others };
      const { recap, reel } = story;
      const { sharedAt = Date.now() } = entryOf(campaign, fight) ?? {};
      return {
        diary: [
          ...others,
          {
            fight,
            sharedAt,
            readAt,
            print: printOf([recap, reel?.events.length, reel?.deltas.at(-1)]),
            recap,
          },
        ],
      };
    });
  }

  /** Follows the changes that were missed: the program stopped between two writes, or the campaign was in the bin. */
  async catchUp(): Promise<void> {
    const entries = (await storedCampaigns(this.host.store)).flatMap(({ data }) => data.diary ?? []);
    if (entries.length === 0) return;
    const dates = new Map((await this.host.tables.list()).map(({ id, updatedAt }) => [id, updatedAt]));
    const isBehind = ({ fight, readAt }: DiaryEntry) => (dates.get(fight) ?? readAt) !== readAt;
    await mapPaced(entries.filter(isBehind), async ({ fight }) => {
      const table = await this.host.tables.find(fight);
      await table?.look(() => this.enterAsItStands(table));
    });
  }

  /** For a fight that is out of the bin. If its entry was removed meanwhile, it is shared no more. */
  async welcomeBack(fight: string): Promise<void> {
    const owner = await this.ownerOf(fight);
    if (!owner || entryOf(owner, fight)) return;
    const table = await this.host.tables.find(fight);
    if (table?.settings.shared) await table.share(false);
  }

  /** The campaign whose diary this fight belongs in. A copy belongs in none. */
  async ownerOf(fight: string) {
    return (await storedCampaigns(this.host.store)).flatMap(({ id, data: { fights, diary } }) =>
      fights.some((each) => each.id === fight && !each.isCopy) ? { id, diary } : [],
    )[0];
  }

  private async enterAsItStands(table: Table): Promise<void> {
    await this.enter(table.id, table.settings.shared ? await this.tell(table) : undefined);
  }

  /** Within the table's turn. */
  private tell(table: Table, seat?: Seat): Promise<Telling> {
    const audience = audienceAt(table, seat);
    const known = getOrAdd(this.tellings, table, () => new Map());
    return getOrAdd(known, JSON.stringify(audience), () =>
      paced(telling(footageOf(table.id, table.fight), audience)),
    );
  }
}
