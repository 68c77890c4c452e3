import { refuseLargeEncounter } from '../../formats/encounters/encounter-text.js';
import { rulesetOf } from '../../games/index.js';
import { isData } from '../../schema/data.js';
import { refuse } from '../../schema/problem.js';
import { newId } from '../ids.js';
import { Queue } from '../pacing.js';
import type { Revision, Shelf } from '../protocol.js';
import type { PictureHolds } from './picture-holds.js';
import type { Store } from './store.js';

/** Half-made drafts pass: they are validated when a fight starts. */
export function checkDocument(shelf: Shelf, data: unknown): void {
  if (!isData(data)) refuse('expected-record');
  if (typeof data.ruleset !== 'string') refuse('missing', { key: 'ruleset' }, ['ruleset']);
  rulesetOf(data.ruleset);
  if (shelf === 'library' && !isData(data.combatant)) refuse('expected-record', {}, ['combatant']);
  refuseLargeEncounter(new TextEncoder().encode(JSON.stringify(data)).length);
}

/** Writes what the game master keeps between fights. */
export class Shelves {
  private readonly queue = new Queue();

  constructor(
    private readonly store: Store,
    private readonly holds: PictureHolds,
  ) {}

  async add(shelf: Shelf, data: unknown): Promise<Revision> {
    checkDocument(shelf, data);
    return this.write(shelf, { id: newId(), updatedAt: Date.now() }, data);
  }

  /**
   * With `since`, the `updatedAt` that the writer last saw: if someone else has changed or deleted it meanwhile, this
   * version is added beside that one, so that neither is lost.
   */
  replace(shelf: Shelf, id: string, data: unknown, since?: number): Promise<Revision> {
    return this.queue.run(async () => {
      checkDocument(shelf, data);
      const stored = await this.store.readDocument(shelf, id);
      const isRepeated = JSON.stringify(stored?.data) === JSON.stringify(data);
      if (since !== undefined && since !== stored?.updatedAt && !isRepeated) return this.add(shelf, data);
      if (!stored) refuse('not-found');
      await this.holds.holdDropped(id, stored.data, data);
      // Always later than the last, so that two writes in one millisecond can be told apart.
      return this.write(shelf, { id, updatedAt: Math.max(Date.now(), stored.updatedAt + 1) }, data);
    });
  }

  /** For a restore, which writes to the store itself. */
  inTurn(write: () => Promise<void>): Promise<void> {
    return this.queue.run(write);
  }

  setDeleted(shelf: Shelf, id: string, deleted: boolean): Promise<void> {
    return this.queue.run(async () => {
      if (!(await this.store.setDeleted(shelf, id, deleted))) refuse('not-found');
    });
  }

  private async write(shelf: Shelf, revision: Revision, data: unknown): Promise<Revision> {
    await this.store.writeDocument(shelf, { ...revision, data });
    return revision;
  }
}
