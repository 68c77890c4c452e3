/** Those who hold the table's link and have no seat yet, and what they have asked for. None of it is stored. */

import { isSameValue } from '../../collections/records.js';
import { DICE_KINDS } from '../../engine/sheets/encounter.js';
import { type Hero, readHero } from '../../formats/characters/character-file.js';
import { readFields } from '../../formats/commands/commands.js';
import { isData } from '../../schema/data.js';
import { choice, list, record, required, text } from '../../schema/fields.js';
import { type Problem, problem, refuse, tried, unlessRefused } from '../../schema/problem.js';
import type { Host } from '../host.js';
import { newId, secretSeed } from '../ids.js';
import { enlist } from '../own-sheets/heroes.js';
import { Queue } from '../pacing.js';
import type { SeatSummary } from '../protocol.js';
import { type Channel, isTooLarge } from '../session/channels/channel.js';
import { RateLimit } from '../session/rate-limit.js';
import { readJson } from '../session/read-json.js';
import { type Candidate, hasScreen, type OnOffer, onOffer } from './offer.js';
import type { Answerer } from './sealed/line.js';
import type { Choice, JoinRequest, Standing, Venue } from './types.js';

export const MOST_REQUESTS = 20;
const MOST_VISITS = 50;
const MOST_CHOSEN = 20;
/** With a hero, it may be as large as any message. */
const MOST_ASKING_BYTES = 2048;

/** All that a visitor says: what it wants now. Saying it again with the same id changes nothing. */
export interface Asking {
  readonly id: string;
  readonly choice?: Choice;
}

const ASKING = {
  id: required(text(20)),
  choice: record({
    characters: required(list(text(20), MOST_CHOSEN)),
    dice: choice(DICE_KINDS),
    leaves: text(100),
  }),
};

/** Its hero is apart and still unread, since that takes the offer. Undefined if it is no asking. */
function readAsking(message: string): { asking: Asking; hero: unknown } | undefined {
  return unlessRefused(() => {
    const given = readJson(message);
    if (!isData(given) || !isData(given.choice))
      return { asking: readFields(ASKING, given), hero: undefined };
    const { hero, ...choice } = given.choice;
    return { asking: readFields(ASKING, { ...given, choice }), hero };
  });
}

export type LobbyNews =
  /** `answers` is the id of the visitor's latest asking. */
  | (Extract<Standing, { step: 'choosing' | 'waiting' }> & { readonly answers: string })
  | { readonly step: 'seated'; readonly role: 'seat' | 'screen'; readonly token: string }
  | { readonly step: 'link-replaced' };

/** One connection. A visitor with two tabs has two. */
interface Visit {
  readonly visitor: string;
  readonly tableKey: string;
  readonly channel: Channel;
  answers?: string;
  told?: string;
}

interface Request {
  readonly id: string;
  readonly code: string;
  readonly asking: string;
  readonly choice: Choice;
}

interface LobbyOwner {
  venue(): Venue;
  tableKey(): string | undefined;
  /** What visitors call a candidate. */
  aliasOf(key: string): string;
  changed(): void;
}

export class Lobby {
  private readonly visits = new Set<Visit>();
  /** Both by visitor, the oldest first. */
  private readonly waiting = new Map<string, Request>();
  private readonly refused = new Map<string, { readonly asking: string; readonly problem: Problem }>();
  private offer: OnOffer = { name: '', candidates: [] };
  /** The offer's candidates, by what visitors call them. */
  private candidates = new Map<string, Candidate>();
  /** For each link, since each message has the offer worked out again. */
  private readonly messages = new RateLimit(100, 5);
  private readonly askings = new RateLimit(5, 0.1);
  private readonly queue = new Queue();
  private isRefreshDue = false;

  constructor(
    private readonly host: Host,
    private readonly owner: LobbyOwner,
  ) {}

  get requests(): JoinRequest[] {
    return [...this.waiting].map(([visitor, { id, code, choice }]) => {
      const chosen = this.chosen(choice) ?? [];
      const [{ hero }, { kit }] = [choice, this.offer];
      return {
        id,
        code,
        hero: hero && kit && { ...hero, kit },
        names: hero ? [String(hero.sheet.name)] : chosen.map(({ name }) => name),
        taken: chosen.flatMap(({ name, isTaken }) => (isTaken ? name : [])),
        dice: choice.dice,
        isPresent: this.isPresent(visitor),
      };
    });
  }

  receive(visitor: string, tableKey: string, channel: Channel): Answerer {
    const visit: Visit = { visitor, tableKey, channel };
    // Holders of a replaced link go first, so that they cannot crowd anyone out.
    const all = [...this.visits];
    if (all.length >= MOST_VISITS)
      (all.find((each) => each.tableKey !== this.owner.tableKey()) ?? all[0])?.channel.close('too-fast');
    this.visits.add(visit);
    return {
      hear: (message) => {
        if (!this.messages.allows(tableKey)) return channel.close('too-fast');
        const { asking, hero } = readAsking(message) ?? {};
        if (!hero && isTooLarge(message, MOST_ASKING_BYTES)) return channel.close('too-large');
        if (!asking) return channel.close('refused');
        this.update(() => this.hear(visit, asking, hero)).catch(this.host.environment.onFault);
      },
      end: () => {
        this.visits.delete(visit);
        if (this.waiting.has(visitor)) this.owner.changed();
      },
    };
  }

  /** What is on offer may have changed. It costs nothing while nobody is here. */
  refresh(): void {
    if (this.isRefreshDue || this.visits.size + this.waiting.size === 0) return;
    this.isRefreshDue = true;
    this.update(() => {}).catch(this.host.environment.onFault);
  }

  /** Drops every request. */
  clear(): void {
    this.waiting.clear();
    this.refresh();
  }

  letIn(id: string, lang: string): Promise<SeatSummary> {
    return this.update(async () => {
      const [visitor, { choice }] = this.find(id);
      const chosen = choice.hero
        ? [await enlist(this.host, this.offer, choice.hero, lang)]
        : (this.chosen(choice) ?? refuse('request-gone'));
      const { seats } = this.host;
      const seat = await seats.admit(visitor, this.offer, chosen, choice.dice);
      this.waiting.delete(visitor);
      // A link that was handed out may be on other devices too, so it stays.
      const left = seats.all().find((each) => each.visitor && each.token === choice.leaves);
      if (left) await seats.revoke(left.id, () => true);
      return seat;
    });
  }

  turnAway(id: string): Promise<void> {
    return this.update(() => {
      const [visitor, { asking }] = this.find(id);
      this.turnDown(visitor, asking, problem('turned-away'));
    });
  }

  /** Makes a change against the offer as it now stands, and tells everyone. */
  private update<T>(change: () => T | Promise<T>): Promise<T> {
    return this.queue.run(async () => {
      this.isRefreshDue = false;
      const before = this.offer.kit;
      this.offer = await onOffer(this.host, this.owner.venue());
      const isSameKit = isSameValue(before, this.offer.kit);
      this.candidates = new Map(this.offer.candidates.map((each) => [this.owner.aliasOf(each.key), each]));
      for (const [visitor, { asking, choice }] of this.waiting)
        if (!this.chosen(choice) || (choice.hero && !isSameKit && !this.heroIn(choice.hero).value))
          this.turnDown(visitor, asking, problem('offer-changed'));
      try {
        return await change();
      } finally {
        for (const visit of this.visits) this.tell(visit);
        this.owner.changed();
      }
    });
  }

  private hear(visit: Visit, { id: asking, choice: given }: Asking, written: unknown): void {
    const { visitor, tableKey } = visit;
    const { waiting, refused } = this;
    visit.answers = asking;
    if (tableKey !== this.owner.tableKey() || this.seatOf(visitor)) return;
    if (asking === (waiting.get(visitor) ?? refused.get(visitor))?.asking) return;
    waiting.delete(visitor);
    refused.delete(visitor);
    if (!given) return;
    if (!this.askings.allows(visitor)) return this.turnDown(visitor, asking, problem('too-fast'));
    const { value: hero, problems: [fault] = [] } = written ? this.heroIn(written) : {};
    if (fault) return this.turnDown(visitor, asking, fault);
    const choice = hero ? { ...given, characters: [], hero } : given;
    if (!this.chosen(choice)) return this.turnDown(visitor, asking, problem('offer-changed'));
    const absent = [...waiting.keys()].find((other) => !this.isPresent(other));
    if (waiting.size >= MOST_REQUESTS && !waiting.delete(absent ?? ''))
      return this.turnDown(visitor, asking, problem('lobby-full'));
    waiting.set(visitor, { id: newId(), code: this.freeCode(), asking, choice });
  }

  private turnDown(visitor: string, asking: string, why: Problem): void {
    const [oldest = ''] = this.refused.keys();
    if (this.refused.size >= MOST_VISITS) this.refused.delete(oldest);
    this.waiting.delete(visitor);
    this.refused.set(visitor, { asking, problem: why });
  }

  /** The host picks it, so that nobody can arrange to have another's. */
  private freeCode(): string {
    const code = String(10 + (secretSeed() % 90));
    return [...this.waiting.values()].some((other) => other.code === code) ? this.freeCode() : code;
  }

  private heroIn(written: unknown): { value?: Hero; problems?: readonly Problem[] } {
    return tried(() => readHero(this.offer.kit ?? refuse('offer-changed'), written));
  }

  /** Undefined unless all of it is on offer. */
  private chosen({ characters }: Choice): Candidate[] | undefined {
    const found = [...new Set(characters)].flatMap((id) => this.candidates.get(id) ?? []);
    const isOffered = characters.length > 0 ? found.length === characters.length : hasScreen(this.offer);
    return isOffered ? found : undefined;
  }

  private tell(visit: Visit): void {
    const news = visit.answers !== undefined && JSON.stringify(this.newsFor(visit, visit.answers));
    if (!news || news === visit.told) return;
    visit.told = news;
    void visit.channel.send(news);
  }

  private newsFor({ visitor, tableKey }: Visit, answers: string): LobbyNews {
    const seat = this.seatOf(visitor);
    if (seat) return { step: 'seated', role: seat.kind === 'screen' ? 'screen' : 'seat', token: seat.token };
    if (tableKey !== this.owner.tableKey()) return { step: 'link-replaced' };
    const offer = {
      name: this.offer.name,
      characters: [...this.candidates].map(([id, { name, isTaken }]) => ({ id, name, isTaken })),
      hasScreen: hasScreen(this.offer),
      kit: this.offer.kit,
    };
    const request = this.waiting.get(visitor);
    return request
      ? { step: 'waiting', answers, offer, choice: request.choice, code: request.code }
      : { step: 'choosing', answers, offer, problem: this.refused.get(visitor)?.problem };
  }

  private find(id: string): [string, Request] {
    return [...this.waiting].find(([, request]) => request.id === id) ?? refuse('request-gone');
  }

  private seatOf(visitor: string) {
    return this.host.seats.all().find((seat) => seat.visitor === visitor);
  }

  private isPresent(visitor: string): boolean {
    return [...this.visits].some((visit) => visit.visitor === visitor);
  }
}
