import { unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { hashOf, png } from '../../testing/pictures.js';
import { serveHere, skirmish } from '../../testing/server.js';

const GROUND = png(40, 20);

const send = ({ origin, token }, method, path, body) =>
  fetch(`${origin}/api/pictures${path}`, { method, body, headers: { authorization: `Bearer ${token}` } });

test('under fog a seat gets only the tiles at ground that it has seen, and none until they are cut', async () => {
  const master = await serveHere();
  await send(master, 'POST', '', GROUND);
  // 14 by 7 tiles. Those of the first 4 columns come within half a metre of the ground west of the wall.
  const walls = [
    [
      [5, 0],
      [5, 10],
    ],
  ];
  const fight = await master.start({
    ...skirmish({ at: [1, 1] }, { at: [9, 9] }),
    map: { size: [20, 10], image: hashOf(GROUND), walls, fog: true },
  });
  const seat = await master.seat(fight, 'ana');
  const view = await seat.ok('GET /api/fights/current');
  expect(view.fog.tiles).toBe('0-3,14-17,28-31,42-45,56-59,70-73,84-87');
  expect(JSON.stringify(view)).not.toContain(hashOf(GROUND));
  const tiles = (list) => seat.call(`GET /api/pictures/map?size=${list}`);
  expect((await tiles('tiles:0-3')).status).toBe(404);
  const all = Object.fromEntries(Array.from({ length: 98 }, (_, tile) => [tile, Uint8Array.of(tile)]));
  await send(master, 'PUT', `/${hashOf(GROUND)}/sizes/tiles:14x7`, zipSync(all));
  expect(unzipSync((await tiles('tiles:3,14')).bytes)).toEqual({ 3: all[3], 14: all[14] });
  const refused = [
    ...['tiles:3-4', 'tiles:0-99999999999', 'original'].map(tiles),
    ...['token', 'phone', 'original', 'tiles:14x7'].map((size) =>
      seat.call(`GET /api/pictures/${hashOf(GROUND)}?size=${size}`),
    ),
  ];
  for (const answer of await Promise.all(refused)) expect(answer.status).toBe(403);
  expect(await master.ok(`GET /api/pictures/${hashOf(GROUND)}/sizes`)).toEqual(['original']);
});
