import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { commandLine } from '../../testing/command-line.js';
import { temporaryFolder } from '../../testing/folder.js';
import { hashOf, png, vtt } from '../../testing/pictures.js';
import { rule, serveApart, serveHere, skirmish } from '../../testing/server.js';

const [GROUND, FACE, SECRET, SMALL] = [png(40, 20), png(8, 8), png(9, 9), png(4, 2)];
const AMBUSH = {
  ...skirmish(
    { at: [1, 1], portrait: hashOf(FACE) },
    { at: [9, 9] },
    { id: 'spy', team: 'orcs', tactic: 'passive', at: [5, 5], hidden: true, portrait: hashOf(SECRET) },
  ),
  map: { size: [20, 10], image: hashOf(GROUND) },
};

const send = ({ origin, token }, method, path, body) =>
  fetch(`${origin}/api/pictures${path}`, {
    method,
    body,
    headers: { authorization: `Bearer ${token}` },
  }).then((answer) => answer.json());
const get = (client, picture, size = 'original') =>
  client.call(`GET /api/pictures/${hashOf(picture)}?size=${size}`);

async function ambush() {
  const master = await serveHere();
  for (const picture of [GROUND, FACE, SECRET, SMALL]) await send(master, 'POST', '', picture);
  return { master, fight: await master.start(AMBUSH) };
}

test('a picture is kept under its hash, and served in the next larger size that it has', async () => {
  const master = await serveHere();
  const hash = hashOf(GROUND);
  expect(await send(master, 'POST', '', GROUND)).toEqual({ hash });
  const standIn = await get(master, GROUND, 'phone');
  expect(standIn).toMatchObject({
    bytes: GROUND,
    headers: { 'content-type': 'image/png', 'cache-control': 'no-store' },
  });
  await send(master, 'PUT', `/${hash}/sizes/phone`, SMALL);
  await send(master, 'PUT', `/${hash}/sizes/original`, SMALL);
  const served = await Promise.all(
    ['token', 'phone', 'screen', 'original'].map((size) => get(master, GROUND, size)),
  );
  expect(served.map(({ bytes }) => bytes)).toEqual([SMALL, SMALL, GROUND, GROUND]);
});

test.each([
  ['<svg xmlns="http://www.w3.org/2000/svg"/>', 'picture-kind'],
  [png(16_385, 1), 'picture-too-wide'],
])('what is no raster picture within the limits is not kept (%#)', async (body, code) => {
  const master = await serveHere();
  expect((await send(master, 'POST', '', body)).problems).toMatchObject([{ code }]);
  expect((await get(master, body)).status).toBe(404);
});

test.each(['POST /api/pictures', 'PUT /api/pictures/any/sizes/phone'])(
  '%s of 101 MB is too large',
  async (route) => {
    const master = await serveHere();
    const answer = await master.call(route, '', { 'content-length': 101 * 1024 * 1024 });
    expect(answer).toMatchObject({ status: 413, codes: ['picture-too-large'] });
  },
);

test('a seat gets the map and the portraits of those it sees, and can add none', async () => {
  const { master, fight } = await ambush();
  const seat = await master.seat(fight, 'ana');
  const statuses = async (client) =>
    (await Promise.all([GROUND, FACE, SECRET, SMALL].map((each) => get(client, each)))).map(
      ({ status }) => status,
    );
  expect(await statuses(seat)).toEqual([200, 200, 403, 403]);
  expect(await statuses(master.as())).toEqual([401, 401, 401, 401]);
  expect((await send(seat, 'POST', '', png(5, 5))).problems).toMatchObject([{ code: 'not-allowed' }]);
  await master.command(fight, rule({ do: 'reveal', targets: ['spy'] }));
  expect(await statuses(seat)).toEqual([200, 200, 200, 403]);
});

test('a save carries the pictures in use, and a damaged one adds nothing', async () => {
  const { master, fight } = await ambush();
  const file = await master.ok(`GET /api/fights/${fight}/save`);
  expect(Object.keys(file.pictures).sort()).toEqual([GROUND, FACE, SECRET].map(hashOf).sort());
  const other = await serveHere();
  const damaged = { ...file, pictures: { ...file.pictures, [hashOf(SECRET)]: FACE.toString('base64') } };
  expect((await other.call('POST /api/fights', damaged)).codes).toEqual(['carried-picture-damaged']);
  expect([await other.ok('GET /api/fights'), (await get(other, GROUND)).status]).toEqual([[], 404]);
  await other.ok('POST /api/fights', file);
  expect((await get(other, GROUND)).bytes).toEqual(GROUND);
});

test('the terminal takes pictures from paths into an export past 2 MB, a save and the table', async () => {
  const large = png(1500, 1500, 0);
  const { run, write, read } = commandLine();
  write('hall.dd2vtt', vtt(large));
  write('ana.png', FACE);
  write(
    'hall.json',
    JSON.stringify({
      ...skirmish({ at: [1, 1], portrait: 'ana.png' }, { at: [9, 9] }),
      map: { file: 'hall.dd2vtt' },
    }),
  );
  run('export hall.json --out whole.yaml');
  run('post start whole.yaml hall.asalto.json');
  run('post answer hall.asalto.json pass');
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'save.json'), read('hall.asalto.json'));
  const { client } = await serveApart(folder, join(folder, 'save.json'));
  expect([hashOf((await get(client, large)).bytes), (await get(client, FACE)).bytes]).toEqual([
    hashOf(large),
    FACE,
  ]);
}, 60_000);
