/** The sealed channel over real MQTT. `npm run test:mosquitto` runs it against mosquitto too. */
import { afterAll, beforeAll } from 'vitest';
import { testChannel } from '../testing/channel-contract.js';
import { startRelay } from '../testing/room/relays.js';
import { dialerOn } from '../testing/room/rooms.js';
import { openCarrier } from './index.js';

const relay = {};
beforeAll(async () => void Object.assign(relay, await startRelay()));
afterAll(() => relay.close());

testChannel(async ({ host }) => {
  Object.assign(host.environment, { openCarrier, relays: [relay.address], site: relay.site });
  await host.room.resume();
  return ({ link }) => dialerOn({ openCarrier }, link);
});
