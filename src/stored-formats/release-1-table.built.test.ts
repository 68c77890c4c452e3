import { expect, it } from 'vitest';
import { openFight } from '../index.js';
import { promisedPart, released } from '../testing/released.js';
import { serveApart, serveHere } from '../testing/server.js';

const release = released(1);
const kept = release.json('data.expected.json');

async function expectFight(master, id: string, save: string) {
  const fight = openFight(JSON.stringify(await master.ok(`GET /api/fights/${id}/save`)));
  const { decision, report, canRedo } = release.json(`saves/${save}.expected.json`);
  expect(promisedPart(fight.report())).toEqual(report);
  expect(fight).toMatchObject({ decision, canRedo });
}

it("the first release's data folder opens whole, with its links, and again after being played on", async () => {
  const folder = release.dataFolder();
  const first = await serveApart(folder);
  const master = first.client.as(kept.token);
  expect(await master.ok('GET /api/fights')).toMatchObject(kept.list);
  expect(await master.ok('GET /api/encounters')).toMatchObject(kept.encounters);
  expect(await master.ok('GET /api/library')).toMatchObject(kept.library);
  for (const { id, save, ...view } of kept.fights) {
    expect(await master.look(id)).toMatchObject(view);
    await expectFight(master, id, save);
  }
  for (const { token, fight, view } of kept.seats) {
    const seen = await master.as(token).look('current');
    expect(seen).toMatchObject({ id: fight, ...view });
    expect(Object.keys(seen.closed)).toEqual(Object.keys(view.closed));
  }

  const [{ token, fight }] = kept.seats;
  await master.as(token).answer('current', { do: 'parry' });
  await master.ok(`POST /api/encounters/${kept.deletedEncounter}/restore`);
  const { events } = await master.look(fight);
  expect(events).toContainEqual(expect.objectContaining({ type: 'parry', by: 'ana' }));
  await first.stop('SIGKILL');

  const { client } = await serveApart(folder);
  expect((await client.look(fight)).events).toEqual(events);
  expect((await client.as(token).look('current')).role).toBe('seat');
  expect((await client.ok(`GET /api/encounters/${kept.deletedEncounter}`)).data.name).toBe('Borrado');
});

it("the first release's backup restores whole, and only once", async () => {
  const client = await serveHere();
  const restore = (into) => into.ok('POST /api/backup', release.text('backup.json'));
  expect(await restore(client)).toMatchObject({ fights: 3, encounters: 3, library: 2, skipped: 0 });
  expect(await restore(client)).toMatchObject({ fights: 0, encounters: 0, library: 0, skipped: 8 });
  for (const shelf of ['encounters', 'library']) {
    const restored = (await client.ok(`GET /api/${shelf}`)).map(({ data }) => data);
    expect(restored).toEqual(expect.arrayContaining(kept[shelf].map(({ data }) => data)));
  }
  const ids = (await client.ok('GET /api/fights')).map(({ id }) => id);
  const views = await Promise.all(ids.map((id) => client.look(id)));
  for (const { save, decision } of kept.fights)
    await expectFight(client, views.find((view) => view.decision.kind === decision.kind).id, save);
});

it("the first release's backup adds nothing to the folder that it was taken from", async () => {
  const client = await serveHere({ folder: release.dataFolder() });
  expect(await client.ok('POST /api/backup', release.text('backup.json'))).toMatchObject({
    fights: 0,
    skipped: 8,
  });
});
