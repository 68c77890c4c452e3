import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { busHost } from '../../../host/session/channels/bus-host.js';
import { follow, testChannel, until } from '../../../testing/channel-contract.js';
import { windowBus, windowDialer } from './windows.js';

const origin = 'http://127.0.0.1';
afterAll(() => vi.unstubAllGlobals());

/** Both windows in one, with Node's BroadcastChannel, and a MessageChannel for `postMessage`. */
function stubWindows(hasOpener) {
  const events = new EventTarget();
  const { port1, port2 } = new MessageChannel();
  const source = { postMessage: (data) => port1.postMessage(data) };
  port2.onmessage = ({ data }) =>
    events.dispatchEvent(Object.assign(new Event('message'), { data, origin, source }));
  onTestFinished(() => port1.close());
  vi.stubGlobal('location', new URL(origin));
  vi.stubGlobal('window', { opener: hasOpener ? source : null });
  vi.stubGlobal('addEventListener', events.addEventListener.bind(events));
  vi.stubGlobal('removeEventListener', events.removeEventListener.bind(events));
}

describe.each([false, true])('between windows (with an opener too: %s)', (hasOpener) => {
  testChannel(({ host }) => {
    stubWindows(hasOpener);
    const { leave } = windowBus(busHost(host));
    onTestFinished(() => {
      host.sessions.close();
      leave();
    });
    return ({ token }) => windowDialer(token);
  });
});

test("a window that finds no game master's says so", async () => {
  stubWindows(false);
  const screen = follow({ ...windowDialer('token'), pings: { ms: 5, missed: 3, missedAtFirst: 3 } });
  await until(() => expect(screen.refusal).toBe('no-master-window'));
});
