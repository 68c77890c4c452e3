import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { fightFrom } from '../../host/fights/tables.js';
import { indexOf } from '../../testing/backups.js';
import { temporaryFolder } from '../../testing/folder.js';
import { ATTACK, hurt, serveApart, serveHere, skirmish } from '../../testing/server.js';
import { DATABASE_FILE } from './data-folder.js';
import { openData } from './open-data.js';

/** A folder with a schema's fixture in it, changed by these statements. */
function storedFolder(sql = '', schema = 1) {
  const folder = temporaryFolder();
  const file = join(folder, DATABASE_FILE);
  copyFileSync(new URL(`../../../fixtures/database/schema-${schema}.db`, import.meta.url), file);
  const database = new Sqlite(file);
  database.exec(sql);
  database.close();
  return { folder, file };
}

test('after kill -9, the fight waits for the same roll, with its redo, seats and token', async () => {
  const folder = temporaryFolder();
  const first = await serveApart(folder);
  const id = await first.client.start(skirmish({ dice: 'real' }));
  const seat = await first.client.seat(id, 'ana');
  await seat.answer(id, ATTACK);
  await first.client.command(id, hurt('orc'));
  await first.client.command(id, { type: 'undo' });
  const before = [await first.client.look(id), await seat.look(id)];
  expect(before[0]).toMatchObject({ decision: { kind: 'roll', by: 'ana' }, master: { canRedo: true } });
  await first.stop('SIGKILL');
  const { client } = await serveApart(folder);
  expect(client.token).toBe(first.client.token);
  expect([await client.look(id), await client.as(seat.token).look(id)]).toEqual(before);
});

test('a full disk refuses the command and changes nothing, and play goes on once there is room', async () => {
  const { database, host, close } = await openData(temporaryFolder(), { onFault: vi.fn() });
  onTestFinished(close);
  const table = await host.tables.add(fightFrom(skirmish()));
  const update = vi.fn();
  await table.watch({ update });
  update.mockClear();
  const master = await host.join('master', table.id);
  const strike = () => master.command(hurt('orc'));
  // SQLite cannot tell this limit from a full disk.
  database.all('PRAGMA max_page_count = 1');
  const strikes = await Promise.allSettled(Array.from({ length: 100 }, strike));
  expect(strikes.at(-1).reason.message).toBe('data-unwritable');
  const stored = strikes.filter(({ status }) => status === 'fulfilled').length;
  expect(update).toHaveBeenCalledTimes(stored);
  expect(table.fight.state.combatants[1].hp).toBe(500 - stored);
  database.all('PRAGMA max_page_count = 100000');
  await strike();
  expect((await host.tables.read(table.id)).fight.state.combatants[1].hp).toBe(500 - stored - 1);
});

describe('serve stops with a clear message', () => {
  async function expectRefusal(message, folder, ...flags) {
    const { errors, exited } = await serveApart(folder, ...flags);
    expect(errors).toMatch(message);
    expect(errors).not.toMatch(/\n\s+at /);
    expect(await exited).toBe(2);
  }

  test('on a busy port', async () => {
    const { port } = new URL((await serveHere()).origin);
    await expectRefusal(`Port ${port} is busy`, temporaryFolder(), '--port', port);
  });

  test('on a folder that another server has, and points to that one', async () => {
    const folder = temporaryFolder();
    const { link, client } = await serveApart(folder, 'duel');
    await expectRefusal(link.split('&')[0], folder);
    await client.start(skirmish());
    expect(await client.ok('GET /api/fights')).toHaveLength(2);
  });

  test('on a folder that cannot be written', async () => {
    await expectRefusal('cannot be written', join(storedFolder().file, 'inside'));
  });

  test('on a public URL with a path', async () => {
    await expectRefusal('--public-url', temporaryFolder(), '--public-url', 'https://table.example/asalto');
  });

  test.each([
    ['is not a database', 'is damaged', '', (bytes) => bytes.fill('junk')],
    ['has a torn page', 'is damaged', '', (bytes) => bytes.fill(0xff, 4 * 4096, 7 * 4096)],
    ['is cut short', 'is damaged', '', (bytes) => bytes.subarray(0, 9000)],
    ["is another program's", 'is damaged', 'PRAGMA user_version = 0', (bytes) => bytes],
    ['is newer', 'newer Asalto', 'PRAGMA user_version = 99', (bytes) => bytes],
  ])('on a file that %s, and leaves it as it was', async (_, message, sql, spoil) => {
    const { folder, file } = storedFolder(sql);
    const bytes = spoil(readFileSync(file));
    writeFileSync(file, bytes);
    await expectRefusal(message, folder);
    expect(readFileSync(file).equals(bytes)).toBe(true);
  });
});

describe('a stored database', () => {
  test.each([1, 2])('of schema %i opens, and both its fights play on', async (schema) => {
    const master = await serveHere({ folder: storedFolder('', schema).folder });
    expect((await master.ok('GET /api/encounters')).at(-1).data.name).toBe('Abordaje en la bodega');
    expect(await master.ok('GET /api/library')).toMatchObject([{ data: { combatant: { name: 'Dragón' } } }]);
    const fights = (await master.ok('GET /api/fights')).slice(-2);
    expect(fights.map(({ ruleset }) => ruleset)).toEqual(['12plus', 'espacio-salvaje']);
    for (const { id } of fights) {
      const { decision, events } = await master.look(id);
      const [seat] = (await master.ok(`GET /api/fights/${id}/seats`)).seats;
      expect((await master.as(seat.token).look('current')).seat).toEqual(seat.combatants);
      await master.command(id, { type: 'accept', decision: decision.id });
      expect((await master.look(id)).events.length).toBeGreaterThan(events.length);
    }
  });

  const riders = "(SELECT id FROM fights WHERE ruleset = '12plus')";
  test.each([
    `UPDATE entries SET entry = '{"by":' WHERE position = 1 AND fight = ${riders}`,
    `DELETE FROM entries WHERE position = 1 AND fight = ${riders}`,
    // The top bit of a byte, flipped.
    `UPDATE entries SET entry = CAST(x'fb' AS TEXT) || substr(entry, 2) WHERE position = 1 AND fight = ${riders}`,
    `UPDATE starts SET start = replace(start, 'name', 'n' || CAST(x'e1' AS TEXT) || 'me') WHERE fight = ${riders}`,
    `UPDATE fights SET name = CAST(x'e1' AS TEXT), summary = CAST(x'fb' AS TEXT), progress = CAST(x'fb' AS TEXT) WHERE id = ${riders}`,
    `UPDATE starts SET start = '{}' WHERE fight = ${riders}`,
    `UPDATE fights SET summary = '', progress = '' WHERE id = ${riders}`,
  ])('with one damaged fight still has the other (%#)', async (sql) => {
    const master = await serveHere({ folder: storedFolder(sql).folder });
    const [damaged, sound] = await master.ok('GET /api/fights');
    expect((await master.call(`GET /api/fights/${damaged.id}`)).codes).toEqual(['fight-damaged']);
    expect((await master.look(sound.id)).decision).not.toBeNull();
    expect(await master.ok('GET /api/fights')).toEqual([{ ...damaged, damaged: true }, sound]);
    expect(indexOf(await master.backup())).toMatchObject({ fights: 1, damaged: [damaged.id] });
  });
});
