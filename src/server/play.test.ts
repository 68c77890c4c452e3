import { describe, expect, test, vi } from 'vitest';
import { ATTACK, hurt, PASS, rule, serveHere, skirmish } from '../testing/server.js';

const declarers = (events) => events.filter(({ type }) => type === 'declared').map(({ by }) => by);

test("a fight is listed, and the game master's view has the fields that the protocol names", async () => {
  const master = await serveHere();
  const id = await master.start(skirmish());
  const about = { id, name: 'Skirmish' };
  expect(await master.ok('GET /api/fights')).toMatchObject([
    { ...about, ruleset: 'espacio-salvaje', round: 1, teams: ['crew', 'orcs'], outcome: null },
  ]);
  const standing = { hp: 500, sheet: { hp: 500 }, x: 0, y: 0, altitude: 0, out: null };
  expect(await master.look(id)).toMatchObject({
    ...about,
    role: 'master',
    decision: { kind: 'order', by: 'ana', second: 7 },
    master: { seed: 918_273_645, canUndo: false, canRedo: false, automatic: false, pause: null, opened: [] },
    state: {
      ruleset: 'espacio-salvaje',
      rules: { reach: 2 },
      round: 1,
      conditions: [],
      outcome: null,
      flow: { second: 7 },
      combatants: [{ id: 'ana', profile: { name: 'ana', team: 'crew' }, ...standing }, { id: 'orc' }],
    },
  });
});

test('a single undo takes back only the last step, and a stale answer is a conflict', async () => {
  const master = await serveHere();
  const id = await master.start(skirmish({}, { tactic: 'passive' }));
  const { decision } = await master.look(id);
  await master.answer(id, PASS);
  expect((await master.command(id, { type: 'undo', single: true })).decision.by).toBe('orc');
  const stale = { type: 'answer', decision: decision.id, order: PASS };
  expect(await master.call(`POST /api/fights/${id}/commands`, stale)).toMatchObject({
    status: 409,
    codes: ['stale-decision'],
  });
});

describe('two tabs', () => {
  test('stay in step through commands and undo, and are sent only what is new', async () => {
    const master = await serveHere();
    const id = await master.start(skirmish({ parries: 'never' }));
    const [first, second] = [await master.connect(id), await master.connect(id)];
    const atStart = first.events.length;
    expect(await first.send({ type: 'answer', decision: first.view.decision.id, order: ATTACK })).toEqual([]);
    expect(JSON.parse(first.received[1]).keep).toBe(atStart);
    await second.send(hurt('orc'));
    await first.send({ type: 'undo' });
    await second.settle();
    const { events, ...view } = await master.look(id);
    expect(view.state.round).toBe(2);
    for (const tab of [first, second]) expect([tab.view, tab.events]).toEqual([view, events]);
  });

  test('answer at once, and only one is accepted', async () => {
    const master = await serveHere();
    const id = await master.start(skirmish());
    const tabs = [await master.connect(id), await master.connect(id)];
    const answer = { type: 'answer', decision: tabs[0].view.decision.id, order: PASS };
    expect((await Promise.all(tabs.map((tab) => tab.send(answer)))).flat()).toEqual(['stale-decision']);
    expect(declarers((await master.look(id)).events)).toEqual(['ana', 'orc']);
  });
});

describe('automatic play', () => {
  test('answers within the command while a person is standing', async () => {
    const master = await serveHere();
    const id = await master.start(skirmish({}, { actions: 4, tactic: 'passive' }));
    expect(await master.answer(id, PASS)).toMatchObject({ state: { round: 2 }, decision: { by: 'ana' } });
  });

  test('between tactics waits for someone to watch, and pauses after an undo', async () => {
    const master = await serveHere();
    const id = await master.start(skirmish({ control: 'tactic', tactic: 'aggressive' }));
    expect(declarers((await master.look(id)).events)).toEqual([]);
    const tab = await master.connect(id);
    await vi.waitUntil(() => declarers(tab.events).length > 0, 20_000);
    await tab.send({ type: 'undo' });
    expect(tab.view.master).toMatchObject({ pause: 'undo', automatic: true, canRedo: true });
    const before = declarers(tab.events).length;
    await tab.send({ type: 'step' });
    expect(declarers(tab.events)).toHaveLength(before + 1);
    expect(tab.view.master.pause).toBe('asked');
    await tab.send({ type: 'play' });
    expect(tab.view.master.pause).toBeNull();
  });

  test('pauses after ten rounds in which no person is asked', async () => {
    const master = await serveHere();
    const script = { orders: Array.from({ length: 30 }, () => PASS) };
    const id = await master.start(skirmish({ script }, { tactic: 'passive' }));
    expect(await master.look(id)).toMatchObject({ state: { round: 11 }, master: { pause: 'unattended' } });
    expect((await master.command(id, { type: 'play' })).state.round).toBe(21);
  });

  test('pauses at a scripted order that the rules forbid, which a person may then replace', async () => {
    const master = await serveHere();
    const id = await master.start(skirmish({}, { script: { orders: [ATTACK] } }));
    const paused = await master.answer(id, PASS);
    expect(paused.master).toMatchObject({ pause: 'script', problems: [{ code: 'target-self' }] });
    expect(await master.answer(id, PASS)).toMatchObject({ state: { round: 2 }, master: { pause: null } });
  });

  test("takes a group's suggestions as one step of undo, and stops at another team", async () => {
    const master = await serveHere();
    const id = await master.start(skirmish({ count: 3 }, { control: 'person' }));
    const { decision } = await master.look(id);
    expect(
      (await master.command(id, { type: 'accept', decision: decision.id, group: true })).decision.by,
    ).toBe('orc');
    expect(declarers((await master.look(id)).events)).toEqual(['ana-1', 'ana-2', 'ana-3']);
    expect((await master.command(id, { type: 'undo' })).decision.by).toBe('ana-1');
  });
});

describe('bad input', () => {
  test("names the field in the reader's language, and starts no fight", async () => {
    const master = await serveHere();
    const bad = skirmish({ actions: 40 });
    const { status, json } = await master.call('POST /api/fights', bad, { 'accept-language': 'es,en;q=0.8' });
    expect(status).toBe(400);
    expect(json.problems).toMatchObject([{ code: 'out-of-range', path: ['combatants', 0, 'actions'] }]);
    expect(json.error).toBe(`combatants[0].actions: ${json.problems[0].message}`);
    expect(json.error).not.toBe((await master.call('POST /api/fights', bad)).json.error);
    expect(await master.ok('GET /api/fights')).toEqual([]);
  });

  test('in a command changes nothing', async () => {
    const master = await serveHere();
    const id = await master.start(skirmish());
    const before = await master.look(id);
    const decision = before.decision.id;
    const commands = [
      '',
      '{',
      'null',
      '[]',
      `${'['.repeat(5000)}${']'.repeat(5000)}`,
      {},
      { type: null },
      { type: 'constructor' },
      { type: 'answer', decision },
      { type: 'answer', order: PASS },
      { type: 'answer', decision, order: { do: 'attack', target: 'ana' } },
      { type: 'undo', singel: true },
      { type: 'undo' },
      { type: 'step' },
      { type: 'open-sheet', combatant: 'nobody', open: true },
      rule({ do: '__proto__' }),
      ...['2,5', -3, 1e9, ''].map((amount) => hurt('orc', amount)),
    ];
    for (const command of commands) {
      const { status } = await master.call(`POST /api/fights/${id}/commands`, command);
      expect(status, JSON.stringify(command).slice(0, 80)).toBe(400);
    }
    expect(await master.look(id)).toEqual(before);
  });
});
