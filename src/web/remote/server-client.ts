import { InputError, problem } from '../../engine/problem.js';
import type { OwnSheets } from '../../table/campaigns/types.js';
import type { Client, Operations } from '../../table/client.js';
import { OPERATIONS, ROUTES, type Route } from '../../table/routes.js';
import { followOverSocket } from './fight-socket.js';
import { serverPictures } from './server-pictures.js';

type Input = Readonly<Record<string, unknown>>;

export async function request<Answer>(
  token: string,
  { method, path }: Route,
  { body, ...texts }: Input = {},
): Promise<Answer> {
  const filled = path.replace(/:(\w+)/g, (_, name) => encodeURIComponent(String(texts[name])));
  const address = new URL(`api${filled}`, location.href);
  for (const [name, value] of Object.entries(texts))
    if (value !== undefined && !path.includes(`:${name}`)) address.searchParams.set(name, String(value));
  const { ok, answer } = await fetch(address.href, {
    method,
    headers: {
      authorization: `Bearer ${token}`,
      ...(body !== undefined && { 'content-type': 'application/json' }),
    },
    body: JSON.stringify(body),
  })
    .then(async (response) => ({ ok: response.ok, answer: await response.json() }))
    .catch(() => ({ ok: false, answer: undefined }));
  if (!ok) throw new InputError(answer?.problems ?? [problem('server-unreachable')]);
  return answer;
}

/** The client of a table that runs in a server, for the game master whose token this gives. */
export function serverClient(token: () => string): Client {
  // The server answers each route with its operation's result, which is what vouches for these types.
  const operations: Operations = Object.create(null);
  for (const name of OPERATIONS)
    Object.assign(operations, { [name]: (input?: Input) => request(token(), ROUTES[name], input) });
  return {
    ...operations,
    ...serverPictures(token),
    readOwnSheets: (seatToken) =>
      request(seatToken, { method: 'GET', path: '/sheets' }) as Promise<OwnSheets>,
    follow: (followed, listener) =>
      'fight' in followed
        ? followOverSocket(token(), followed.fight, listener)
        : followOverSocket(followed.seatToken, 'current', listener),
  };
}
