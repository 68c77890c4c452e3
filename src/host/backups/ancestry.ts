/** Which version of a thing comes from which, without trusting any clock. */

import { unlessGone } from '../faults.js';
import { newId } from '../ids.js';
import type { Store } from '../storage/store.js';
import { writeNow } from '../storage/store.js';

/** A version vector: for each run of a host that changed the thing, the number of its last change. */
export type Ancestry = Readonly<Record<string, number>>;

export interface ThingVersion {
  readonly fingerprint: string;
  readonly ancestry: Ancestry;
}

/** True of the same version, too. */
export const descends = (later: Ancestry, earlier: Ancestry): boolean =>
  Object.entries(earlier).every(([run, change]) => (later[run] ?? 0) >= change);

const joined = (a: Ancestry, b: Ancestry): Ancestry =>
  Object.fromEntries(Object.keys({ ...a, ...b }).map((run) => [run, Math.max(a[run] ?? 0, b[run] ?? 0)]));

/**
 * The version that each thing had when it last went into a backup or met one. Ordinary writes know nothing of this:
 * a thing has changed if its fingerprint has.
 */
export class Ancestries {
  /** Never stored, so two copies of one data folder cannot pass for each other. */
  private run = newId();
  private changes = 0;

  constructor(private readonly store: Store) {}

  /** Of the thing as it is here now. */
  async of(key: string, fingerprint: string): Promise<Ancestry> {
    const known = await this.read(key);
    const same = known.find((version) => version.fingerprint === fingerprint);
    const ancestry = same?.ancestry ?? { ...known[0]?.ancestry, [this.run]: ++this.changes };
    // A full disk must not prevent a backup. At worst, a later restore makes a copy that it need not.
    if (!same || known.length > 1) await this.write(key, { fingerprint, ancestry }).catch(unlessGone);
    return ancestry;
  }

  /** The thing here is the same as this version, however each came to be so. */
  async agree(key: string, theirs: ThingVersion): Promise<void> {
    const { fingerprint } = theirs;
    const known = await this.read(key);
    const isBehind = known.every(({ ancestry }) => descends(theirs.ancestry, ancestry));
    const ancestry = joined(theirs.ancestry, isBehind ? {} : await this.of(key, fingerprint));
    if (JSON.stringify(known) !== JSON.stringify([{ fingerprint, ancestry }]))
      await this.write(key, { fingerprint, ancestry });
  }

  /** Both versions are noted while `replace` runs, so whichever a kill leaves is recognised. */
  async change(key: string, from: ThingVersion | undefined, to: ThingVersion, replace: () => Promise<void>) {
    // What follows may branch off before this run's earlier changes, and must not seem to descend from them.
    this.run = newId();
    await this.write(key, ...(from ? [from, to] : [to]));
    await replace();
    if (from) await this.write(key, to);
  }

  private async read(key: string): Promise<readonly ThingVersion[]> {
    return (await this.store.readDocument('ancestries', key))?.data ?? [];
  }

  private write(key: string, ...data: ThingVersion[]): Promise<void> {
    return writeNow(this.store, 'ancestries', key, data);
  }
}
