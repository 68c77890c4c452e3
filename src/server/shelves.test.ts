import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { filesOf } from '../testing/backups.js';
import { ATTACK, serveHere, skirmish } from '../testing/server.js';

const SHEET = { ruleset: '12plus', combatant: { name: "Dragón'); DROP TABLE documents; --" } };

test.each(['encounters', 'library'])('%s keep drafts, and deleting one can be undone', async (name) => {
  const master = await serveHere();
  const { id } = await master.ok(`POST /api/${name}`, SHEET);
  const edited = { ...SHEET, notes: '🐉' };
  await master.ok(`PUT /api/${name}/${id}`, edited);
  await master.ok(`DELETE /api/${name}/${id}`);
  expect(await master.ok(`GET /api/${name}`)).toEqual([]);
  expect((await master.call(`PUT /api/${name}/${id}`, SHEET)).status).toBe(404);
  await master.ok(`POST /api/${name}/${id}/restore`);
  expect(await master.ok(`GET /api/${name}/${id}`)).toMatchObject({ id, data: edited });
  expect((await master.call(`POST /api/${name}`, { ...SHEET, ruleset: 'chess' })).codes).toEqual([
    'unknown-ruleset',
  ]);
});

test('a write from a stale copy is kept beside the newer one, and a repeated write is not', async () => {
  const master = await serveHere();
  const { id } = await master.ok('POST /api/library', SHEET);
  const { updatedAt } = await master.ok(`GET /api/library/${id}`);
  const put = (notes) => master.ok(`PUT /api/library/${id}?since=${updatedAt}`, { ...SHEET, notes });
  expect((await put('first')).id).toBe(id);
  expect((await put('first')).id).toBe(id);
  expect((await put('second')).id).not.toBe(id);
  const kept = await master.ok('GET /api/library');
  expect(kept.map(({ data }) => data.notes).sort()).toEqual(['first', 'second']);
});

test('a deleted fight sends its tabs away, and comes back as it was', async () => {
  const master = await serveHere();
  const id = await master.start(skirmish());
  await master.answer(id, ATTACK);
  const [before, tab] = [await master.look(id), await master.connect(id)];
  await master.ok(`DELETE /api/fights/${id}`);
  expect(await tab.closed).toBe(4404);
  expect((await master.call(`GET /api/fights/${id}`)).status).toBe(404);
  await master.ok(`POST /api/fights/${id}/restore`);
  expect((await master.ok('GET /api/fights'))[0].damaged).toBeUndefined();
  expect(await master.look(id)).toEqual(before);
});

test('a save opens as another fight, and both are kept', async () => {
  const master = await serveHere();
  const id = await master.start(skirmish());
  await master.answer(id, ATTACK);
  const copy = await master.start(await master.ok(`GET /api/fights/${id}/save`));
  expect(await master.look(copy)).toEqual({ ...(await master.look(id)), id: copy });
  expect((await master.ok('GET /api/fights')).map((fight) => fight.id)).toEqual([copy, id]);
});

test('every example starts a fight, in either language', async () => {
  const master = await serveHere();
  const [spanish, english] = [
    await master.ok('GET /api/examples?lang=es'),
    await master.ok('GET /api/examples'),
  ];
  const nameIn = (examples) => examples.find(({ id }) => id === 'boarding').file.name;
  expect([nameIn(spanish), nameIn(english)]).toEqual(['Abordaje en la bodega', 'Boarders in the hold']);
  expect(spanish.find(({ id }) => id === 'duel')).toMatchObject({
    summary: expect.any(String),
    worked: true,
  });
  for (const { file } of [...spanish, ...english]) await master.start(file);
});

test('a backup has no token, and restoring it adds only what is missing', async () => {
  const [here, there] = [await serveHere(), await serveHere()];
  const id = await here.start(skirmish());
  const seat = await here.seat(id, 'ana');
  await here.answer(id, ATTACK);
  await here.ok('POST /api/library', SHEET);
  await here.ok('POST /api/encounters', skirmish());
  await there.ok('POST /api/encounters', skirmish({ hp: 3 }));
  const backup = await here.backup();
  expect(JSON.stringify(filesOf(backup))).not.toMatch(new RegExp(`${here.token}|${seat.token}`));

  const old = {
    asaltoBackup: 2,
    encounters: [],
    library: [SHEET],
    campaigns: [],
    fights: [{ asaltoSave: 1 }],
  };
  const broken = await there.call('POST /api/backup', old);
  expect(broken.json.problems).toMatchObject([{ code: 'save-damaged', path: ['fights', 0] }]);
  expect(await there.ok('GET /api/library')).toEqual([]);
  expect((await there.call('POST /api/backup', { asaltoBackup: 4 })).codes).toEqual(['format-too-new']);

  expect(await there.ok('POST /api/backup', backup)).toMatchObject({
    fights: 1,
    encounters: 1,
    library: 1,
    campaigns: 0,
    skipped: 0,
  });
  expect(await there.ok('POST /api/backup', backup)).toMatchObject({
    fights: 0,
    encounters: 0,
    library: 0,
    campaigns: 0,
    skipped: 3,
  });
  expect(await there.ok('GET /api/encounters')).toHaveLength(2);
  const [restored] = await there.ok('GET /api/fights');
  expect((await there.look(restored.id)).events).toEqual((await here.look(id)).events);
});

test('a backup of format 1 restores whole, and its fights play on', async () => {
  const master = await serveHere();
  const backup = readFileSync(new URL('../../fixtures/format-1/backup.json', import.meta.url), 'utf8');
  expect(await master.ok('POST /api/backup', backup)).toMatchObject({
    fights: 2,
    encounters: 1,
    library: 1,
    campaigns: 0,
    skipped: 0,
  });
  for (const { id } of await master.ok('GET /api/fights')) {
    const { decision, events } = await master.look(id);
    await master.command(id, { type: 'accept', decision: decision.id });
    expect((await master.look(id)).events.length).toBeGreaterThan(events.length);
  }
});

test('a restored fight is paused as it was, with its date and its open sheets', async () => {
  const [here, there] = [await serveHere(), await serveHere()];
  const id = await here.start(skirmish({ control: 'tactic' }));
  await here.command(id, { type: 'pause' });
  await here.command(id, { type: 'open-sheet', combatant: 'orc', open: true });
  await there.ok('POST /api/backup', await here.backup());
  const [[original], [restored]] = [await here.ok('GET /api/fights'), await there.ok('GET /api/fights')];
  expect(restored).toEqual(original);
  expect((await there.look(restored.id)).master).toMatchObject({ pause: 'asked', opened: ['orc'] });
});
