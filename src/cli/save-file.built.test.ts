import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { lock } from 'proper-lockfile';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openSave, saveText } from '../formats/saves/save.js';
import { fightFrom } from '../host/fights/tables.js';
import { temporaryFolder } from '../testing/folder.js';
import { skirmish } from '../testing/server.js';
import { testFightWriter } from '../testing/store-contract.js';
import { SaveFile } from './save-file.js';

const MAIN = resolve('dist/cli/main.js');

function savedSkirmish() {
  const file = join(temporaryFolder(), 'fight.json');
  writeFileSync(file, saveText(fightFrom(skirmish())));
  return file;
}

testFightWriter(
  () => new SaveFile(join(temporaryFolder(), 'fight.json')),
  ({ path }) => JSON.parse(readFileSync(path, 'utf8')),
);

test('a missing folder is refused with no wait', async () => {
  // With the clock stopped, a retry would never come.
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const file = new SaveFile(join(temporaryFolder(), 'missing', 'fight.json'));
  await expect(file.writeFight({ save: {} })).rejects.toMatchObject({
    problems: [{ code: 'file-unwritable', params: { reason: 'ENOENT' } }],
  });
});

test('a write waits for whoever holds the file', async () => {
  const path = join(temporaryFolder(), 'fight.json');
  setTimeout(await lock(path, { realpath: false }), 150);
  await new SaveFile(path).writeFight({ save: {} });
  expect(readFileSync(path, 'utf8')).toBe('{}\n');
});

test('of several commands at once on one save, each is applied or refused', async () => {
  const file = savedSkirmish();
  const amounts = [1, 2, 4, 8];
  const statuses = await Promise.all(
    amounts.map(async (amount) => {
      const child = spawn(process.execPath, [MAIN, 'post', 'rule', file, 'damage', 'orc', `${amount}`], {
        stdio: 'ignore',
      });
      return (await once(child, 'close'))[0];
    }),
  );
  for (const status of statuses) expect(status).toBeOneOf([0, 2]);
  const applied = amounts.filter((_, at) => statuses[at] === 0).reduce((sum, amount) => sum + amount);
  expect(openSave(readFileSync(file, 'utf8')).state.combatants[1].hp).toBe(500 - applied);
});

test('a log that could not be written out is not marked as posted', () => {
  const file = savedSkirmish();
  const before = readFileSync(file, 'utf8');
  const unwritable = openSync(file, 'r');
  const { status, stderr } = spawnSync(process.execPath, [MAIN, 'log', file, '--new', '--lang', 'en'], {
    stdio: ['ignore', unwritable, 'pipe'],
  });
  closeSync(unwritable);
  expect([status, String(stderr)]).toEqual([2, expect.stringMatching(/^The output could not be written/)]);
  expect(readFileSync(file, 'utf8')).toBe(before);
});
