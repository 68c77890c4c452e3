import { describe } from 'vitest';
import { testChannel } from '../../../testing/channel-contract.js';
import { memoryRelays } from '../../../testing/room/memory-relays.js';
import { dialerOn, RELAYS, SITE } from '../../../testing/room/rooms.js';

describe.each([
  ['behave', {}],
  ['drop, repeat and reorder', { drop: 0.1, repeat: 0.3, delayMs: 8 }],
])('through two relays that %s', (_, mischief) => {
  testChannel(async ({ host }) => {
    const relays = memoryRelays(mischief);
    Object.assign(host.environment, { openCarrier: relays.openCarrier, relays: RELAYS, site: SITE });
    await host.room.resume();
    return ({ link }) => dialerOn(relays, link);
  });
});
