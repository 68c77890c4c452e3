// Sealed rooms, through `asalto relay` on loopback.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { readLink } from '../dist/host/room/links.js';
import { dialSeat } from '../dist/host/room/phone.js';
import { Device } from '../dist/host/session/device.js';
import { openCarrier } from '../dist/mqtt/index.js';
import { foggedFight } from './dungeon.mjs';
import { fightWithLargePicture } from './large-picture.mjs';
import { MAIN, ms, percentile, Server } from './support.mjs';

const PHONES = 6;
const [WARM_UP, TAPS, TAP_GAP_MS] = [10, 100, 60];
const PICTURE_MB = 4;
/** A tap every 3 s at each, which is faster than people play. */
const [TABLES, ROUNDS, ROUND_MS] = [200, 6, 3000];
/** Of the packets of a tap in a crowded fight. */
const SIZES = { tap: 338, view: 2000, ack: 210 };
/** At most, for a packet: MQTT's header and the WebSocket's. */
const HEADER_BYTES = 40;

const sheet = { from: 'spacer', hp: 100_000 };
const OPEN_FIGHT = {
  ruleset: 'espacio-salvaje',
  seed: 1,
  combatants: [
    ...Array.from({ length: PHONES }, (_, index) => ({
      ...sheet,
      id: `c${index}`,
      team: 'a',
      control: 'person',
    })),
    { ...sheet, count: 8, team: 'b' },
  ],
};

const kB = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

/** It tells what it has used when it ends. */
async function startRelay() {
  const report =
    'data:text/javascript,process.on("exit",()=>console.log(JSON.stringify(process.resourceUsage())))';
  const child = spawn(process.execPath, ['--import', report, MAIN, 'relay', '--port', '0'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [site] = /http:\S+/.exec(await once(child.stdout, 'data'));
  async function stop() {
    child.kill();
    return JSON.parse((await once(child.stdout, 'data'))[0]);
  }
  return { site, address: `${site.replace('http', 'ws')}/mqtt`, stop, kill: () => child.kill('SIGKILL') };
}

/** A seat's device with a connection of its own. `bytes` counts both ways. */
async function connectPhone(link) {
  const phone = { bytes: 0, onView() {} };
  const count = (topic, bytes) => (phone.bytes += HEADER_BYTES + topic.length + bytes.length);
  const counting = (relays, { hear, ...listener }) => {
    const carrier = openCarrier(relays, {
      ...listener,
      hear: (...message) => count(...message) && hear(...message),
    });
    const { publish } = carrier;
    return Object.assign(carrier, { publish: (...message) => count(...message) && publish(...message) });
  };
  const dialer = dialSeat(readLink(new URL(link).hash), counting, { reach() {}, moved() {} });
  phone.device = new Device(dialer, ({ type, view }) => {
    if (type !== 'view') throw new Error(`A phone was ${type}`);
    phone.view = view;
    phone.onView();
  });
  phone.nextView = () => new Promise((onView) => Object.assign(phone, { onView }));
  phone.close = () => {
    phone.device.stop();
    dialer.close();
  };
  await phone.nextView();
  return phone;
}

/** Shares out the people's side. */
async function seatPhones({ combatants }, addSeat) {
  const party = combatants.filter(({ team }) => team === 'a').map(({ id }) => id);
  const phones = [];
  for (let place = 0; place < PHONES; place++) {
    const { link } = await addSeat({ combatants: party.filter((_, index) => index % PHONES === place) });
    phones.push(connectPhone(link));
  }
  return Promise.all(phones);
}

/** From a tap to its view on every phone. With no order, it takes the first that is offered. */
async function tap(phones, order) {
  const { device, view } = phones.find(({ view }) => view.decision);
  order ??= view.options.find(({ refusal }) => !refusal).order;
  const views = Promise.all(phones.map((phone) => phone.nextView()));
  const start = performance.now();
  const sent = device.send({ type: 'answer', decision: view.decision.id, order });
  return (await Promise.all([views.then(() => performance.now() - start), sent]))[0];
}

const summary = (times) =>
  `median ${ms(percentile(times, 0.5))}, 95th percentile ${ms(percentile(times, 0.95))}`;

async function timeTaps(server, name, fight) {
  const { id } = await server.post('fights', fight);
  const master = await server.connect(id);
  const phones = await seatPhones(fight, (body) => server.post(`fights/${id}/seats`, body));
  const first = Math.max(...phones.map(({ bytes }) => bytes));
  const [times, sizes] = [[], []];
  for (let taps = -WARM_UP; taps < TAPS; taps++) {
    for (const phone of phones) phone.bytes = 0;
    // The tactic sees through the fog, so a player may be refused what it suggests.
    const tapped = tap(phones, master.view.suggestion).catch(() => tap(phones));
    const [time] = await Promise.all([tapped, master.next('view')]);
    await sleep(TAP_GAP_MS);
    if (taps < 0) continue;
    times.push(time);
    sizes.push(...phones.map(({ bytes }) => bytes));
  }
  console.log(
    `${name}: a tap reaches ${PHONES} phones in ${summary(times)}; a phone's bytes for it: median ${kB(percentile(sizes, 0.5))}, 95th percentile ${kB(percentile(sizes, 0.95))}, most ${kB(Math.max(...sizes))}; to come in, ${kB(first)}`,
  );
  for (const phone of phones) phone.close();
  master.socket.close();
}

async function timePicture(server) {
  const { hash, link } = await fightWithLargePicture(server, PICTURE_MB);
  const phone = await connectPhone(link);
  const start = performance.now();
  const { size } = await phone.device.readPicture(hash, 'phone');
  console.log(`A picture of ${kB(size)}: ${ms(performance.now() - start)}, ${kB(phone.bytes)} carried`);
  phone.close();
}

function endOn(relay, topic, hear) {
  return new Promise((up, down) => {
    const carrier = openCarrier([relay.address], {
      topics: [topic],
      hear: (_, bytes) => hear(bytes.length, carrier),
      changed: (cameUp) => (cameUp ? up(carrier) : down(new Error('The relay was lost'))),
    });
  });
}

/** A table's connections and packets with no fight behind them, since 200 hosts in one process would measure only those. */
async function hollowTable(relay, index) {
  const [toHost, toPhone] = [`asalto/${index}/h`, (phone) => `asalto/${index}-${phone}/d`];
  const seats = Array.from({ length: PHONES }, (_, phone) => phone);
  const [tapped, view, ack] = [SIZES.tap, SIZES.view, SIZES.ack].map((size) => new Uint8Array(size));
  let onView;
  const host = await endOn(relay, toHost, (size, carrier) => {
    if (size !== SIZES.tap) return;
    for (const phone of seats) carrier.publish(toPhone(phone), view);
    for (const _ of ['the part', 'the command']) carrier.publish(toPhone(0), ack);
  });
  const phones = await Promise.all(
    seats.map((phone) =>
      endOn(relay, toPhone(phone), (size, carrier) => {
        if (size !== SIZES.view) return;
        carrier.publish(toHost, ack);
        onView();
      }),
    ),
  );
  const tap = () =>
    new Promise((done, lost) => {
      const start = performance.now();
      const deadline = setTimeout(lost, 10_000, new Error('The relay lost a tap'));
      let left = PHONES;
      onView = () => {
        if (--left > 0) return;
        clearTimeout(deadline);
        done(performance.now() - start);
      };
      phones[0].publish(toHost, tapped);
    });
  return { tap, ends: [host, ...phones] };
}

async function manyTables(relay) {
  const tables = [];
  const start = performance.now();
  while (tables.length < TABLES) tables.push(await hollowTable(relay, tables.length));
  const times = [];
  const playing = performance.now();
  await Promise.all(
    tables.map(async ({ tap }, index) => {
      for (let round = 0; round < ROUNDS; round++) {
        await sleep(playing + ROUND_MS * (round + index / TABLES) - performance.now());
        times.push(await tap());
      }
    }),
  );
  for (const end of tables.flatMap(({ ends }) => ends)) end.close();
  const { userCPUTime, systemCPUTime, maxRSS } = await relay.stop();
  const share = (userCPUTime + systemCPUTime) / 1000 / (performance.now() - start);
  console.log(
    `${TABLES} tables of ${PHONES} phones, ${times.length} taps, none lost: ${summary(times)}; the relay took ${Math.round(share * 100)}% of a core and ${Math.round(maxRSS / 1024)} MB`,
  );
}

export default async function benchRoom() {
  const { BROKER_PORT } = process.env;
  const [relay, fresh, server] = [await startRelay(), await startRelay(), new Server()];
  const address = BROKER_PORT ? `ws://127.0.0.1:${Number(BROKER_PORT)}/mqtt` : relay.address;
  const killAll = () => [relay, fresh, server].map((each) => each.kill());
  // No `finally`: the phones would lose their relay, and complain before the first error was shown.
  process.once('exit', killAll);
  await server.start([], ['--relay', address, '--site', relay.site]);
  await timeTaps(server, '14 combatants, no map', OPEN_FIGHT);
  await timeTaps(server, 'Espacio Salvaje, 20 under fog', foggedFight('espacio-salvaje', 'soldier'));
  await timeTaps(server, '12Plus, 20 under fog', foggedFight('12plus', 'archer'));
  await timePicture(server);
  if (!BROKER_PORT) await manyTables(fresh);
  killAll();
  await server.dispose();
}
