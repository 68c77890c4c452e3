import type { Host } from '../host.js';
import { Queue } from '../pacing.js';
import { writeNow } from '../storage/store.js';
import type { Webhook } from './types.js';

/** Every webhook, by the id of its fight or its campaign. */
export class Webhooks {
  private readonly all = new Map<string, Webhook>();
  private readonly queue = new Queue();

  constructor(private readonly host: Pick<Host, 'store' | 'campaigns'>) {}

  async load(): Promise<void> {
    for (const { id, data } of await this.host.store.listDocuments('webhooks'))
      if (data) this.all.set(id, data);
  }

  get owners(): string[] {
    return [...this.all.keys()];
  }

  /** A fight's own, or else its campaign's. The copy that going back leaves behind is no part of the story. */
  async of(fight: string) {
    const stored = await this.host.campaigns.owning('fights', fight);
    const isCopy = stored?.data.fights.some(({ id, isCopy }) => id === fight && isCopy);
    const campaign = stored && !isCopy ? { id: stored.id, name: stored.data.file.name ?? '' } : undefined;
    const owner = [fight, campaign?.id].find((id) => id && this.all.has(id));
    return { campaign, owner, webhook: this.all.get(owner ?? '') };
  }

  /** To give none is to forget it. */
  change(id: string, change: (now: Webhook | undefined) => Webhook | undefined): Promise<void> {
    return this.queue.run(async () => {
      const webhook = change(this.all.get(id));
      await writeNow(this.host.store, 'webhooks', id, webhook ?? null);
      if (webhook) this.all.set(id, webhook);
      else this.all.delete(id);
    });
  }
}
