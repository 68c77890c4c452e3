/** A host with an open room on relays in memory, and the devices that reach it. */
import { EventEmitter, once } from 'node:events';
import { expect, onTestFinished, vi } from 'vitest';
import { Host } from '../../host/host.js';
import { operationsOf } from '../../host/operations.js';
import { readLink } from '../../host/room/links.js';
import { dialSeat, joinTable } from '../../host/room/phone.js';
import { openData } from '../../server/storage/open-data.js';
import { socketCarrier } from '../../web/editions/served/socket-carrier.js';
import { follow, until } from '../channel-contract.js';
import { temporaryFolder } from '../folder.js';
import { PageSocket, skirmish, TestDevice } from '../server.js';
import { memoryRelays } from './memory-relays.js';

export const RELAYS = ['ws://127.0.0.1:1/mqtt', 'ws://127.0.0.1:2/mqtt'];
export const SITE = 'http://127.0.0.1:3/';

export const linkIn = (address) => readLink(new URL(address).hash);

export function dialerOn(relays, address, seen = {}) {
  const dialer = dialSeat(linkIn(address), relays.openCarrier, {
    reach: (reach) => Object.assign(seen, { reach }),
    moved: (link) => Object.assign(seen, { link }),
  });
  onTestFinished(() => dialer.close());
  return dialer;
}

/** The carrier of a page that came from that server. */
export function carrierTo({ origin }) {
  vi.stubGlobal('location', new URL(origin));
  vi.stubGlobal('WebSocket', PageSocket);
  onTestFinished(() => void vi.unstubAllGlobals());
  return { openCarrier: socketCarrier };
}

/** The ways for a seat's `TestClient` to connect, so that a test of secrets can run over each. */
export const CHANNELS = {
  socket: (_, seat) => seat.connect('current'),
  async sealed(master, seat) {
    await master.ok('PUT /api/room', { open: true, isLocal: true });
    const socket = new EventEmitter();
    const { send, close } = dialerOn(carrierTo(master), `${master.origin}/#seat=${seat.token}`).connect({
      hear: (text) => socket.emit('message', text),
      closed: () => socket.emit('close'),
    });
    const device = new TestDevice(Object.assign(socket, { send, terminate: close }));
    await once(socket, 'message');
    return device;
  },
};

/** Its room is closed. `restart` gives it a new host on the same data. */
export async function hostWithRelays({ mischief, ...environment } = {}) {
  const relays = memoryRelays(mischief);
  const onFault = vi.fn();
  const data = await openData(temporaryFolder(), { onFault, addresses: () => [] });
  const room = {
    relays,
    host: data.host,
    stop: () => room.host.close(),
    async restart(given = {}) {
      room.stop();
      const { store, environment: usual } = data.host;
      const host = await Host.open(store, {
        ...usual,
        openCarrier: relays.openCarrier,
        site: SITE,
        ...given,
      });
      return Object.assign(room, { host, master: operationsOf(host) });
    },
    /** A seat's device, with its `reach`. */
    phone(address) {
      const seen = {};
      const dialer = dialerOn(relays, address, seen);
      return Object.assign(follow(dialer), { seen, dialer });
    },
    async seatedPhone(address) {
      const phone = room.phone(address);
      await until(() => expect(phone.view).toBeDefined());
      return phone;
    },
    /** A device with the table's link, once it has been answered. One given another's `memory` is that one reloaded. */
    async visit(address = room.host.room.view.links[0], memory = { text: '' }) {
      const visitor = { memory };
      const kept = { get: () => memory.text, set: (text) => Object.assign(memory, { text }) };
      const joining = joinTable(linkIn(address), relays.openCarrier, kept, {
        reach: (reach) => Object.assign(visitor, { reach }),
        standing: (standing) => Object.assign(visitor, { standing }),
      });
      onTestFinished(joining.close);
      await until(() => expect(visitor.standing).toBeDefined());
      return Object.assign(visitor, joining, {
        async askFor(...names) {
          const { characters } = visitor.standing.offer;
          const before = visitor.standing;
          joining.ask({
            characters: names.map((name) => characters.find((one) => one.name === name).id),
            leaves: visitor.leaves,
          });
          await until(() => expect(visitor.standing).not.toBe(before));
          return room.host.room.view.requests.find(({ code }) => code === visitor.standing.code)?.id;
        },
      });
    },
    /** From the table's link to a seat. */
    async join(...names) {
      const visitor = await room.visit();
      return room.master.letIn({ request: await visitor.askFor(...names) });
    },
  };
  onTestFinished(() => {
    room.stop();
    data.close();
    expect(onFault.mock.calls).toEqual([]);
  });
  return room.restart(environment);
}

/** With one fight, to which the table's link leads. */
export async function openRoom(encounter = skirmish({ name: 'Ana' }), options = {}) {
  const room = await hostWithRelays(options);
  const { id } = await room.master.startFight({ body: encounter });
  await room.master.changeRoom({ body: { open: true, relays: RELAYS, fight: id } });
  return Object.assign(room, {
    id,
    seat: (...combatants) => room.master.addSeat({ id, body: { combatants } }),
    command: (body) => room.master.command({ id, body }),
  });
}
