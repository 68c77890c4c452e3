import { startRelay } from '../../src/testing/room/relays.js';
import { test as base } from './index.js';

export { startRelay };

/** A test that takes `relay` has one of its own. Put `@relay` in its title, and `npm run test:mosquitto` runs it too. */
export const test = base.extend({
  mischief: [undefined, { option: true }],
  relay: async ({ mischief }, use) => {
    const relay = await startRelay({ mischief });
    await use(relay);
    await relay.close();
  },
});
