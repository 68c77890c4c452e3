import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { joinTable } from '../../host/room/phone.js';
import { openCarrier } from '../../mqtt/index.js';
import { until } from '../../testing/channel-contract.js';
import { commandLine } from '../../testing/command-line.js';
import { temporaryFolder } from '../../testing/folder.js';
import { startRelay } from '../../testing/room/relays.js';
import { linkIn } from '../../testing/room/rooms.js';

async function serve(...flags) {
  const args = ['serve', '--no-open', '--port', '0', '--data', temporaryFolder(), '--lang', 'en', ...flags];
  const child = spawn(process.execPath, ['dist/cli/main.js', ...args]);
  onTestFinished(async () => void (child.kill('SIGKILL') && (await once(child, 'exit'))));
  return String((await once(child.stdout, 'data'))[0]);
}

test("--relay opens the room on the file's fight, and prints a link to the relay's own page", async () => {
  const [first, second] = await Promise.all([startRelay(), startRelay()]);
  onTestFinished(() => Promise.all([first.close(), second.close()]));
  const [address] = /\S+#join=\S+/.exec(
    await serve('duel', '--relay', first.site, '--relay', second.address),
  );
  expect(address.split('#')[0]).toBe(first.site);
  expect(linkIn(address).relays).toEqual([first.address, second.address]);

  await first.kill();
  const standings = [];
  const listener = { reach() {}, standing: (standing) => standings.push(standing) };
  onTestFinished(joinTable(linkIn(address), openCarrier, { get: () => '', set() {} }, listener).close);
  await until(() => expect(standings[0].offer.characters.map(({ name }) => name)).toEqual(['One']));
});

test('with no page for the phones it says what to add, and a wrong address names its flag', async () => {
  const relay = await startRelay();
  onTestFinished(() => relay.close());
  const printed = await serve('--relay', relay.address);
  expect(printed).toContain('Add --site');
  expect(printed).not.toContain('#join');
  const { refused } = commandLine();
  expect(refused('serve --no-open --data d --relay mqtt://127.0.0.1')).toMatch(
    /^--relay: Write the relay's WebSocket/,
  );
  expect(refused('serve --no-open --data d --site nowhere')).toMatch(
    /^--site: Write the page's whole address/,
  );
});
