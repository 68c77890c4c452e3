/** Brings one bundle of a backup into a host. Each write leaves a state from which doing it again ends the same. */
import { Fight } from '../../engine/history/fight.js';
import { saveOf } from '../../formats/saves/save.js';
import { withPartsOf, withUnread } from '../campaigns/backup.js';
import { latestFightOf } from '../campaigns/listing.js';
import type { KeptCampaign } from '../campaigns/types.js';
import { upgraded } from '../campaigns/versions.js';
import { summaryOf } from '../fights/table.js';
import type { Host } from '../host.js';
import { replaceNotes } from '../own-sheets/notes.js';
import { mapPaced } from '../pacing.js';
import { type Ancestries, descends, type ThingVersion } from './ancestry.js';
import type { Bundle } from './bundles.js';
import { fingerprintOf, keyOf, type Offered, partsOf, type Thing, type ThingId, thingAt } from './things.js';

/** How the backup's version of a thing stands to the one here. A damaged fight is as good as `newer`. */
type Standing = 'missing' | 'same' | 'older' | 'newer' | 'diverged';

interface Comparison {
  readonly theirs: Offered;
  readonly standing: Standing;
  /** Missing if there is none to read, or it is the same. */
  readonly ours?: ThingVersion;
}

export type MergeResult = 'added' | 'updated' | 'unchanged';

/** Someone changed it between its being compared and its being replaced. */
class Overtaken extends Error {}

const isDiverged = (all: readonly Comparison[]) => all.some(({ standing }) => standing === 'diverged');
const isTaken = ({ standing }: Comparison) => standing === 'missing' || standing === 'newer';

export class Merger {
  constructor(
    private readonly host: Host,
    private readonly ancestries: Ancestries,
  ) {}

  /** What became of each of its things; or nothing, and nothing is changed, if both sides have changed any of them. */
  async merge(bundle: Bundle): Promise<MergeResult[] | undefined> {
    let compared = await this.compareAll(bundle);
    if (isDiverged(compared) || (await this.isOwnedElsewhere(bundle))) return undefined;
    const missing = compared.flatMap(({ theirs, standing }) => (standing === 'missing' ? theirs : []));
    // What is in the bin may be newer than the backup, and can only be compared once it is out.
    const revived = await this.setDeleted(missing, false);
    if (revived.length > 0) compared = await this.compareAll(bundle);
    if (isDiverged(compared)) return void (await this.setDeleted(revived, true));
    try {
      await this.take(compared);
    } catch (error) {
      if (error instanceof Overtaken) return this.merge(bundle);
      throw error;
    }
    const outcomes = compared.map((each): MergeResult => {
      if (missing.includes(each.theirs)) return 'added';
      return isTaken(each) ? 'updated' : 'unchanged';
    });
    const isPartChanged = outcomes[0] === 'unchanged' && outcomes.some((each) => each !== 'unchanged');
    if (isPartChanged) outcomes[0] = 'updated';
    await this.tellTables(bundle, outcomes);
    return outcomes;
  }

  async compare(theirs: Offered): Promise<Comparison> {
    const here = await thingAt(this.host, theirs);
    if (typeof here !== 'object') return { theirs, standing: here ? 'newer' : 'missing' };
    const fingerprint = fingerprintOf(here);
    if (fingerprint === theirs.fingerprint) return { theirs, standing: 'same' };
    const ours = { fingerprint, ancestry: await this.ancestries.of(keyOf(theirs), fingerprint) };
    if (descends(ours.ancestry, theirs.ancestry)) return { theirs, ours, standing: 'older' };
    return { theirs, ours, standing: descends(theirs.ancestry, ours.ancestry) ? 'newer' : 'diverged' };
  }

  private compareAll(bundle: Bundle): Promise<Comparison[]> {
    return mapPaced(bundle, (thing) => this.compare(thing));
  }

  /** Each side has put the same encounter in a different campaign. */
  private async isOwnedElsewhere([head, ...parts]: Bundle): Promise<boolean> {
    if (parts.length === 0) return false;
    const keys = new Set(parts.map(keyOf));
    return (await this.host.store.listDocuments('campaigns')).some(
      ({ id, data }) => id !== head.id && partsOf(data).some((part) => keys.has(keyOf(part))),
    );
  }

  /** Answers with those that there were. */
  private async setDeleted(things: readonly ThingId[], deleted: boolean): Promise<ThingId[]> {
    const { store, campaigns } = this.host;
    const found = await mapPaced(things, async (thing) => {
      const { kind, id } = thing;
      if (!(await store.setDeleted(kind, id, false))) return [];
      // A campaign takes its encounters with it, unless it is too damaged to say which they are.
      if (kind === 'campaigns' && (await this.campaignAt(id))) await campaigns.setDeleted(id, deleted);
      else if (deleted) await store.setDeleted(kind, id, true);
      return thing;
    });
    return found.flat();
  }

  /** The campaign goes first, so that a restore that is cut short leaves none of its parts astray. */
  private async take(compared: readonly Comparison[]): Promise<void> {
    await mapPaced(compared, async (each) => {
      const { theirs, standing, ours } = each;
      if (standing === 'same') await this.ancestries.agree(keyOf(theirs), theirs);
      else if (theirs.campaign) await this.takeCampaign(each, compared);
      else if (isTaken(each)) await this.put(await theirs.load(), theirs, ours);
    });
  }

  /** The newer of the two, which must also list what only the other does. */
  private async takeCampaign(head: Comparison, compared: readonly Comparison[]): Promise<void> {
    const { theirs, ours } = head;
    const [here, there] = [await this.campaignAt(theirs.id), theirs.campaign];
    if (!there) return;
    const idsOf = (some: readonly Comparison[]) => some.map((each) => each.theirs.id);
    const put = (data: KeptCampaign, version: ThingVersion) =>
      this.put({ kind: 'campaigns', id: theirs.id, updatedAt: theirs.updatedAt, data }, version, ours);
    if (isTaken(head)) {
      const newerHere = idsOf(compared.filter(({ standing }) => standing === 'older'));
      return put(withUnread(withPartsOf(there, here ?? there), newerHere), theirs);
    }
    if (!here || !ours) throw new Overtaken();
    const whole = withPartsOf(here, there, idsOf(compared));
    if (partsOf(whole).length > partsOf(here).length) await put(whole, ours);
  }

  /** `ours` is what it replaces, which is checked again in its owner's turn. */
  private put(
    thing: Thing,
    { ancestry }: Pick<ThingVersion, 'ancestry'>,
    ours?: ThingVersion,
  ): Promise<void> {
    const { tables, campaigns, shelves } = this.host;
    const write = async () => {
      const found = await thingAt(this.host, thing);
      const here = typeof found === 'object' ? found : undefined;
      if ((here && fingerprintOf(here)) !== ours?.fingerprint) throw new Overtaken();
      await this.write(thing, here);
    };
    return this.ancestries.change(keyOf(thing), ours, { fingerprint: fingerprintOf(thing), ancestry }, () => {
      if (thing.kind === 'fights') return tables.replace(thing.id, write);
      return thing.kind === 'campaigns' ? campaigns.replace(thing.id, write) : shelves.inTurn(write);
    });
  }

  private async write(thing: Thing, replaced?: Thing): Promise<void> {
    const { store } = this.host;
    const { id } = thing;
    // By the date, an open editor tells that its document has changed, and a party that its fight has.
    const updatedAt = replaced ? Math.max(Date.now(), replaced.updatedAt + 1) : thing.updatedAt;
    if (thing.kind !== 'fights') return store.writeDocument(thing.kind, { id, updatedAt, data: thing.data });
    // An answer that was on its way to the old fight must not pass for one to this.
    const least = replaced?.kind === 'fights' ? replaced.fight.journal.serial + 1 : 0;
    const { ruleset, journal } = thing.fight;
    const fight = journal.serial < least ? new Fight(ruleset, { ...journal, serial: least }) : thing.fight;
    const summary = summaryOf(id, fight, updatedAt);
    await replaceNotes(store, id, thing.notes);
    await store.writeFight({ save: saveOf(fight), unchanged: 0, settings: thing.settings, summary });
  }

  /** The party follows its fights, and the players' devices go to those in play again, or back to their sheets. */
  private async tellTables(bundle: Bundle, outcomes: readonly MergeResult[]): Promise<void> {
    const { sessions, campaigns, sendings, links, tables } = this.host;
    const [head] = bundle;
    for (const [at, { kind, id }] of bundle.entries())
      if (kind === 'fights' && outcomes[at] !== 'unchanged') sessions.callBackTo(id);
    if (outcomes.some((each) => each !== 'unchanged')) await this.host.stories.catchUp();
    const id = head.campaign ? head.id : campaigns.sentTo(head.id);
    const campaign = id === undefined ? undefined : await this.campaignAt(id);
    if (id === undefined || !campaign) return;
    await sendings.catchUp([campaign]);
    for (const table of campaign.fights.flatMap((fight) => tables.ifOpen(fight.id) ?? []))
      links.follow(table);
    const latest = latestFightOf(campaign);
    if (latest && outcomes[0] !== 'unchanged') await links.recall(id, latest);
  }

  private async campaignAt(id: string): Promise<KeptCampaign | undefined> {
    const stored = await this.host.store.readDocument('campaigns', id);
    return stored && upgraded(stored.data);
  }
}
