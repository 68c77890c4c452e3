import { totalOf } from '../../collections/numbers.js';
import type { Language } from '../../text/language.js';
import type { Host } from '../host.js';
import { mapPaced } from '../pacing.js';
import type { Ancestries } from './ancestry.js';
import { type Bundle, bundlesOf, copyOf, likenessOfAll, originalId } from './bundles.js';
import { type MergeResult, Merger } from './merge.js';
import { keyOf, nameOf, type OpenBackup, type Outline, outlineOf, thingAt, thingsAt } from './things.js';
import { noCounts, type Restored } from './types.js';

/** One restore: which bundles are news, which need a copy, and the account of it all. */
export class Restore {
  private readonly merger: Merger;
  private readonly counts = {
    added: noCounts(),
    updated: noCounts(),
    unchanged: noCounts(),
    copied: noCounts(),
  };
  private readonly copies: string[] = [];

  constructor(
    private readonly host: Host,
    ancestries: Ancestries,
    private readonly language: Language,
  ) {
    this.merger = new Merger(host, ancestries);
  }

  async of({ things, keptIds }: OpenBackup): Promise<Restored> {
    const bundles = bundlesOf(things);
    const { isNew, strangers } = await this.survey(bundles);
    const twins = new Set(strangers.map(likenessOfAll));
    const diverged: Bundle[] = [];
    await mapPaced(bundles, async (bundle) => {
      if ((isNew(bundle) && twins.has(likenessOfAll(bundle))) || (await this.isCopyOfOurs(bundle)))
        return this.count(bundle);
      // With no ids to go by, a campaign of the same name is taken for another version of it.
      const isNamesake = !keptIds && isNew(bundle) && strangers.some(hasNameOf(bundle));
      const outcomes = isNamesake ? undefined : await this.merger.merge(bundle);
      if (outcomes) this.count(bundle, outcomes);
      else diverged.push(bundle);
    });
    // Last, since the backup may have copies of its own, under the ids that these would take.
    await mapPaced(diverged, (bundle) => this.copy(bundle));
    const { added, ...others } = this.counts;
    const skipped = totalOf(Object.values(others.unchanged));
    return { ...added, ...others, skipped, copies: this.copies };
  }

  /** `strangers` are here under ids that the backup lacks. Before format 3, the same thing had another id at each host. */
  private async survey(bundles: readonly Bundle[]) {
    const listed = await thingsAt(this.host);
    const [ours, theirs] = [new Set(listed.map(keyOf)), new Set(bundles.flat().map(keyOf))];
    const isNew = ([head]: Bundle) => !ours.has(keyOf(head));
    const unknown = bundles.some(isNew) ? listed.filter((thing) => !theirs.has(keyOf(thing))) : [];
    const read = await mapPaced(unknown, async (each) => {
      const thing = await thingAt(this.host, each);
      return typeof thing === 'object' ? outlineOf(thing) : [];
    });
    return { isNew, strangers: bundlesOf(read.flat()) };
  }

  /** The other side's copy of what is here has nothing new, until someone changes it there. */
  private async isCopyOfOurs(bundle: Bundle): Promise<boolean> {
    for (const thing of bundle) {
      const id = originalId(thing.id);
      const standing = id !== thing.id && (await this.merger.compare({ ...thing, id })).standing;
      if (standing !== 'same' && standing !== 'older') return false;
    }
    return true;
  }

  /** Into the first of its copies that is free, or that it can bring up to date. */
  private async copy(bundle: Bundle, number = 1): Promise<void> {
    const copy = await copyOf(bundle, number, this.language);
    const outcomes = await this.merger.merge(copy);
    if (!outcomes) return this.copy(bundle, number + 1);
    if (outcomes[0] === 'unchanged') return this.count(copy);
    this.count(
      copy,
      copy.map(() => 'copied'),
    );
    this.copies.push(nameOf(await copy[0].load()));
  }

  private count(bundle: Bundle, outcomes: readonly (MergeResult | 'copied')[] = []): void {
    for (const [at, { kind }] of bundle.entries())
      if (at === 0 || kind === 'fights') this.counts[outcomes[at] ?? 'unchanged'][kind]++;
  }
}

const hasNameOf =
  ([{ campaign: theirs }]: Bundle) =>
  ([{ campaign: ours }]: Bundle<Outline>) =>
    theirs && ours && theirs.file.ruleset === ours.file.ruleset && theirs.file.name === ours.file.name;
