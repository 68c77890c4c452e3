// What one table's heaviest requests do to another's commands.
import { setTimeout as sleep } from 'node:timers/promises';
import { saveOf } from '../dist/formats/saves/save.js';
import { longFight } from './corrections.mjs';
import { wood } from './dungeon.mjs';
import { largeCampaign } from './large-campaign.mjs';
import { downloadApart, fightWithLargePicture, MEGABYTES, PHONES } from './large-picture.mjs';
import { attack, ENCOUNTER, layTable, send } from './server.mjs';
import { ms, percentile, Server } from './support.mjs';

const SECONDS = 4;
const FIGHTS = 500;
const PERIOD_MS = 50;

/** The other table's commands go by the clock, so a stall counts against every one that it holds up. */
async function waitsDuring(name, { socket }, disturb) {
  let isOver = false;
  const disturbing = disturb().finally(() => {
    isOver = true;
  });
  const [sentAt, waits] = [[], []];
  const note = ({ ref }) => waits.push(performance.now() - sentAt[ref]);
  socket.on('ack', note);
  for (; !isOver; await sleep(PERIOD_MS)) {
    const ref = sentAt.push(performance.now()) - 1;
    socket.send(JSON.stringify({ type: 'command', ref, command: { type: 'play' } }));
  }
  while (waits.length < sentAt.length) await sleep(PERIOD_MS);
  socket.off('ack', note);
  console.log(
    `${name} (${await disturbing}): another table waits ${ms(percentile(waits, 0.95))} at the 95th percentile, ${ms(Math.max(...waits))} at worst`,
  );
}

/** Starts `act` so many times a second, without waiting for the last. */
async function atRate(perSecond, act) {
  const started = [];
  while (started.length < SECONDS * perSecond) {
    started.push(act());
    await sleep(1000 / perSecond);
  }
  return Promise.all(started);
}

/** A seat whose hero stands a metre from a trunk, in a wood that the server has not seen before. */
async function seatInWood(server, number) {
  const { map, trunks } = wood(20, 10);
  const [x, y] = trunks[90];
  const [hero, raider] = ENCOUNTER.combatants;
  const { id } = await server.post('fights', {
    ...ENCOUNTER,
    map: { ...map, size: map.size.map((side) => side + number) },
    combatants: [
      { ...hero, count: 1, actions: 12, at: [x - 1, y] },
      { ...raider, count: 1, at: [1, 1], control: 'tactic', tactic: 'passive' },
    ],
  });
  const { token } = await server.post(`fights/${id}/seats`, { combatants: ['hero'] });
  return { seat: await server.connect(id, token), to: [x + 1, y] };
}

/** Each thing that reads or plays a very long fight again, done back to back. */
async function mendingLongFight(server, bystander) {
  const fight = longFight('espacio-salvaje');
  const { id: roll, total: old } = fight.rolls().find(({ purpose }) => purpose === 'damage');
  const { id } = await server.post('fights', saveOf(fight));
  const ask = async (path, body, method = 'POST') => {
    const headers = { authorization: `Bearer ${server.token}` };
    const response = await fetch(`${server.origin}/api/fights/${id}${path}`, {
      method,
      headers,
      body: JSON.stringify(body),
    });
    const text = await response.text();
    if (!response.ok) throw new Error(text);
    return text;
  };
  const revised = async (body) => ({
    ...body,
    revision: JSON.parse(await ask('/rolls?event=0', undefined, 'GET')).revision,
  });
  const correction = { roll, total: (old % 6) + 1 };
  const undo = () => ask('/commands', { type: 'undo' });
  const jobs = {
    Opening: async () => {
      await ask('', undefined, 'DELETE');
      await ask('/restore');
      await revised();
    },
    'Previewing a correction to': async () => ask('/preview', await revised(correction)),
    'Correcting, and undoing that, in': async () =>
      ask('/commands', await revised({ type: 'correct', ...correction })).then(undo),
    'Going back, and undoing that, in': async () =>
      ask('/go-back', await revised({ event: 9000 })).then(undo),
  };
  for (const [name, job] of Object.entries(jobs))
    await waitsDuring(`${name} a fight of 10,000 events`, bystander, async () => {
      const start = performance.now();
      let count = 0;
      for (; performance.now() - start < SECONDS * 1000; count++) await job();
      return `${ms((performance.now() - start) / count)} each`;
    });
}

export default async function benchStalls() {
  const server = new Server();
  try {
    await server.start();
    const bystander = await server.connect((await server.post('fights', ENCOUNTER)).id);
    const { id, tokens } = await layTable(server);
    const master = await server.connect(id);
    // Bytes only: parsing them here would count against the server.
    const get = async (path, token = server.token) => {
      const headers = { authorization: `Bearer ${token}`, 'accept-encoding': 'identity' };
      const response = await fetch(`${server.origin}/api/${path}`, { headers });
      let bytes = 0;
      for await (const chunk of response.body) bytes += chunk.length;
      return { ok: response.ok, bytes };
    };
    const playUpTo = async (events) => {
      while (master.events.length < events) await attack(master);
    };
    await playUpTo(300);
    const headers = { authorization: `Bearer ${server.token}` };
    const save = await (await fetch(`${server.origin}/api/fights/${id}/save`, { headers })).json();
    await playUpTo(10_000);
    const seats = [];
    for (const token of tokens.slice(1)) seats.push(await server.connect(id, token));

    await waitsDuring('Nothing', bystander, () => sleep(SECONDS * 1000, 'for comparison'));

    await waitsDuring('A seat sending 60,000 spaces 10 times a second', bystander, async () => {
      const order = { do: 'attack', target: 'raider-1', distance: `1${' '.repeat(60_000)}x` };
      const seat = seats.find(({ view }) => view.decision) ?? seats[0];
      const command = { type: 'answer', decision: seat.view.decision?.id ?? 0, order };
      const refused = await atRate(10, () => send(seat, command).catch(() => 'refused'));
      return `${refused.filter((each) => each === 'refused').length} refused`;
    });

    await waitsDuring('Undo twice a second, with 5 seats, after 10,000 events', bystander, async () => {
      const times = await atRate(2, async () => {
        const start = performance.now();
        await send(master, { type: 'undo' });
        return performance.now() - start;
      });
      return `${ms(percentile(times, 0.5))} each`;
    });

    await waitsDuring('A seat asking for all that in words 20 times a second', bystander, async () => {
      const answers = await atRate(20, () => get('fights/current?lang=es', tokens[1]));
      return `${answers.filter(({ ok }) => ok).length} of ${answers.length} answered`;
    });

    const woods = [];
    while (woods.length < SECONDS) woods.push(await seatInWood(server, woods.length));
    await waitsDuring(
      'A seat walking round a trunk, in a new wood of 1,600 segments each second',
      bystander,
      async () => {
        const times = await atRate(1, async () => {
          const { seat, to } = woods.pop();
          const start = performance.now();
          await send(seat, { type: 'answer', decision: seat.view.decision.id, order: { do: 'move', to } });
          return performance.now() - start;
        });
        return `${ms(percentile(times, 0.5))} each`;
      },
    );

    for (const [scenes, items] of [
      [300, 200],
      [30, 2000],
    ]) {
      const size = `a campaign of ${scenes} encounters and ${items} items`;
      const file = largeCampaign(scenes, items);
      let campaign;
      await waitsDuring(`Opening and downloading ${size}`, bystander, async () => {
        const start = performance.now();
        campaign = (await server.post('campaigns', file)).id;
        const opened = performance.now();
        const { ok } = await get(`campaigns/${campaign}/file`);
        return ok ? `${ms(opened - start)} and ${ms(performance.now() - opened)}` : 'refused';
      });
      const { token } = await server.post(`campaigns/${campaign}/party/hero-0/link`);
      await waitsDuring(`A phone asking for its sheet 10 times a second, in ${size}`, bystander, async () => {
        const times = await atRate(10, async () => {
          const start = performance.now();
          return (await get('sheets', token)).ok ? performance.now() - start : Number.NaN;
        });
        return `${ms(percentile(times, 0.5))} each`;
      });
    }

    const pictured = await fightWithLargePicture(server);
    await waitsDuring(
      `Saving a fight with a picture of ${MEGABYTES} MB, as ${PHONES} phones fetch it`,
      bystander,
      async () => {
        const start = performance.now();
        const bytes = await downloadApart(server, pictured);
        return `${Math.round(bytes / 1e6)} MB in ${ms(performance.now() - start)}`;
      },
    );
    // Out of the backup below, which times fights.
    await fetch(`${server.origin}/api/fights/${pictured.id}`, { method: 'DELETE', headers });

    for (let count = 2; count < FIGHTS; count++) await server.post('fights', save);
    let backup;
    await waitsDuring(`A backup of ${FIGHTS} fights`, bystander, async () => {
      const start = performance.now();
      backup = await (await fetch(`${server.origin}/api/backup`, { headers })).blob();
      return `${(backup.size / 1e6).toFixed(1)} MB zipped, in ${ms(performance.now() - start)}`;
    });
    await waitsDuring('Restoring it', bystander, async () => {
      const start = performance.now();
      const response = await fetch(`${server.origin}/api/backup`, { method: 'POST', headers, body: backup });
      return `${(await response.json()).skipped} left alone, in ${ms(performance.now() - start)}`;
    });

    await mendingLongFight(server, bystander);
  } finally {
    await server.dispose();
  }
}
