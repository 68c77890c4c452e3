import { expect, test } from 'vitest';
import { hurt, PASS, serveHere, skirmish } from '../testing/server.js';

test("a seat's plan is put into words, comes back from a backup, and stays out of the next fight", async () => {
  const master = await serveHere();
  const encounter = skirmish({}, { control: 'person' });
  const id = await master.start(encounter);
  const seat = await master.seat(id, 'orc');
  await seat.command(id, { type: 'plan', combatant: 'orc', orders: [PASS], repeat: true });
  await master.command(id, hurt('orc'));
  await master.answer(id, PASS);
  const { words } = await seat.ok(`GET /api/fights/${id}?lang=en`);
  expect(words.plans).toEqual({ orc: { label: 'Pass; keep on', stopped: 'Hurt since the plan was made.' } });

  const { plans } = await master.look(id);
  const elsewhere = await serveHere();
  await elsewhere.ok('POST /api/backup', await master.backup());
  expect((await elsewhere.look(id)).plans).toEqual(plans);

  const next = await master.ok(`POST /api/fights?after=${id}`, encounter);
  expect((await seat.look(next.id)).plans).toEqual({});
});
