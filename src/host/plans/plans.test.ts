import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { openSave, saveText } from '../../formats/saves/save.js';
import { apart, HORSE, on, plusFile, salvajeFile } from '../../testing/casts.js';
import { planningTable } from '../../testing/planning.js';
import { Table } from '../fights/table.js';
import { aheadOf } from '../views/ahead.js';

const PASS = { do: 'pass' };
const WAIT = { do: 'other', text: 'waits' };
const TOUGH = { hp: 500, parries: 'never' };
const RED = { team: 'red' };
const PISTOL = { weapons: [{ id: 'pistol', damage: '1d6', range: 40, ammo: 2 }] };
const hurt = (target) => ({ do: 'damage', targets: [target], amount: 1 });

// In both, `a` is asked first, then `b`, then `c`, once a round each.
const GAMES = {
  'espacio-salvaje': (cast, rules) =>
    salvajeFile(
      Object.fromEntries(Object.entries(cast).map(([id, one]) => [id, { actions: 1, ...TOUGH, ...one }])),
      rules,
    ),
  '12plus': (cast, rules) =>
    plusFile(Object.fromEntries(Object.entries(cast).map(([id, one]) => [id, { hp: 500, ...one }])), rules),
};

describe.each(Object.entries(GAMES))('%s', (_, fileOf) => {
  const start = (cast = { a: {}, b: {}, c: {} }, more = {}) => planningTable({ ...fileOf(cast), ...more });

  test('a plan waits for its turn, is stored, and changes neither the decision nor what undo reaches', async () => {
    const { table, master, seat, given, reopened, awaited } = await start();
    const { decision } = await seat('a').view();
    await seat('b').plan('b', [WAIT]);
    await seat('b').plan('b', [on('a'), PASS]);
    expect([given('b'), table.fight.canUndo]).toEqual([[], false]);
    expect(reopened().plans.of('b')).toEqual({ orders: [on('a'), PASS] });
    await seat('a').send({ type: 'answer', decision: decision.id, order: PASS });
    expect([given('b'), awaited()]).toEqual([['attack'], 'c order']);
    expect((await master.view()).plans).toEqual({ b: { orders: [PASS] } });
    await seat('b').send({ type: 'plan', combatant: 'b' });
    expect((await master.view()).plans).toEqual({});
  });

  test('planned orders leave the same journal as those given by hand', async () => {
    const [planned, byHand] = [await start(), await start()];
    const orders = { a: on('b'), b: on('a'), c: on('a') };
    const plans = Object.entries(orders).map(([combatant, order]) => ({
      combatant,
      orders: [order],
      regardless: true,
    }));
    await planned.master.send({ type: 'plans', plans });
    for (const order of Object.values(orders)) await byHand.master.answer(order);
    expect(planned.store.saved.entries).toEqual(byHand.store.saved.entries);
    const [roll] = planned.table.fight.rolls().filter(({ purpose }) => purpose === 'attack');
    for (const { master, table } of [planned, byHand])
      await master.send({ type: 'correct', roll: roll.id, total: 3, revision: table.fight.journal.serial });
    expect(planned.table.fight.events).toEqual(byHand.table.fight.events);
    expect((await planned.master.view()).plans).toEqual({});
  });

  test('a plan for whoever is asked plays at once, and a second tap is refused', async () => {
    const { seat, given } = await start();
    const tap = { type: 'plan', combatant: 'a', orders: [on('b')], after: 0 };
    expect(await Promise.all([seat('a').refusal(tap), seat('a').refusal(tap)])).toEqual([
      undefined,
      'stale-plan',
    ]);
    expect([given('a'), (await seat('a').view()).plans]).toEqual([['attack'], {}]);
  });

  test('only its team and the game master see it', async () => {
    const { master, seat } = await start();
    await master.send({ type: 'set-players', players: ['blue'] });
    const before = await seat('a').look();
    await seat('b').plan('b', [on('a')], { repeat: true });
    expect(await seat('a').look()).toEqual(before);
    for (const reader of [seat('c'), seat(), master])
      expect((await reader.view()).plans).toEqual({ b: { orders: [on('a')], repeat: true } });
    await master.send({ type: 'set-players', players: ['blue', 'red'] });
    expect((await seat().view()).plans).toEqual({});
  });

  test('what cannot be planned is refused, and a group is taken whole or not at all', async () => {
    const { master, seat } = await start({ a: {}, b: {}, c: { hidden: true } });
    const plan = (combatant, ...orders) => ({ type: 'plan', combatant, orders });
    expect(await seat('a').refusal(plan('b', PASS))).toBe('not-allowed');
    expect(await seat().refusal(plan('a', PASS))).toBe('not-allowed');
    for (const id of ['c', 'nobody']) {
      expect(await seat('a').refusal(plan(id, PASS))).toBe('unknown-combatant');
      expect(await seat('a').refusal(plan('a', on(id)))).toBe('unknown-combatant');
    }
    expect(await seat('a').refusal(plan('a', ...Array(13).fill(PASS)))).toBe('too-many-items');
    expect(await seat('a').refusal(plan('a', { do: 'roll-for-me' }))).toBe('not-an-answer');
    await master.send({ type: 'set-players', players: ['red'] });
    const plans = [
      { combatant: 'b', orders: [PASS] },
      { combatant: 'a', orders: [on('c')] },
    ];
    expect(await master.refusal({ type: 'plans', plans })).toBe('plan-target-unseen');
    expect((await master.view()).plans).toEqual({});
  });

  test('a plan that could not be stored is not kept', async () => {
    const { master, store } = await start();
    store.writeFight = () => Promise.reject(new Error('full'));
    await expect(master.plan('b', [PASS])).rejects.toThrow('full');
    expect((await master.view()).plans).toEqual({});
  });

  const NEWS = {
    'plan-hurt': ({ master }) => master.rule(hurt('b')).then(() => master.answer(PASS)),
    'plan-attacked': async ({ master }) => {
      await master.rule({ do: 'modify', target: 'a', roll: 'attack', modifier: -100 });
      await master.answer(on('b'));
    },
    'plan-new-enemy': ({ master }) =>
      master.rule({ do: 'reveal', targets: ['d'] }).then(() => master.answer(PASS)),
  };
  const LURKING = { a: {}, b: {}, c: {}, d: { ...RED, hidden: true } };

  test.each(Object.keys(NEWS))(
    '%s stops it until it is sent again, unless it is regardless',
    async (code) => {
      const [wary, stubborn] = [await start(LURKING), await start(LURKING)];
      await wary.seat('b').plan('b', [WAIT]);
      await stubborn.seat('b').plan('b', [WAIT], { regardless: true });
      for (const each of [wary, stubborn]) await NEWS[code](each);
      expect([wary.given('b'), stubborn.given('b')]).toEqual([[], ['other']]);
      const { plans, decision } = await wary.seat('b').view();
      expect([decision.by, plans.b.stopped.code]).toEqual(['b', code]);
      expect(wary.reopened().plans.awaited.stopped.code).toBe(code);
      await wary.seat('b').plan('b', plans.b.orders);
      expect(wary.given('b')).toEqual(['other']);
    },
  );

  test('an attacker of old is no news, nor is a wound that was undone', async () => {
    const { master, given } = await start({ a: {}, b: {} });
    const miss = { do: 'modify', target: 'a', roll: 'attack', modifier: -100 };
    await master.rule(miss);
    await master.answer(on('b'));
    await master.answer(PASS);
    await master.plan('b', [WAIT]);
    await master.rule(hurt('b'));
    await master.send({ type: 'undo' });
    await master.rule(miss);
    await master.answer(on('b'));
    expect(given('b')).toEqual(['pass', 'other']);
  });

  test('an attacker who left off for a whole round is new again', async () => {
    const { master, awaited } = await start({ a: {}, b: {} });
    const miss = () =>
      master
        .rule({ do: 'modify', target: 'a', roll: 'attack', modifier: -100 })
        .then(() => master.answer(on('b')));
    await miss();
    for (let turn = 0; turn < 3; turn++) await master.answer(PASS);
    await master.plan('b', [WAIT]);
    await miss();
    expect(awaited()).toBe('b order plan-attacked');
  });

  test.each([
    ['comes back', ['hide'], ['reveal'], 'b order plan-new-enemy'],
    ['stays away', ['hide'], [], 'c order'],
    ['was in sight, and ducks out and back', [], ['hide', 'reveal'], 'c order'],
  ])('an enemy who %s', async (_, before, after, asked) => {
    const { master, awaited } = await start({ a: {}, b: {}, c: {}, d: RED });
    for (const name of before) await master.rule({ do: name, targets: ['d'] });
    await master.plan('b', [WAIT]);
    for (const name of after) await master.rule({ do: name, targets: ['d'] });
    await master.answer(PASS);
    expect(awaited()).toBe(asked);
  });

  test('the same plan sent twice before its turn is given once', async () => {
    const { master, seat, given } = await start();
    await Promise.all([seat('b').plan('b', [WAIT]), seat('b').plan('b', [WAIT])]);
    for (let turn = 0; turn < 3; turn++) await master.answer(PASS);
    expect(given('b')).toEqual(['other']);
  });

  test('a planned door is opened, unless it is open by then', async () => {
    const map = {
      size: [20, 10],
      doors: [
        {
          id: 'gate',
          line: [
            [5, 2],
            [5, 4],
          ],
        },
      ],
    };
    const { master, table, awaited } = await start({ a: { at: [4.5, 3] }, b: { at: [5.5, 3] } }, { map });
    const orders = [{ do: 'door', door: 'gate', open: true }];
    await master.plan('a', orders);
    await master.answer(PASS);
    expect(table.fight.state.map.doors[0].open).toBe(true);
    await master.plan('a', orders);
    expect(awaited()).toBe('a order door-already');
  });

  test('after five plans have played, each undo takes back one order, and every plan is whole', async () => {
    const ids = ['a', 'b', 'c', 'd', 'e'];
    const { master, table, awaited } = await start(Object.fromEntries(ids.map((id) => [id, {}])));
    await master.send({ type: 'plans', plans: ids.map((combatant) => ({ combatant, orders: [WAIT] })) });
    const played = [...table.fight.events];
    for (const id of ids.toReversed()) {
      await master.send({ type: 'undo' });
      expect(awaited()).toBe(`${id} order plan-undone`);
    }
    expect(table.fight.plans.all.map(([, { orders }]) => orders)).toEqual(ids.map(() => [WAIT]));
    for (const _ of ids) await master.send({ type: 'redo' });
    expect([table.fight.events, table.fight.plans.all]).toEqual([played, []]);
  });

  test('going back gives the orders back, and plays none of them by itself', async () => {
    const { master, table, awaited, given } = await start();
    await master.answer(PASS);
    const event = table.fight.events.length - 1;
    await master.plan('b', [WAIT, PASS]);
    await table.command({ type: 'go-back', event });
    expect([awaited(), given('b')]).toEqual(['b order plan-undone', []]);
    expect(table.fight.plans.of('b').orders).toEqual([WAIT, PASS]);
  });

  test('a plan whose owner is given another order by a redo says so', async () => {
    const { master, table } = await start();
    for (const _ of 'ab') await master.answer(PASS);
    for (const _ of 'ab') await master.send({ type: 'undo' });
    await master.plan('b', [WAIT]);
    await table.command({ type: 'pause' });
    for (const _ of 'ab') await master.send({ type: 'redo' });
    expect(table.fight.plans.of('b')).toMatchObject({ orders: [WAIT], stopped: { code: 'plan-overtaken' } });
  });

  test.each([
    ['target-out', on('d'), { do: 'damage', targets: ['d'], amount: 999 }],
    ['plan-target-unseen', on('d'), { do: 'hide', targets: ['d'] }],
    ['too-far', on('d', 'attack', { weapon: 'sword' }), { do: 'move', target: 'd', to: [30, 0] }],
    ['plan-arrived', { do: 'move', to: [1, 3] }, { do: 'move', target: 'b', to: [1, 3] }],
    ['plan-arrived', { do: 'move', toward: 'a' }, { do: 'move', target: 'a', to: [1, 1] }],
  ])('even regardless, it stops for %s', async (code, order, ruling) => {
    const { master, seat, given } = await start({
      a: { at: [9, 9] },
      b: { at: [1, 0] },
      d: { ...RED, at: [0, 0] },
    });
    await seat('b').plan('b', [order], { regardless: true });
    await master.rule(ruling);
    await master.answer(PASS);
    expect((await seat('b').view()).plans.b).toMatchObject({ orders: [order], stopped: { code } });
    await seat('b').answer(PASS);
    expect([given('b'), (await master.view()).plans]).toEqual([['pass'], {}]);
  });

  test('with everyone keeping on, play goes to the end of the next round and no further', async () => {
    const { table, master, given, awaited } = await start();
    const plans = ['a', 'b', 'c'].map((combatant) => ({ combatant, orders: [PASS], repeat: true }));
    await master.send({ type: 'plans', plans });
    expect([table.fight.state.round, awaited(), given('c')]).toEqual([3, 'a order', ['pass', 'pass']]);
    expect((await master.view()).plans).toEqual({});
  });

  test('undo gives the decision back and leaves the other plans; redo is as if nothing had been undone', async () => {
    const { master, seat, awaited, given } = await start({ a: {}, b: {}, c: {}, d: {} });
    await seat('b').plan('b', [WAIT, PASS]);
    await seat('d').plan('d', [PASS]);
    await master.answer(PASS);
    const { plans } = await master.view();
    await master.send({ type: 'undo' });
    expect([awaited(), given('b')]).toEqual(['b order plan-undone', []]);
    expect((await master.view()).plans).toMatchObject({ b: { orders: [WAIT, PASS] }, d: plans.d });
    await master.send({ type: 'redo' });
    expect([awaited(), (await master.view()).plans]).toEqual(['c order', plans]);
    await master.send({ type: 'undo' });
    await seat('b').answer(PASS);
    await master.answer(PASS);
    expect([given('b'), given('d')]).toEqual([['pass'], ['pass']]);
  });

  test('undoing an order given by hand does not let a later plan answer in its place', async () => {
    const { master, awaited } = await start();
    await master.answer(PASS);
    await master.plan('a', [WAIT]);
    await master.send({ type: 'undo' });
    expect(awaited()).toBe('a order plan-undone');
  });

  test('plans wait while the game master has paused', async () => {
    const { master, awaited } = await start();
    await master.send({ type: 'pause' });
    await master.send({
      type: 'plans',
      plans: ['a', 'b'].map((combatant) => ({ combatant, orders: [PASS] })),
    });
    expect(awaited()).toBe('a order plan-paused');
    await master.send({ type: 'step' });
    expect(awaited()).toBe('b order plan-paused');
    await master.send({ type: 'play' });
    expect(awaited()).toBe('c order');
  });

  test("the game master's plan comes before a tactic, and handing someone to one ends its plan", async () => {
    const { master, seat, given } = await start({ a: {}, b: { control: 'tactic' }, c: {} });
    await master.plan('b', [WAIT]);
    await seat('c').plan('c', [WAIT]);
    await master.rule({ do: 'edit', targets: ['c'], changes: { control: 'tactic' } });
    expect(await seat('c').refusal({ type: 'plan', combatant: 'c', orders: [PASS] })).toBe('plan-for-tactic');
    await master.answer(PASS);
    expect([given('b'), given('c')]).toEqual([['other'], [expect.not.stringMatching('other')]]);
  });

  test('the fallen have no plan, nor has anyone once the fight is over', async () => {
    const { master } = await start();
    for (const id of ['b', 'c']) await master.plan(id, [PASS]);
    await master.rule({ do: 'damage', targets: ['b'], amount: 999 });
    expect(Object.keys((await master.view()).plans)).toEqual(['c']);
    await master.rule({ do: 'damage', targets: ['a'], amount: 999 });
    expect((await master.view()).plans).toEqual({});
    expect(await master.refusal({ type: 'plan', combatant: 'c', orders: [PASS] })).toBe('fight-over');
  });

  test('real dice are still asked for, and leave the plan', async () => {
    const { master, awaited, given } = await start({ a: { rolls: 'real' }, b: {} });
    await master.plan('a', [on('b'), WAIT]);
    while (awaited() === 'b order') await master.answer(PASS);
    expect(awaited()).toBe('a roll');
    while (awaited() === 'a roll') await master.answer({ do: 'roll-for-me' });
    if (given('a').length === 1) await master.answer(PASS);
    expect(given('a')).toEqual(['attack', 'other']);
  });

  test('a planned point is the same spot after the map is scaled', async () => {
    const { master } = await start(apart(8), { map: { size: [20, 10] } });
    await master.plan('b', [{ do: 'move', to: [4, 2] }]);
    await master.rule({ do: 'map', strokes: { scale: 2 } });
    expect((await master.view()).plans.b.orders).toEqual([{ do: 'move', to: [8, 4] }]);
  });

  test('under fog, what is behind a wall neither stops a plan nor shows in it', async () => {
    const walls = [
      [
        [10, 0],
        [10, 10],
      ],
    ];
    const cast = { a: { at: [2, 2] }, b: { at: [3, 8] } };
    const seen = [];
    for (const [more, others] of [
      [[], {}],
      [
        [
          [
            [15, 0],
            [15, 10],
          ],
        ],
        { c: { at: [12, 2], control: 'tactic', tactic: 'passive' } },
      ],
    ]) {
      const map = { size: [20, 10], fog: true, walls: [...walls, ...more] };
      const { master, seat, given } = await start({ ...cast, ...others }, { map });
      await seat('a').plan('a', [
        { do: 'move', to: [6, 2] },
        { do: 'move', to: [9, 2] },
        { do: 'move', to: [12, 2] },
      ]);
      await master.plan('b', [PASS, PASS]);
      const { view, events } = await seat('a').look();
      expect(given('a')).toEqual(['move', 'move']);
      seen.push([view.plans, events]);
    }
    expect(seen[0][0].a.stopped).toBeDefined();
    expect(seen[1]).toEqual(seen[0]);
  });

  test('the choices ahead are those of the turn, from where earlier orders lead, with no odds on a closed sheet', async () => {
    const { seat, master } = await start(apart(5));
    const ahead = aheadOf(await seat('b').view(), 'b');
    await master.answer(PASS);
    const view = await seat('b').view();
    expect(JSON.parse(JSON.stringify(ahead.options))).toEqual(view.options);
    const sword = ({ options }) =>
      options.find(({ order }) => order.do === 'attack' && order.weapon === 'sword');
    const later = aheadOf(view, 'b', [{ do: 'move', to: [1, 0] }]);
    expect(sword(later)).toEqual({ order: on('a', 'attack', { weapon: 'sword' }) });
    expect(sword(ahead)).not.toEqual(sword(later));
    expect(view).toEqual(await seat('b').view());
  });
});

const RELEASED = 'fixtures/release-2/saves';

test('a fight saved before there were plans takes them', async () => {
  const fights = readdirSync(RELEASED)
    .filter((name) => !name.includes('expected'))
    .map((name) => openSave(readFileSync(`${RELEASED}/${name}`, 'utf8')))
    .filter(({ decision }) => decision?.kind === 'order');
  expect(fights.length).toBeGreaterThan(0);
  for (const fight of fights) {
    const { by } = fight.decision;
    const from = fight.events.length;
    const table = new Table(fight, {
      id: 'old',
      store: { writeFight() {} },
      settings: { pause: 'undo', opened: [] },
    });
    await table.command({ type: 'plan', combatant: by, orders: [PASS, PASS] });
    expect(fight.events.slice(from)).toContainEqual(
      expect.objectContaining({ type: 'declared', by, do: 'pass' }),
    );
    expect(openSave(saveText(fight)).plans.all).toEqual(fight.plans.all);
  }
});

describe('Espacio Salvaje', () => {
  test.each([
    [[11, 0], 'b order plan-attacked'],
    [[10, 9], 'c order'],
  ])('a blast declared at %j, with its owner at 10, 0', async (at, asked) => {
    const weapons = [{ id: 'grenade', damage: '1d6', range: 30, blast: 3 }];
    const { master, awaited } = await planningTable(
      salvajeFile({ ...apart(10, { weapons }, TOUGH), c: { at: [20, 20] } }),
    );
    await master.plan('b', [WAIT]);
    await master.answer({ do: 'attack', weapon: 'grenade', at });
    expect(awaited()).toBe(asked);
  });

  test('a planned delay takes one order from the plan, and the next is given in its turn', async () => {
    const { master, given, table } = await planningTable(salvajeFile({ a: { actions: 3 }, b: TOUGH }));
    await master.plan('b', [PASS], { repeat: true });
    await master.plan('a', [{ do: 'delay' }, WAIT]);
    expect([given('a'), table.fight.plans.of('a')]).toEqual([['delay', 'other'], undefined]);
  });

  test('keeping on in a duel of misses is stopped only by the first attack', async () => {
    const { master, table, awaited } = await planningTable(
      salvajeFile({ a: { actions: 3, vdc: 90 }, b: { actions: 3, vdc: 90 } }),
    );
    await master.plan('b', [on('a', 'attack', { weapon: 'sword' })], { repeat: true, regardless: true });
    const keepOn = () => master.plan('a', [WAIT], { repeat: true });
    await keepOn();
    expect([table.fight.state.round, awaited()]).toEqual([1, 'a order plan-attacked']);
    await keepOn();
    expect(table.fight.state.round).toBe(3);
  });

  test('keeping on stops when the weapon is empty', async () => {
    const { master, given, awaited } = await planningTable(
      salvajeFile({ a: { actions: 4, ...PISTOL }, b: TOUGH }),
    );
    await master.plan('b', [PASS], { repeat: true, regardless: true });
    await master.plan('a', [on('b', 'attack', { weapon: 'pistol' })], { repeat: true });
    expect([given('a'), awaited()]).toEqual([['attack', 'attack'], 'a order weapon-empty']);
  });

  test('a parry is asked, and the action that it borrows takes no order from the plan', async () => {
    const { master, awaited, given } = await planningTable(
      salvajeFile({ a: { actions: 3, vac: 50 }, b: { hp: 500 } }),
    );
    await master.plan('b', [WAIT, PASS], { regardless: true });
    await master.answer(on('b', 'attack', { weapon: 'sword' }));
    expect(awaited()).toBe('b parry');
    await master.answer({ do: 'parry' });
    expect([given('b'), (await master.view()).plans.b.orders]).toEqual([[], [WAIT, PASS]]);
  });

  test.each([
    [
      [{ do: 'move', toward: 'b' }, on('b', 'attack', { weapon: 'sword' }), PASS],
      false,
      ['move', 'attack', 'pass'],
    ],
    [
      [{ do: 'move', toward: 'b' }, on('b', 'attack', { weapon: 'sword' })],
      true,
      ['move', 'attack', 'attack'],
    ],
  ])(
    'with the round declared backwards, the orders still happen in their order',
    async (orders, repeat, acts) => {
      const file = salvajeFile(apart(4, { actions: 3 }, TOUGH), { declaration: 'round' });
      const { table, master } = await planningTable(file);
      await master.plan('b', [PASS, PASS], { regardless: true });
      await master.plan('a', orders, { repeat });
      const acted = table.fight.events.filter(({ type, by }) => type === 'acted' && by === 'a');
      expect(acted.map((event) => event.do)).toEqual(acts);
    },
  );
});

test('in 12Plus the second turn of a trample takes no order from the plan', async () => {
  const { master, table, given } = await planningTable(plusFile(apart(8, { mount: HORSE }, { hp: 500 })));
  const { state } = aheadOf(await master.view(), 'a', [on('b', 'trample')]);
  expect(state.combatants[0].x).toBeGreaterThan(5);
  await master.plan('a', [on('b', 'trample'), WAIT]);
  await master.answer(PASS);
  expect([given('a'), table.fight.plans.of('a').orders]).toEqual([['trample'], [WAIT]]);
  expect(table.fight.events.filter(({ type }) => type === 'attack')).toHaveLength(1);
});
