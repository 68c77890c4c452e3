import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { serveHere, skirmish } from '../testing/server.js';

test("the manual's bot wins a fight against someone who only passes", async () => {
  const manual = readFileSync(new URL('../../docs/protocol.md', import.meta.url), 'utf8');
  const bot = /```js\n(.*?)```/s.exec(manual)[1];
  const master = await serveHere();
  const id = await master.start(skirmish({ dice: 'real' }, { tactic: 'passive', hp: 5 }));
  const { origin, token } = await master.seat(id, 'ana');
  const args = ['--input-type=module', '--eval', bot, 'bot.mjs', origin, token];
  expect(await promisify(execFile)(process.execPath, args)).toEqual({ stdout: 'crew\n', stderr: '' });
});
