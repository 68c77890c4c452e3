/** A stand-in for Discord's webhooks on this machine, which refuses what Discord's documentation does not allow. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';

export const TOKEN = `Zx9_${'k'.repeat(60)}-Qq7`;
export const WEBHOOK = `https://discord.com/api/webhooks/123456789012345678/${TOKEN}`;

const answer = (status, body, headers = {}) =>
  Response.json(body, { status, headers: { 'access-control-allow-origin': '*', ...headers } });

/** Who is notified: those whom the text mentions and `allowed_mentions` lets it. Without that key, all of them. */
function notified(content, { parse = [], users = [] } = { parse: ['everyone', 'users', 'roles'] }) {
  return [...content.matchAll(/(?<!\\)<@(&?)(\d+)>|@(everyone|here)/g)].flatMap(([, role, id, all]) => {
    const kind = all ? 'everyone' : role ? 'roles' : 'users';
    return parse.includes(kind) || (kind === 'users' && users.includes(id)) ? (all ?? id) : [];
  });
}

export async function startDiscord() {
  const discord = {
    /** What the channel shows. */
    messages: [],
    /** Every request, with its time. */
    calls: [],
    /** Breaches of the documentation, which no test should leave. */
    faults: [],
    tokens: [TOKEN],
    /** What the next requests meet: a status, `{ retryAfter }`, or `silence`, which posts and never answers. */
    mishaps: [],
  };
  let notBefore = 0;
  const breach = (status, message) => {
    discord.faults.push(message);
    return answer(status, { message, code: 50_035 });
  };

  async function execute(request) {
    const { pathname, searchParams } = new URL(request.url);
    discord.calls.push({ pathname, at: Date.now() });
    const [, token] = /^\/api\/v10\/webhooks\/\d+\/([\w-]+)$/.exec(pathname) ?? [];
    if (request.method !== 'POST' || !token) return breach(405, `${request.method} ${pathname}`);
    if (!discord.tokens.includes(token)) return answer(404, { message: 'Unknown Webhook', code: 10_015 });
    if (Date.now() < notBefore) return breach(429, 'Sent before retry_after');
    const mishap = discord.mishaps.shift();
    if (typeof mishap === 'number') return answer(mishap, {}, { location: '/elsewhere' });
    if (mishap?.retryAfter) {
      notBefore = Date.now() + 1000 * mishap.retryAfter;
      return answer(429, { retry_after: mishap.retryAfter, global: false });
    }
    const form = await request.formData();
    const { content, allowed_mentions: allowed, attachments = [] } = JSON.parse(form.get('payload_json'));
    const files = attachments.map(({ id }) => form.get(`files[${id}]`));
    if (!content || content.length > 2000) return breach(400, 'Content must have 1 to 2000 characters');
    if (allowed?.parse?.includes('users') && allowed.users?.length)
      return breach(400, 'parse excludes users');
    if ([...form.keys()].length !== 1 + files.length || files.some((file) => !file?.size))
      return breach(400, 'Attachments must match the files');
    if (searchParams.get('wait') !== 'true') return breach(400, 'Without wait, a loss is not reported');
    discord.messages.push({
      content,
      allowed,
      notified: notified(content, allowed),
      thread: searchParams.get('thread_id'),
      files: await Promise.all(files.map(async (file) => Buffer.from(await file.arrayBuffer()))),
    });
    return mishap === 'silence' ? new Promise(() => {}) : answer(200, { id: `${discord.messages.length}` });
  }

  const server = createServer(getRequestListener(execute, { overrideGlobalObjects: false })).listen(
    0,
    '127.0.0.1',
  );
  await once(server, 'listening');
  return Object.assign(discord, {
    /** For a host's `Environment`. Whatever it is given, it dials only the stand-in. */
    fetch(address, request) {
      const { origin, pathname, search } = new URL(address);
      if (origin !== 'https://discord.com') discord.faults.push(`Dialled ${origin}`);
      return fetch(`http://127.0.0.1:${server.address().port}${pathname}${search}`, request);
    },
    close: () => server.close().closeAllConnections(),
  });
}
