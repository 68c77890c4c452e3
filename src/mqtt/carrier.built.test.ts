/** `npm run test:mosquitto` runs these against mosquitto too. */
import { randomBytes } from 'node:crypto';
import { expect, onTestFinished, test } from 'vitest';
import { MOST_CARRIED_BYTES } from '../host/room/carrier.js';
import { until } from '../testing/channel-contract.js';
import { carrierOn } from '../testing/room/carriers.js';
import { startRelay } from '../testing/room/relays.js';

async function relay(options?) {
  const started = await startRelay(options);
  onTestFinished(() => started.close());
  return started;
}

test('a message comes once by each relay, to those who subscribe', async () => {
  const addresses = (await Promise.all([relay(), relay()])).map(({ address }) => address);
  const [ana, bea] = [carrierOn(addresses, 'asalto/a'), carrierOn(addresses, 'asalto/b')];
  await Promise.all([ana.becomes('up', 'up'), bea.becomes('up', 'up')]);
  ana.say('asalto/b', 'hola');
  await until(() => expect(bea.texts()).toEqual(['hola', 'hola']));
  bea.say('asalto/c', 'unheard');
  bea.say('asalto/b', 'own');
  await until(() => expect(bea.texts()).toEqual(['hola', 'hola', 'own', 'own']));
  expect(ana.texts()).toEqual([]);
});

test('one relay is enough, and one that returns is subscribed to again but given nothing stale', async () => {
  const [first, second] = await Promise.all([relay(), relay()]);
  const both = carrierOn([first.address, second.address], 'asalto/a');
  await both.becomes('up', 'up');
  await first.kill();
  await both.becomes('down', 'up');
  both.say('asalto/a', 'meanwhile');
  await until(() => expect(both.texts()).toEqual(['meanwhile']));
  await Promise.all([first.restart(), second.kill()]);
  await both.becomes('up', 'down');
  both.say('asalto/a', 'again');
  await until(() => expect(both.texts()).toEqual(['meanwhile', 'again']));
  expect(both.comings).toBe(3);
});

test('a burst of the largest messages arrives whole, though its sender closes at once', async () => {
  const { address } = await relay();
  const [sender, reader] = [carrierOn([address]), carrierOn([address], 'asalto/a')];
  await Promise.all([sender.becomes('up'), reader.becomes('up')]);
  const pieces = [1, 2, 3].map(() => randomBytes(MOST_CARRIED_BYTES));
  for (const piece of pieces) sender.carrier.publish('asalto/a', new Uint8Array(piece));
  sender.carrier.close();
  await until(() => expect(reader.heard).toHaveLength(3));
  expect(Buffer.concat(reader.heard).equals(Buffer.concat(pieces))).toBe(true);
});

test("the tests' unreliable relay drops, repeats and reorders", async () => {
  const { address, seen } = await relay({ mischief: { drop: 0.2, repeat: 0.2, delayMs: 30 } });
  const end = carrierOn([address], 'asalto/a');
  await end.becomes('up');
  const sent = Array.from({ length: 50 }, (_, index) => `${100 + index}`);
  for (const text of sent) end.say('asalto/a', text);
  await until(() => {
    expect(seen.map(({ bytes }) => String(bytes))).toEqual(sent);
    expect(new Set(end.texts()).size).toBeLessThan(end.texts().length);
    expect(end.texts()).not.toEqual(end.texts().toSorted());
  });
  expect(new Set(end.texts()).size).toBeLessThan(50);
});
