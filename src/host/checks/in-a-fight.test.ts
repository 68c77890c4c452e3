import { expect, onTestFinished, test, vi } from 'vitest';
import { planningTable } from '../../testing/planning.js';
import { PASS, rule, skirmish } from '../../testing/server.js';

const BEN = { id: 'ben', team: 'crew', dice: 'real', rolls: 'real', skills: { Trepar: 1 } };
const SPY = { id: 'spy', team: 'orcs', hidden: true };
const open = (orc = {}) => planningTable(skirmish({ skills: { Trepar: 5 } }, orc, BEN, SPY));
const climb = (id, more = {}) => ({ do: 'check', targets: [id], skill: 'Trepar', ...more });
const ask = (more = {}) => ({
  do: 'ask-check',
  targets: ['ana', 'ben'],
  skill: 'Trepar',
  difficulty: 12,
  ...more,
});
const ofType = ({ events }, type) => events.filter((event) => event.type === type);

test('a seat is asked, rolls once, and everyone sees how it went', async () => {
  const { master, seat } = await open();
  const ben = seat('ben');
  await master.rule(ask());
  expect((await ben.view()).state.checks).toContainEqual({ target: 'ben', skill: 'Trepar', difficulty: 12 });
  const answer = rule({ do: 'answer-check', targets: ['ben'], total: 11 });
  expect(await Promise.all([ben.refusal(answer), ben.refusal(answer)])).toEqual([
    undefined,
    'no-check-asked',
  ]);
  expect(ofType(await seat().look(), 'checked')).toMatchObject([{ by: 'ben', total: 12, success: true }]);
  expect((await ben.view()).state.checks).toMatchObject([{ target: 'ana' }]);
});

test('a seat rolls only for its own, and sets nothing that is the game master’s', async () => {
  const { seat, table } = await open();
  const before = table.fight.events.length;
  for (const ruling of [
    climb('ben'),
    climb('ana', { targets: ['ana', 'orc'] }),
    climb('ana', { total: 18 }),
    climb('ana', { difficulty: 1 }),
    climb('ana', { secret: true }),
    { do: 'roll', dice: '1d6' },
    { do: 'close-checks' },
    { do: 'heal', targets: ['ana'] },
  ])
    expect(await seat('ana').refusal(rule(ruling))).toBe('not-allowed');
  expect(await seat().refusal(rule(climb('ana')))).toBe('not-allowed');
  expect(await seat('ana').refusal(rule(climb('spy')))).toBe('unknown-combatant');
  expect(await seat('ana').refusal(rule(climb('ana', { skill: 'x'.repeat(61) })))).toBe('text-too-long');
  expect(await seat('ben').refusal(rule(climb('ben', { total: 19 })))).toBe('impossible-total');
  expect(table.fight.events).toHaveLength(before);
});

test("a check leaves another's answer good, a plan running and a pause on", async () => {
  const { master, seat, table } = await open();
  const [ana, ben] = [seat('ana'), seat('ben')];
  await ben.plan('ben', [PASS]);
  await master.send({ type: 'pause' });
  const before = await ana.view();
  expect(before.decision.by).toBe('ana');
  await ben.rule(climb('ben', { total: 9 }));
  expect(await ana.view()).toEqual(before);
  expect(table.settings.pause).toBe('asked');
});

test('Undo goes past a player’s roll, and a roll leaves play to redo, with its dice still to correct', async () => {
  const { master, seat, table, reopened, awaited } = await open();
  const [ana, ben] = [seat('ana'), seat('ben')];
  await master.rule(ask());
  await master.rule({ do: 'edit', targets: ['ana'], changes: { dice: 'real' } });
  await ana.answer({ do: 'attack', target: 'orc' });
  while (awaited() !== 'ana roll') await master.answer(PASS);
  await ana.answer({ do: 'roll', total: 17 });
  await ana.rule(climb('ana', { skill: 'Nadar', total: 5 }));
  const played = structuredClone(table.fight.state.tray);
  await master.send({ type: 'undo' });
  expect(table.fight.decision).toMatchObject({ by: 'ana', purpose: 'attack' });
  await ben.rule({ do: 'answer-check', targets: ['ben'], total: 11 });
  await master.send({ type: 'redo' });
  expect(table.fight.state.tray.map(({ roll }) => roll)).toEqual(played.map(({ roll }) => roll));
  while (awaited() === 'ana roll') await ana.answer({ do: 'roll-for-me' });
  const toldBy = (purpose) => table.fight.rolls().find((roll) => roll.purpose === purpose);
  for (const [purpose, type, total] of [
    ['answer-check', 'checked', 11],
    ['attack', 'attack', 17],
    ['check', 'checked', 5],
  ])
    expect([table.fight.events[toldBy(purpose).event].type, toldBy(purpose).total]).toEqual([type, total]);
  expect(reopened().rolls()).toEqual(table.fight.rolls());
  table.fight.correct(toldBy('attack').id, 3);
  expect(ofType(table.fight, 'checked')).toMatchObject([
    { by: 'ben', total: 12 },
    { by: 'ana', total: 5 },
  ]);
});

test('a roll waits while a correction could be redone, which would wipe it out', async () => {
  const { master, seat, table } = await open();
  await master.rule(climb('ana', { total: 5 }));
  await master.send({
    type: 'correct',
    roll: table.fight.rolls().at(-1).id,
    total: 6,
    revision: table.fight.journal.serial,
  });
  await master.send({ type: 'undo' });
  expect(await seat('ana').refusal(rule(climb('ana')))).toBe('wait-for-play');
  expect(table.fight.canRedo).toBe(true);
});

test('a seat rolls after the end, and only so fast and so often', async () => {
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
  onTestFinished(() => clock.mockRestore());
  const { master, seat, table } = await open();
  await master.rule({ do: 'end' });
  const ana = seat('ana');
  for (let count = 0; count < 10; count++) await ana.rule(climb('ana'));
  expect(await ana.refusal(rule(climb('ana')))).toBe('too-fast');
  for (let count = 0; count < 90; count++) await seat('ana').rule(climb('ana'));
  expect(await seat('ana').refusal(rule(climb('ana')))).toBe('too-many-rolls');
  expect(table.fight.state.outcome).not.toBeNull();
});

test.each([
  [
    'a secret difficulty',
    (n) => [ask({ difficulty: n, secretDifficulty: true }), climb('ben', { total: 9 })],
  ],
  ['a secret check', (n) => (n > 5 ? [climb('ana', { secret: true })] : [])],
  ['secret dice', (n) => (n > 5 ? [{ do: 'roll', dice: '1d6', target: 'ana', secret: true }] : [])],
  ['a hidden one’s checks', (n) => (n > 5 ? [climb('spy'), ask({ targets: ['spy'] })] : [])],
  [
    'an enemy’s figures',
    (n) => [
      { do: 'edit', targets: ['orc'], changes: { skills: { Trepar: n }, vac: n } },
      climb('orc', { total: 20 - n }),
      { do: 'roll', dice: '3d6+vac', target: 'orc', total: 20 - n },
    ],
  ],
])('no device learns %s', async (_, rulingsFor) => {
  const [one, other] = await Promise.all(
    [3, 15].map(async (n) => {
      const { master, seat } = await open();
      for (const ruling of rulingsFor(n)) await master.rule(ruling);
      return [await seat('ana').look(), await seat('ben').look(), await seat().look()];
    }),
  );
  expect(one).toEqual(other);
});
