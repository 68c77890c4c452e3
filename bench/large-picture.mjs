// A fight with a picture near the limit, for the stalls that it could cause.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { ENCOUNTER } from './server.mjs';

export const MEGABYTES = 80;
export const PHONES = 6;

/** The table reads only a picture's header, so noise stands for the rest of an 8,000 by 8,000 PNG. */
function largePicture(megabytes) {
  const header = Buffer.from('89504e470d0a1a0a0000000d4948445200001f4000001f400802000000', 'hex');
  return Buffer.concat([header, randomBytes(megabytes * 1e6)]);
}

export async function fightWithLargePicture(server, megabytes = MEGABYTES) {
  const headers = { authorization: `Bearer ${server.token}` };
  const stored = await fetch(`${server.origin}/api/pictures`, {
    method: 'POST',
    headers,
    body: largePicture(megabytes),
  });
  const { hash } = await stored.json();
  const combatants = ENCOUNTER.combatants.map((one, index) => ({ ...one, count: 1, at: [1 + index, 1] }));
  const { id } = await server.post('fights', {
    ...ENCOUNTER,
    map: { size: [20, 20], image: hash },
    combatants,
  });
  const { token, link } = await server.post(`fights/${id}/seats`, { combatants: ['hero'] });
  return { id, hash, token, link };
}

/** The save and every phone's picture, in another thread: taking them in would delay the one that times the wait. */
export async function downloadApart({ origin, token: master }, { id, hash, token }) {
  const phones = Array.from({ length: PHONES }, () => [`${origin}/api/pictures/${hash}?size=phone`, token]);
  const downloads = [[`${origin}/api/fights/${id}/save`, master], ...phones];
  const [bytes] = await once(new Worker(new URL(import.meta.url), { workerData: downloads }), 'message');
  return bytes;
}

if (!isMainThread) {
  let bytes = 0;
  await Promise.all(
    workerData.map(async ([address, token]) => {
      const headers = { authorization: `Bearer ${token}`, 'accept-encoding': 'identity' };
      for await (const chunk of (await fetch(address, { headers })).body) bytes += chunk.length;
    }),
  );
  parentPort.postMessage(bytes);
}
