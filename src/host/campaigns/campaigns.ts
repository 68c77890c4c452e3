import { isSameValue, withKeys } from '../../collections/records.js';
import { freeId, idFromName } from '../../engine/sheets/entrants.js';
import { MAX_ENCOUNTERS } from '../../formats/campaigns/campaign-file.js';
import { byReference } from '../../formats/campaigns/references.js';
import { checkDraft } from '../../formats/campaigns/unfinished.js';
import { readFields } from '../../formats/commands/commands.js';
import { MAX_ITEMS, Reader } from '../../formats/reading/reader.js';
import { rulesetOf } from '../../games/index.js';
import { type Data, isData, recordsIn } from '../../schema/data.js';
import { choice, ID, list, required } from '../../schema/fields.js';
import { refuse } from '../../schema/problem.js';
import { newId } from '../ids.js';
import { mapPaced, Queue } from '../pacing.js';
import type { PictureHolds } from '../storage/picture-holds.js';
import { checkDocument, type Shelves } from '../storage/shelves.js';
import type { Store } from '../storage/store.js';
import { withRenamings } from './bookkeeping.js';
import { formerMembersAfter, reusedIds, withoutPlayersOf } from './former-members.js';
import { campaignsIn, storedCampaigns } from './listing.js';
import type { Campaign, KeptCampaign } from './types.js';
import { CAMPAIGN_VERSION, type StoredCampaign, upgraded } from './versions.js';

const CHANGEABLE = ['name', 'notes', 'houseRules', 'catalogue', 'party'];

export function checkCampaign(file: unknown): asserts file is KeptCampaign['file'] {
  checkDocument('encounters', file);
  checkDraft(file);
}

export const unplayed = (file: KeptCampaign['file'], encounters: readonly string[]): KeptCampaign => ({
  version: CAMPAIGN_VERSION,
  file: withoutPlayersOf(file, (member) => !file.party?.some(({ id }) => id === member)),
  encounters,
  fights: [],
  ledger: [],
});

function refuseOtherGame({ ruleset: theirs }: KeptCampaign['file'], ours: unknown): void {
  if (ours !== theirs) refuse('campaign-other-game', { theirs, ours: String(ours) }, ['ruleset']);
}

/** The campaigns' shelf: their files, and which encounters and fights are theirs. */
export class Campaigns {
  private readonly queue = new Queue();
  /** By campaign, the fights that have gone back to its party. Every command at every table asks. */
  private readonly sent = new Map<string, ReadonlySet<string | undefined>>();

  constructor(
    private readonly store: Store,
    private readonly shelves: Shelves,
    private readonly holds: PictureHolds,
    /** With no `kept`, it has been deleted. */
    private readonly onChange: (id: string, kept?: KeptCampaign) => void,
  ) {}

  /** All of them as they are stored. It must be called once before `sentTo`. */
  load(): Promise<KeptCampaign[]> {
    return this.queue.run(async () =>
      (await storedCampaigns(this.store)).map(({ id, data }) => this.noted(id, data)),
    );
  }

  /** The campaign whose party this fight has gone back to. */
  sentTo(fight: string): string | undefined {
    return [...this.sent].find(([, fights]) => fights.has(fight))?.[0];
  }

  list(): Promise<Campaign[]> {
    return campaignsIn(this.store);
  }

  async shown(id: string): Promise<Campaign> {
    return (await this.list()).find((campaign) => campaign.id === id) ?? refuse('not-found');
  }

  async read(id: string): Promise<KeptCampaign> {
    return upgraded(((await this.store.readDocument('campaigns', id)) ?? refuse('not-found')).data);
  }

  async owning(part: 'encounters' | 'fights', id: string) {
    const idsIn = (data: StoredCampaign) =>
      part === 'fights' ? data.fights.map((fight) => fight.id) : data[part];
    return (await this.store.listDocuments('campaigns')).find(({ data }) => idsIn(data).includes(id));
  }

  async encountersOf({ encounters }: Pick<KeptCampaign, 'encounters'>) {
    return (await mapPaced(encounters, (id) => this.store.readDocument('encounters', id))).flatMap(
      (each) => each ?? [],
    );
  }

  /** The fights and the links stay with the original, which may have been deleted. */
  async copy(id: string, file: unknown): Promise<string> {
    checkCampaign(file);
    const original = await this.store.readDocument('campaigns', id);
    const encounters = original ? await this.encountersOf(original.data) : [];
    return this.keep(
      encounters.map(({ data }) => data),
      (ids) => unplayed(file, ids),
    );
  }

  /** The campaign is written last, so one that is cut short leaves only loose encounters. */
  async keep(drafts: readonly unknown[], campaignOf: (encounters: readonly string[]) => StoredCampaign) {
    checkCampaign(campaignOf([]).file);
    const encounters = await mapPaced(
      drafts,
      async (draft) => (await this.shelves.add('encounters', draft)).id,
    );
    const id = newId();
    await this.write(id, Date.now(), upgraded(campaignOf(encounters)));
    return id;
  }

  /** Changes take turns, each on the campaign as the last one left it. */
  update(
    id: string,
    change: (campaign: KeptCampaign) => Partial<KeptCampaign> | Promise<Partial<KeptCampaign>>,
  ): Promise<KeptCampaign> {
    return this.queue.run(async () => {
      const stored = (await this.store.readDocument('campaigns', id)) ?? refuse('not-found');
      const campaign = upgraded(stored.data);
      const data = { ...campaign, ...(await change(campaign)) };
      checkCampaign(data.file);
      await this.holds.holdDropped(id, campaign.file, data.file);
      return this.write(id, Math.max(Date.now(), stored.updatedAt + 1), data);
    });
  }

  /** For a restore, which writes to the store itself. */
  replace(id: string, write: () => Promise<void>): Promise<void> {
    return this.queue.run(async () => {
      await write();
      this.noted(id, await this.read(id));
    });
  }

  change(id: string, body: unknown): Promise<KeptCampaign> {
    const reader = new Reader();
    const { changes: given, was } = reader.keys(['changes', 'was'], body, []) ?? {};
    const changes = reader.keys(CHANGEABLE, given, ['changes']) ?? {};
    reader.finish();
    return this.update(id, (campaign) => {
      const now: Data = { ...campaign.file };
      const isStale = (key: string) =>
        isData(was) && ![was, changes].some((side) => isSameValue(side[key] ?? undefined, now[key]));
      if (Object.keys(changes).some(isStale)) refuse('campaign-changed');
      const changed = withKeys({ ...now, ...changes }, (_, value) => value !== null);
      checkCampaign(changed);
      const formerMembers = formerMembersAfter(campaign, changed);
      const reused = reusedIds(campaign, changed);
      const file = withoutPlayersOf(changed, (member) => reused.includes(member));
      return { file, formerMembers, ledger: withRenamings(campaign, changed) };
    });
  }

  order(id: string, body: unknown): Promise<KeptCampaign> {
    const { encounters: first } = readFields({ encounters: required(list(ID, MAX_ITEMS)) }, body);
    return this.update(id, ({ encounters }) => ({
      encounters: [...new Set([...first.filter((each) => encounters.includes(each)), ...encounters])],
    }));
  }

  /** The id of the encounter, the member or the ready combatant. No new member gets one of those that are `linked`. */
  async receive(id: string, body: unknown, linked: readonly string[]): Promise<string> {
    const reader = new Reader();
    const { encounter, ...rest } = reader.keys(['encounter', 'sheet', 'to'], body, []) ?? {};
    reader.finish();
    if (encounter !== undefined) return this.addEncounter(id, encounter);
    const { sheet, to } = reader.all({ sheet: required(ID), to: choice(['party', 'catalogue']) }, rest);
    return this.addSheet(id, sheet, to !== 'catalogue', linked);
  }

  /** A version that was set beside another, so as to lose neither, belongs where that one does. */
  async keepTogether(encounter: string, copy: string): Promise<void> {
    const owner = await this.owning('encounters', encounter);
    if (!owner) return;
    await this.update(owner.id, ({ encounters }) => ({
      encounters: encounters.flatMap((each) => (each === encounter ? [each, copy] : each)),
    }));
  }

  /** A fight's copy is listed before the fight itself, which stays the latest. */
  async keepCopy(fight: string, copy: string): Promise<void> {
    const owner = await this.owning('fights', fight);
    if (!owner) return;
    await this.update(owner.id, ({ fights }) => ({
      fights: fights.flatMap((each) => (each.id === fight ? [{ id: copy, isCopy: true }, each] : each)),
    }));
  }

  /** Its encounters go and come back with it, but for those that were in the bin already. */
  async setDeleted(id: string, deleted: boolean): Promise<void> {
    const notingBinned = async (campaign: KeptCampaign) => {
      const standing = new Set((await this.encountersOf(campaign)).map((each) => each.id));
      const binned = campaign.encounters.filter((each) => !standing.has(each));
      return { deletedEarlier: binned.length > 0 ? binned : undefined };
    };
    const before = deleted ? await this.update(id, notingBinned) : undefined;
    if (!(await this.store.setDeleted('campaigns', id, deleted))) refuse('not-found');
    if (deleted) this.onChange(id);
    const { encounters, deletedEarlier } = before ?? this.noted(id, await this.read(id));
    for (const each of encounters)
      if (!deletedEarlier?.includes(each)) await this.store.setDeleted('encounters', each, deleted);
  }

  private async write(id: string, updatedAt: number, data: KeptCampaign): Promise<KeptCampaign> {
    await this.store.writeDocument('campaigns', { id, updatedAt, data });
    return this.noted(id, data);
  }

  private noted(id: string, campaign: KeptCampaign): KeptCampaign {
    this.sent.set(id, new Set(campaign.ledger.map(({ fight }) => fight)));
    this.onChange(id, campaign);
    return campaign;
  }

  private async addEncounter(id: string, given: unknown): Promise<string> {
    let added = '';
    await this.update(id, async ({ file, encounters }) => {
      if (encounters.length >= MAX_ENCOUNTERS)
        refuse('too-many-items', { max: MAX_ENCOUNTERS }, ['encounters']);
      added = typeof given === 'string' ? await this.adopt(id, file, given) : await this.shelve(file, given);
      return { encounters: [...new Set([...encounters, added])] };
    });
    return added;
  }

  private async shelve(file: KeptCampaign['file'], draft: unknown): Promise<string> {
    if (!isData(draft)) refuse('expected-record', {}, ['encounter']);
    refuseOtherGame(file, draft.ruleset ?? file.ruleset);
    return (await this.shelves.add('encounters', { ruleset: file.ruleset, combatants: [], ...draft })).id;
  }

  /** Gear that was simply ours becomes the campaign's. */
  private async adopt(id: string, file: KeptCampaign['file'], encounter: string): Promise<string> {
    const { data } = (await this.store.readDocument('encounters', encounter)) ?? refuse('not-found');
    const owner = await this.owning('encounters', encounter);
    if (owner?.id === id) return encounter;
    if (owner) refuse('in-another-campaign', { name: owner.data.file.name ?? '' });
    refuseOtherGame(file, data.ruleset);
    const { sheetFields } = rulesetOf(file.ruleset);
    const combatants = recordsIn(data.combatants).map((line) => byReference(sheetFields, line));
    return (await this.shelves.replace('encounters', encounter, { ...data, combatants })).id;
  }

  private async addSheet(
    id: string,
    sheet: string,
    isMember: boolean,
    linked: readonly string[],
  ): Promise<string> {
    const { data } = (await this.store.readDocument('library', sheet)) ?? refuse('not-found');
    let added = '';
    await this.update(id, ({ file, formerMembers = [] }) => {
      refuseOtherGame(file, data.ruleset);
      const { party = [], catalogue = {} } = file;
      const { sheetFields, templates } = rulesetOf(file.ruleset);
      const {
        count: _count,
        at: _at,
        team,
        hidden: _hidden,
        ...written
      } = byReference(sheetFields, data.combatant);
      const others = isMember ? party : (catalogue.combatants ?? []);
      const reserved = isMember ? [...formerMembers.map((one) => one.id), ...linked] : Object.keys(templates);
      const taken = [...others.map((other) => String(other.id)), ...reserved];
      added = freeId(idFromName(String(written.name ?? written.from ?? '')), (each) => taken.includes(each));
      const item = { ...written, id: added };
      return {
        file: isMember
          ? { ...file, party: [...party, { control: 'person', team: team ?? party[0]?.team, ...item }] }
          : { ...file, catalogue: { ...catalogue, combatants: [...others, item] } },
      };
    });
    return added;
  }
}
