/** All that Asalto knows of Discord: which addresses are its webhooks, and how one is executed. */

import { type Data, isData } from '../../schema/data.js';
import { type Problem, problem, refuse } from '../../schema/problem.js';

export type Fetch = (address: string, request: RequestInit) => Promise<Response>;

/** Every webhook is called here, whichever of Discord's names it was copied with. Older versions count waits otherwise. */
export const WEBHOOKS = 'https://discord.com/api/v10/webhooks/';

const HOST = /^(?:(?:ptb|canary)\.)?discord(?:app)?\.com$/;
const PATH = /^\/api(?:\/v\d{1,2})?\/webhooks\/(\d{17,20}\/[\w-]{20,200})\/?$/;
const SNOWFLAKE = /^\d{17,20}$/;
/** So that a link in a name or a narration is not unfolded. */
const SUPPRESS_EMBEDS = 1 << 2;
const UNKNOWN_CHANNEL = 10_003;
const FORUM_NEEDS_THREAD = 220_001;
const TIMEOUT_MS = 30_000;
const LONGEST_WAIT_SECONDS = 24 * 60 * 60;

/** The address to call. A refusal never quotes what was typed, which may be a secret all the same. */
export function readWebhook(typed: unknown): string {
  const wrong = () => refuse('not-a-webhook', {}, ['webhook']);
  const url = typeof typed === 'string' && URL.canParse(typed.trim()) ? new URL(typed.trim()) : wrong();
  const isDiscord = url.protocol === 'https:' && HOST.test(url.host) && !url.username && !url.password;
  const webhook = (isDiscord && PATH.exec(url.pathname)?.[1]) || wrong();
  const thread = url.searchParams.get('thread_id');
  if (thread !== null && !SNOWFLAKE.test(thread)) refuse('not-a-thread', {}, ['webhook']);
  return `${WEBHOOKS}${webhook}?wait=true${thread ? `&thread_id=${thread}` : ''}`;
}

/** Takes the id alone, or a mention as Discord spells it. Empty for nobody. */
export function readUser(typed = ''): string {
  const id = typed.trim().replace(/^<@!?(\d+)>$/, '$1');
  return id === '' || SNOWFLAKE.test(id) ? id : refuse('not-a-discord-user', {}, ['user']);
}

export interface Message {
  readonly content: string;
  /** The only users whom it may notify. */
  readonly users: readonly string[];
}

export type Delivery =
  /** `waitMs`: how long Discord asks to be left alone. */
  | { readonly result: 'posted' | 'limited'; readonly waitMs: number }
  | { readonly result: 'gone' }
  /** After `unsure` the message may have been posted, or not. */
  | { readonly result: 'refused' | 'unsure'; readonly problem: Problem };

function formOf({ content, users }: Message, jpeg?: Uint8Array<ArrayBuffer>): FormData {
  const form = new FormData();
  const filename = 'map.jpg';
  const attachments = jpeg ? [{ id: 0, filename }] : [];
  const payload = { content, allowed_mentions: { parse: [], users }, flags: SUPPRESS_EMBEDS, attachments };
  form.set('payload_json', JSON.stringify(payload));
  if (jpeg) form.set('files[0]', new Blob([jpeg], { type: 'image/jpeg' }), filename);
  return form;
}

const waitOf = (seconds: unknown) => 1000 * Math.min(Math.max(0, Number(seconds)) || 1, LONGEST_WAIT_SECONDS);

function deliveryOf({ ok, status, headers }: Response, { code, retry_after }: Data): Delivery {
  const isSpent = headers.get('x-ratelimit-remaining') === '0';
  if (ok) return { result: 'posted', waitMs: isSpent ? waitOf(headers.get('x-ratelimit-reset-after')) : 0 };
  if (status === 429) return { result: 'limited', waitMs: waitOf(retry_after ?? headers.get('retry-after')) };
  if (code === UNKNOWN_CHANNEL || code === FORUM_NEEDS_THREAD)
    return { result: 'refused', problem: problem('discord-needs-thread') };
  if (status === 401 || status === 404) return { result: 'gone' };
  if (status >= 500) return { result: 'unsure', problem: problem('discord-unreachable') };
  const reason = typeof code === 'number' ? `${status}, ${code}` : String(status);
  return { result: 'refused', problem: problem('discord-refused', { reason }) };
}

/** It never throws, since the error of a request may quote its address. */
export async function execute(
  fetch: Fetch,
  address: string,
  message: Message,
  jpeg?: Uint8Array<ArrayBuffer>,
): Promise<Delivery> {
  try {
    const response = await fetch(address, {
      method: 'POST',
      body: formOf(message, jpeg),
      redirect: 'error',
      credentials: 'omit',
      referrerPolicy: 'no-referrer',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const answer: unknown = await response.json().catch(() => ({}));
    return deliveryOf(response, isData(answer) ? answer : {});
  } catch {
    return { result: 'unsure', problem: problem('discord-unreachable') };
  }
}
