import type { Client, Operations } from '../../../host/client.js';
import { OPERATIONS, ROUTES, type Route } from '../../../host/routes.js';
import { Devices } from '../../../host/session/devices.js';
import { refuse } from '../../../schema/problem.js';
import { relayedSeats } from '../relayed-seats.js';
import { fetchApi } from './api-fetch.js';
import { serverPictures } from './server-pictures.js';
import { socketDialer } from './socket-dialer.js';

type Input = Readonly<Record<string, unknown>>;

export async function request<Answer>(
  token: string,
  { method, path }: Route,
  { body, ...texts }: Input = {},
): Promise<Answer> {
  const filled = path.replace(/:(\w+)/g, (_, name) => encodeURIComponent(String(texts[name])));
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(texts))
    if (value !== undefined && !path.includes(`:${name}`)) query.set(name, String(value));
  const response = await fetchApi(token, [filled, String(query)].filter(Boolean).join('?'), {
    method,
    headers: body === undefined ? {} : { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
  return response.json().catch(() => refuse('server-unreachable'));
}

/** The client of a table that runs in a server, for the game master whose token this gives. */
export function serverClient(token: () => string): Client {
  // The server answers each route with its operation's result, which is what vouches for these types.
  const operations: Operations = Object.create(null);
  for (const name of OPERATIONS)
    Object.assign(operations, { [name]: (input?: Input) => request(token(), ROUTES[name], input) });
  const devices = new Devices((followed) =>
    'fight' in followed
      ? { ...socketDialer(token(), followed.fight), isMaster: true }
      : (relayedSeats.get(followed.seatToken) ?? socketDialer(followed.seatToken, 'current')),
  );
  // A phone that has slept, or changed network, can hold a dead socket that looks open.
  const wake = () => document.visibilityState === 'visible' && devices.reconnect();
  document.addEventListener('visibilitychange', wake);
  addEventListener('online', wake);
  addEventListener('offline', wake);
  const pictures = serverPictures(token);
  return {
    ...operations,
    ...pictures,
    readPicture: async (hash, size, seatToken) =>
      seatToken && relayedSeats.has(seatToken)
        ? devices.ofSeat(seatToken).readPicture(hash, size)
        : pictures.readPicture(hash, size, seatToken),
    takeBackup: async () =>
      (await fetchApi(token(), '/backup')).blob().catch(() => refuse('server-unreachable')),
    restoreBackup: async (body, language) =>
      (await fetchApi(token(), `/backup?lang=${language}`, { method: 'POST', body })).json(),
    follow: devices.follow,
    tellCampaign: devices.tellCampaign,
    readStory: devices.readStory,
  };
}
