import { expect, test } from 'vitest';
import { loadEncounter, runFight } from '../../../index.js';

const chase = (fugitive, pursuer, gap, objective: object = { reach: [300, 0] }) => ({
  ruleset: '12plus',
  objectives: [{ team: 'a', ...objective }],
  combatants: [
    { id: 'a', team: 'a', at: [0, 0], hp: 200, ...fugitive },
    { id: 'b', team: 'b', at: [-gap, 0], hp: 900, ...pursuer },
  ],
});
const run = (file) => runFight(loadEncounter(file), { seed: 1 });
const of = (id, type, { events }) => events.filter((event) => event.type === type && event.by === id);
const ordersOf = (id, report) => of(id, 'declared', report).map(({ order }) => order);

test('a fugitive on horseback gallops: 40 m while gathering speed, and then 40 m a turn', () => {
  const report = run(chase({ from: 'knight' }, { from: 'orc' }, 30));
  expect(ordersOf('a', report)[0].do).toBe('gallop');
  expect([report.winner, report.rounds]).toEqual(['a', 2 + Math.ceil(260 / 40)]);
});

test('so does one who only has to survive, but not one whose goal is a run away', () => {
  const first = (objective) =>
    ordersOf('a', run(chase({ from: 'knight' }, { from: 'orc' }, 30, objective)))[0].do;
  expect([first({ survive: 3 }), first({ reach: [35, 0] })]).toEqual(['gallop', 'run']);
});

test('a faster rider gallops after a fugitive, and strikes it on the way', () => {
  const report = run(chase({ from: 'knight' }, { from: 'wolf-rider' }, 12));
  expect(of('b', 'attack', report).map((attack) => attack.do)).toContain('gallop-attack');
});

test.each(['horse-archer', 'archer', 'bandit', 'knight'])(
  'a pursuing %s never backs off or guards',
  (from) => {
    for (const fugitive of ['knight', 'bandit']) {
      const report = run(chase({ from: fugitive }, { from }, 8));
      const orders = ordersOf('b', report);
      expect(orders.length).toBeGreaterThan(3);
      expect(orders.filter((order) => order.moveAfter?.to || order.do === 'total-defense')).toEqual([]);
    }
  },
);

test('a galloper does not ride in circles with a loose beast at its heels', () => {
  const rider = (id, sheet, at, to) => ({
    id,
    team: id,
    ...sheet,
    at,
    script: { orders: [{ do: 'gallop', to }] },
  });
  const report = run({
    ruleset: '12plus',
    houseRules: { gallopTurns: 1, mountsFightOn: true },
    combatants: [
      rider('a', { from: 'wolf-rider', hp: 1 }, [66, 10], [49, 10]),
      rider('b', { from: 'guard', mount: 'horse', hp: 200 }, [12, 26], [12, 33]),
    ],
  });
  expect(report.events.some(({ type }) => type === 'broke-loose')).toBe(true);
  const struck = [0, ...report.events.flatMap(({ type, round }) => (type === 'attack' ? round : []))];
  expect(Math.max(...struck.map((round, at) => (struck[at + 1] ?? report.rounds) - round))).toBeLessThan(5);
});

test('a galloper does not crawl toward another that is far off', () => {
  const rider = (id, x, to) => ({
    id,
    team: id,
    from: 'knight',
    at: [x, 0],
    script: { orders: [{ do: 'gallop', to }] },
  });
  const report = run({ ruleset: '12plus', combatants: [rider('a', 0, [40, 0]), rider('b', 400, [360, 0])] });
  // 320 m apart at 40 m a turn each; at the shortest line it would take 14 turns.
  expect(report.events.find(({ type }) => type === 'attack').round).toBeLessThanOrEqual(9);
});
