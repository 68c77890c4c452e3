import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { ms, percentile, Server } from './support.mjs';

const HP = 1_000_000;
const TABLES = 50;
const HEROES = ['hero-1', 'hero-2', 'hero-3', 'hero-4'];
const LOAD_SECONDS = 10;
const KILLS = 20;

const sheet = { actions: 1, vac: 5, vdc: 5, hp: HP, control: 'person', parries: 'never' };
export const ENCOUNTER = {
  ruleset: 'espacio-salvaje',
  seed: 1,
  combatants: [
    { ...sheet, id: 'hero', count: HEROES.length, team: 'crew' },
    { ...sheet, id: 'raider', count: 8, team: 'raiders' },
  ],
};

/** Whether the command was acknowledged. */
export async function send(device, command) {
  device.socket.send(JSON.stringify({ type: 'command', ref: 0, command }));
  const ack = await device.next('ack');
  if (ack?.problems) throw new Error(`A command was refused: ${JSON.stringify(ack.problems)}`);
  return ack !== null;
}

export function attack(device) {
  const { id, by } = device.view.decision;
  const order = { do: 'attack', target: HEROES.includes(by) ? 'raider-1' : 'hero-1' };
  return send(device, { type: 'answer', decision: id, order });
}

/** The two fights take turns, so that warming up and the machine's load touch both alike. */
async function earlyAgainstLate(server) {
  const open = async () => server.connect((await server.post('fights', ENCOUNTER)).id);
  const late = await open();
  while (late.events.length < 10_000) await attack(late);
  const times = new Map([
    [await open(), []],
    [late, []],
  ]);
  for (let turn = 0; turn < 120; turn++) {
    for (const [device, taken] of times) {
      const start = performance.now();
      await attack(device);
      taken.push(performance.now() - start);
    }
  }
  const [first, second] = [...times.values()].map((taken) => percentile(taken, 0.5));
  console.log(
    `A command, stored and acknowledged (median): ${ms(first)} early, ${ms(second)} after 10,000 events; ratio ${(second / first).toFixed(2)}`,
  );
}

/** A game master, four phones and a shared screen. */
export async function layTable(server) {
  const { id } = await server.post('fights', ENCOUNTER);
  const tokens = [server.token];
  for (const combatants of [...HEROES.map((hero) => [hero]), []])
    tokens.push((await server.post(`fights/${id}/seats`, { combatants })).token);
  return { id, tokens, devices: [], stored: 0 };
}

const connectAll = (server, tables) =>
  Promise.all(
    tables.map(async (table) => {
      table.devices = await Promise.all(table.tokens.map((token) => server.connect(table.id, token)));
    }),
  );

/** Whoever is asked answers, once a second at each table, the tables spread over the second. */
function play(tables, seconds, onDone) {
  const start = performance.now();
  return Promise.all(
    tables.map(async (table, index) => {
      const { devices } = table;
      for (let second = 0; second < seconds; second++) {
        await sleep(start + 1000 * (second + index / TABLES) - performance.now());
        if (devices.some(({ socket }) => socket.readyState !== WebSocket.OPEN)) return;
        const sent = performance.now();
        const views = Promise.all(devices.map((device) => device.next('view')));
        table.inDoubt = true;
        if (!(await attack(devices.findLast(({ view }) => view.decision)))) return;
        table.inDoubt = false;
        table.stored++;
        await views;
        onDone(performance.now() - sent);
      }
    }),
  );
}

async function underLoad(tables) {
  const times = [];
  await play(tables, LOAD_SECONDS, (time) => times.push(time));
  console.log(
    `${TABLES} tables of 6 devices, ${times.length} commands, each to every device: median ${ms(percentile(times, 0.5))}, 95th percentile ${ms(percentile(times, 0.95))}`,
  );
}

async function underKills(server, tables) {
  const count = { acknowledged: 0, cut: 0, lost: 0, twice: 0 };
  for (let kill = 0; kill < KILLS; kill++) {
    const playing = play(tables, 1, () => count.acknowledged++);
    // Each kill falls a little later in a command's life than the one before.
    await sleep(700 + kill * 1.3);
    await server.kill();
    await playing;
    await server.start();
    await connectAll(server, tables);
    for (const table of tables) {
      // Each command is one declaration. One cut off before its acknowledgement may or may not stand.
      const found = table.devices[0].events.filter(({ type }) => type === 'declared').length;
      count.cut += table.inDoubt ? 1 : 0;
      count.lost += Math.max(0, table.stored - found);
      count.twice += Math.max(0, found - table.stored - (table.inDoubt ? 1 : 0));
      Object.assign(table, { stored: found, inDoubt: false });
    }
  }
  console.log(
    `${KILLS} kills under that load: ${count.acknowledged} commands acknowledged, ${count.cut} cut off; ${count.lost} lost, ${count.twice} applied twice`,
  );
  if (count.lost + count.twice > 0) process.exitCode = 1;
}

export default async function benchServer() {
  const server = new Server();
  try {
    await server.start();
    await earlyAgainstLate(server);
    const tables = [];
    while (tables.length < TABLES) tables.push(await layTable(server));
    await connectAll(server, tables);
    await underLoad(tables);
    await underKills(server, tables);
  } finally {
    await server.dispose();
  }
}
