import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { skirmish, TestClient } from './testing/server.js';

test('`npm run dev` serves the source and a guarded table, and leaves nothing behind', async () => {
  const child = spawn(process.execPath, ['scripts/dev.mjs']);
  const errors = text(child.stderr);
  onTestFinished(() => void child.kill());
  const exited = once(child, 'close');
  const [output] = await Promise.race([once(child.stdout, 'data'), errors.then((said) => [said])]);
  expect(String(output)).toContain('#token=');
  const [, link, folder] = /(http:\/\/127\.0\.0\.1:\S+).*its data: ([^\n]+)/s.exec(output);
  const master = TestClient.at(link);

  expect(String((await master.call('GET /')).bytes)).toContain('/@vite/client');
  const fight = await master.start(skirmish());
  expect((await master.connect(fight, { origin: master.origin })).view.id).toBe(fight);
  const foreign = { origin: 'http://localhost:1' };
  expect((await master.call('GET /api/fights', undefined, foreign)).codes).toEqual(['foreign-origin']);
  await expect(master.connect(fight, foreign)).rejects.toThrow('403');

  expect(existsSync(folder)).toBe(true);
  child.kill('SIGINT');
  // On Windows this signal kills outright, which Ctrl+C does not.
  if (process.platform !== 'win32') expect([await exited, existsSync(folder)]).toEqual([[0, null], false]);
});
