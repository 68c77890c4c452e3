import { getOrAdd } from '../../collections/maps.js';
import { present } from '../../engine/core/state.js';
import { readFields } from '../../formats/commands/commands.js';
import { fromBase64 } from '../../formats/pictures/carried.js';
import { readPicture } from '../../formats/pictures/picture.js';
import { asRecord } from '../../schema/data.js';
import { choice, flag, ID, required, text } from '../../schema/fields.js';
import { InputError, problem, refuse } from '../../schema/problem.js';
import { LANGUAGES, type Language } from '../../text/language.js';
import type { Receiving } from '../bodies.js';
import type { Host } from '../host.js';
import { Courier } from './courier.js';
import { execute, readUser, readWebhook } from './discord.js';
import { mentionKeyOf, playersMapOf } from './letters.js';
import type { PostingOperations, PostingView } from './types.js';
import { Webhooks } from './webhooks.js';

const CHANGE = {
  forCampaign: flag(),
  language: choice(LANGUAGES),
  paused: flag(),
  character: ID,
  user: text(),
};

export function readJpeg(base64: unknown): Uint8Array<ArrayBuffer> {
  const jpeg = (typeof base64 === 'string' && fromBase64(base64)) || refuse('picture-kind');
  return readPicture(jpeg).mediaType === 'image/jpeg' ? jpeg : refuse('picture-kind');
}

/** Posting to Discord: the webhooks, and a courier for each fight that has had something to post. */
export class Posting {
  private readonly webhooks: Webhooks;
  private readonly couriers = new Map<string, Courier>();

  constructor(private readonly host: Host) {
    this.webhooks = new Webhooks(host);
  }

  /** Takes up what a restart cut short: messages that were waiting, and play that had yet to be written up. */
  async resume(): Promise<void> {
    await this.webhooks.load();
    if (this.webhooks.owners.length === 0) return;
    for (const { id, updatedAt } of await this.host.store.listFights()) {
      const { webhook } = await this.webhooks.of(id);
      if (!webhook) continue;
      const { messages, writtenAt = 0 } = await this.courier(id).outbox();
      if (messages.length > 0 || updatedAt >= Math.max(writtenAt, webhook.addedAt)) this.follow(id);
    }
  }

  /** For each change of a fight. */
  follow(fight: string): void {
    if (this.webhooks.owners.length > 0 && this.host.environment.fetch) this.courier(fight).noteChange();
  }

  /** The fight that comes next posts where the last did. A campaign's webhook serves its fights already. */
  async handOn(last: string, next: string): Promise<void> {
    const { owner, webhook } = await this.webhooks.of(last);
    if (owner !== last) return;
    await this.webhooks.change(next, () => webhook);
    this.follow(next);
  }

  courier(fight: string): Courier {
    return getOrAdd(this.couriers, fight, () => new Courier(fight, this.host, this.webhooks));
  }

  async view(id: string): Promise<PostingView> {
    const table = await this.host.tables.get(id);
    const { campaign, owner, webhook } = await this.webhooks.of(id);
    if (!webhook)
      return { state: 'off', campaign: campaign?.name, isForCampaign: false, characters: [], waiting: 0 };
    const users = new Map(Object.entries(webhook.users));
    const characters = await table.look(() =>
      present(table.fight.state)
        .filter(({ profile }) => profile.control === 'person' && table.fight.players.includes(profile.team))
        .map((one) => {
          const character = mentionKeyOf(table.fight, one.id);
          return { id: character, name: one.profile.name, user: users.get(character) ?? '' };
        }),
    );
    const courier = this.courier(id);
    const { messages, postedAt } = await courier.outbox();
    return {
      state: webhook.address ? (webhook.isPaused ? 'paused' : 'on') : 'gone',
      campaign: campaign?.name,
      isForCampaign: owner !== id,
      language: webhook.language,
      characters,
      waiting: messages.length,
      postedAt,
      problem: webhook.address ? courier.problem : problem('webhook-gone'),
    };
  }

  async change(id: string, body: unknown): Promise<void> {
    await this.host.tables.get(id);
    const { webhook: typed, ...rest } = asRecord(body);
    const address = typed === undefined ? undefined : readWebhook(typed);
    const { forCampaign, language, paused, character, ...given } = readFields(CHANGE, rest);
    const user = readUser(given.user);
    const { campaign, owner: before, webhook: known } = await this.webhooks.of(id);
    if (!address && !known) refuse('no-webhook');
    const chosen = address && forCampaign !== undefined ? (forCampaign && campaign?.id) || id : undefined;
    const owner = chosen ?? before ?? id;
    await this.webhooks.change(owner, (now = known) => ({
      address: address ?? now?.address,
      language: language ?? now?.language ?? 'es',
      users: { ...now?.users, ...(character && { [character]: user }) },
      isPaused: paused ?? (!address && now?.isPaused === true),
      addedAt: now?.addedAt ?? Date.now(),
    }));
    // The fight's own would hide its campaign's.
    if (before === id && owner !== id) await this.webhooks.change(id, () => undefined);
    if (address) this.courier(id).wakeFor('from-now');
    else if (paused === false) this.follow(id);
  }

  /** At once, and only once: the game master is waiting to hear how it went. */
  async sendPicture(
    fight: string,
    caption: (language: Language) => string,
    jpeg: Uint8Array<ArrayBuffer>,
  ): Promise<void> {
    const { fetch } = this.host.environment;
    const { webhook } = await this.webhooks.of(fight);
    if (!fetch || !webhook?.address || webhook.isPaused) refuse('no-webhook');
    const delivery = await execute(
      fetch,
      webhook.address,
      { content: caption(webhook.language), users: [] },
      jpeg,
    );
    if (delivery.result === 'refused') throw new InputError([delivery.problem]);
    if (delivery.result !== 'posted')
      refuse(delivery.result === 'gone' ? 'webhook-gone' : 'picture-not-posted');
  }

  async disconnect(id: string): Promise<void> {
    const { owner } = await this.webhooks.of(id);
    if (!owner) return;
    const fights = [];
    for (const outbox of await this.host.store.listDocuments('outboxes'))
      if ((await this.webhooks.of(outbox.id)).owner === owner) fights.push(outbox.id);
    await this.forget([owner, ...fights]);
  }

  /** Drops the webhook and the outbox of each of these fights or campaigns. */
  async forget(ids: readonly string[]): Promise<void> {
    for (const owner of this.webhooks.owners)
      if (ids.includes(owner)) await this.webhooks.change(owner, () => undefined);
    for (const { id } of await this.host.store.listDocuments('outboxes'))
      if (ids.includes(id)) await this.courier(id).empty();
  }

  stop(): void {
    for (const courier of this.couriers.values()) courier.stop();
  }
}

export function postingOperations({ posting, tables }: Host): Receiving<PostingOperations> {
  return {
    readPosting: ({ id }) => posting.view(id),
    changePosting: ({ id, body }) => posting.change(id, body).then(() => posting.view(id)),
    stopPosting: ({ id }) => posting.disconnect(id).then(() => posting.view(id)),
    async postNow({ id }) {
      const view = await posting.view(id);
      if (view.state !== 'on') refuse('no-webhook');
      posting.courier(id).wakeFor(view.waiting > 0 ? undefined : 'news');
      return view;
    },
    async readPlayersMap({ id }) {
      await tables.get(id);
      return posting.courier(id).look((table, readers) => structuredClone(playersMapOf(table, readers)));
    },
    async offerMapPicture({ id, body }) {
      await tables.get(id);
      const { jpeg: written, ...rest } = asRecord(body);
      const { print } = readFields({ print: required(text()) }, rest);
      posting.courier(id).offer({ print, jpeg: readJpeg(written) });
      return { id };
    },
  };
}
