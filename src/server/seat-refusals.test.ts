import { expect, onTestFinished, test, vi } from 'vitest';
import { Host } from '../host/host.js';
import { InputError, problem } from '../schema/problem.js';
import { serveHere, skirmish } from '../testing/server.js';

const HANDSHAKE = { connection: 'Upgrade', upgrade: 'websocket' };

test('no route tells a seat or a screen of an error that is not on the allow-list', async () => {
  const master = await serveHere();
  const id = await master.start(skirmish());
  const viewers = [await master.seat(id, 'ana'), await master.seat(id)];
  const secret = problem('unknown-member', { id: 'spy', values: ['hive-queen'] }, ['spy']);
  onTestFinished(() => void vi.restoreAllMocks());
  for (const asked of ['campaignOf', 'picture', 'join'])
    vi.spyOn(Host.prototype, asked).mockRejectedValue(new InputError([secret, secret]));
  const requests = [
    ['GET /api/sheets'],
    [`GET /api/fights/${id}`],
    [`POST /api/fights/${id}/commands`, {}],
    [`GET /api/pictures/${'a'.repeat(64)}`],
  ];
  const answersTo = (client) =>
    Promise.all([
      ...requests.map((request) => client.call(...request)),
      client.call(`GET /api/fights/${id}/socket?token=${client.token}`, undefined, HANDSHAKE),
    ]);
  for (const viewer of viewers)
    for (const { codes, bytes } of await answersTo(viewer)) {
      expect(codes).toEqual(['withheld']);
      expect(String(bytes)).not.toMatch(/spy|hive/);
    }
  for (const { bytes } of await answersTo(master)) expect(String(bytes)).toContain('hive-queen');
});

async function linked() {
  const master = await serveHere();
  const ready = ['scout', 'traitor-captain', 'hive-queen'].map((id) => ({
    id,
    hp: 9,
    actions: 1,
    vac: 5,
    vdc: 5,
  }));
  const party = [{ id: 'ana', name: 'Ana', from: 'scout', team: 'crew' }];
  const file = { ruleset: 'espacio-salvaje', catalogue: { combatants: ready }, party };
  const at = `/api/campaigns/${(await master.ok('POST /api/campaigns', file)).id}`;
  const phone = master.as((await master.ok(`POST ${at}/party/ana/link`)).token);
  const change = (changes) => master.ok(`PUT ${at}`, { changes });
  return { master, at, ready, party, change, sheets: () => phone.call('GET /api/sheets') };
}

test('a member whose ready combatant is deleted is told that its sheet is unfinished, and no more', async () => {
  const { ready, change, sheets } = await linked();
  await change({ catalogue: { combatants: ready.slice(1) } });
  const { json, bytes } = await sheets();
  expect(json.problems).toMatchObject([{ code: 'unfinished-member', params: { name: 'Ana' } }]);
  expect(String(bytes)).not.toMatch(/traitor|hive|scout/);
});

test('the link of a deleted member or campaign says so, until it is brought back', async () => {
  const { master, at, party, change, sheets } = await linked();
  await change({ party: [] });
  expect(await sheets()).toMatchObject({ status: 404, codes: ['member-gone'] });
  await change({ party });
  expect((await sheets()).json.state.combatants).toMatchObject([{ id: 'ana' }]);
  await master.ok(`DELETE ${at}`);
  expect((await sheets()).codes).toEqual(['member-gone']);
});
