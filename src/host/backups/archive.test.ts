/** A backup as a file: whole, repacked, cut short and damaged. */
import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { filesOf } from '../../testing/backups.js';
import { standaloneTable } from '../../testing/editions.js';
import { hashOf, png } from '../../testing/pictures.js';
import { skirmish } from '../../testing/server.js';
import { newId } from '../ids.js';

/** It ends in the marks that a zip puts between its files. */
const FACE = Buffer.concat([
  png(300, 300, 0),
  Buffer.from('PK\x07\x08PK\x03\x04PK\x01\x02PK\x05\x06'.repeat(9)),
]);
const PICTURE = `pictures/${hashOf(FACE)}.png`;

async function backup() {
  const table = await standaloneTable(newId());
  await table.host.pictures.add(png(3, 3));
  const portrait = await table.host.pictures.add(FACE);
  await table.startFight({ body: skirmish({ portrait }) });
  // Half typed, and with a picture that was never here.
  await table.addDocument({ shelf: 'encounters', body: skirmish({ hp: 'a lot', portrait: '0'.repeat(64) }) });
  return table.takeBackup();
}

const repacked = (zip, rename, more = {}) =>
  zipSync({
    ...Object.fromEntries(
      Object.entries(unzipSync(zip))
        .map(([name, bytes]) => [rename(name), bytes])
        .reverse(),
    ),
    ...more,
  });

const withFile = (zip, path, text) => repacked(zip, String, { [`asalto-backup/${path}`]: strToU8(text) });

test.each([
  ['as it was written', (zip) => zip],
  ['with no folder', (zip) => repacked(zip, (name) => name.replace('asalto-backup/', ''))],
  [
    'with backslashes, in another folder',
    (zip) => repacked(zip, (name) => `Año/${name}`.replaceAll('/', '\\')),
  ],
  [
    "with macOS's own files",
    (zip) =>
      repacked(zip, String, {
        '__MACOSX/asalto-backup/._asalto-backup.json': strToU8('?'),
        'asalto-backup/fights/._a.json': strToU8('?'),
        'asalto-backup/.DS_Store': strToU8('?'),
      }),
  ],
])('a backup opens equal %s, with the pictures in use', async (_, pack) => {
  const [zip, table] = [await backup(), await standaloneTable(newId())];
  expect(await table.restoreBackup(pack(zip))).toMatchObject({ fights: 1, encounters: 1 });
  const files = filesOf(await table.takeBackup());
  expect(files).toEqual(filesOf(zip));
  expect(Object.keys(files).filter((path) => path.startsWith('pictures'))).toEqual([PICTURE]);
  expect(FACE.equals(files[PICTURE])).toBe(true);
});

const flipped = (zip, at) => Buffer.from(zip).fill(zip[at] ^ 1, at, at + 1);
const OLD = readFileSync('fixtures/release-2/backup.json');

test.each([
  ['cut in a picture', (zip) => zip.subarray(0, zip.length / 2), 'backup-incomplete'],
  ['short of its last bytes', (zip) => zip.subarray(0, -10), 'backup-incomplete'],
  ['of four bytes', (zip) => zip.subarray(0, 4), 'backup-incomplete'],
  ['with a bit changed in a picture', (zip) => flipped(zip, zip.length >> 1), 'backup-part-damaged'],
  ['with a bit changed in an encounter', (zip) => flipped(zip, 120), 'backup-part-damaged'],
  [
    'with a fight that is none',
    (zip) => withFile(zip, 'fights/a.json', '{"ancestry":{}}'),
    'backup-part-damaged',
  ],
  [
    'with another picture',
    (zip) => withFile(zip, `pictures/${'1'.repeat(64)}.png`, '?'),
    'carried-picture-damaged',
  ],
  [
    'from a later Asalto',
    (zip) => withFile(zip, 'asalto-backup.json', '{"asaltoBackup":4}'),
    'format-too-new',
  ],
  ['with another inside', (zip) => withFile(zip, 'old/asalto-backup.json', '{}'), 'several-backups'],
  ['unpacked', (zip) => unzipSync(zip)['asalto-backup/asalto-backup.json'], 'backup-unpacked'],
  ['that is some other zip', () => zipSync({ 'a.txt': strToU8('a') }), 'not-a-backup'],
  ['that is empty', () => '', 'not-a-backup'],
  ['of format 2, cut in a picture', () => OLD.subarray(0, -20), 'backup-incomplete'],
  ['of format 2, cut after a picture', () => OLD.subarray(0, OLD.lastIndexOf('"') + 1), 'backup-incomplete'],
])('a backup %s is refused, and nothing is restored', async (_, damage, code) => {
  const table = await standaloneTable(newId());
  const empty = filesOf(await table.takeBackup());
  await expect(table.restoreBackup(damage(await backup()))).rejects.toMatchObject({ problems: [{ code }] });
  expect(filesOf(await table.takeBackup())).toEqual(empty);
  expect(await table.listPictureSizes(hashOf(FACE))).toEqual([]);
});

test.each([
  ['indented', JSON.stringify(JSON.parse(String(OLD)), null, 2)],
  ['as UTF-16', Buffer.from(`\uFEFF${OLD}`, 'utf16le')],
])('a backup of format 2 opens %s, with its pictures', async (_, file) => {
  const [table, { fights, pictures }] = [await standaloneTable(newId()), JSON.parse(String(OLD))];
  expect((await table.restoreBackup(file)).fights).toBe(fights.length);
  for (const hash of Object.keys(pictures))
    expect(hashOf(await table.readPicture(hash, 'original'))).toBe(hash);
});
