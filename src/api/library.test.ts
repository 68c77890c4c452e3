/** The library as docs/library.md describes it. */
import { describe, expect, test } from 'vitest';
import {
  AsaltoError,
  advise,
  attackOdds,
  balance,
  loadEncounter,
  narrate,
  openFight,
  runFight,
  simulate,
  simulatedEncounter,
  startFight,
  sweep,
  variedEncounter,
} from '../index.js';

const FILE = {
  ruleset: '12plus',
  name: 'El vado',
  combatants: [
    { id: 'ana', from: 'knight', team: 'town', control: 'person', reflexes: 30, defense: 13, at: [0, 0] },
    { id: 'orc', from: 'orc', team: 'horde', hp: 27, at: [1, 0] },
  ],
};
const ford = () => loadEncounter(FILE, { lang: 'es' });
const bytesOf = (text) => new TextEncoder().encode(text);

describe('an encounter', () => {
  test('is the same from an object, text or bytes', () => {
    expect(ford()).toMatchObject({ ruleset: '12plus', name: 'El vado', warnings: [] });
    const report = runFight(ford(), { seed: 1 });
    expect(report).toMatchObject({ result: 'won', order: ['ana', 'orc'] });
    for (const source of [JSON.stringify(FILE), bytesOf(JSON.stringify(FILE))])
      expect(runFight(loadEncounter(source), { seed: 1 })).toEqual(report);
  });

  test('is told in its own language or in the one asked for, with arithmetic', () => {
    const report = runFight(ford(), { seed: 1, rounds: 1 });
    expect(report.rounds).toBe(1);
    expect([narrate(report)[0].text, narrate(report, 'en')[0].text]).toEqual(['Asalto 1', 'Round 1']);
    expect(narrate(report)).toContainEqual(expect.objectContaining({ round: 1, math: expect.any(String) }));
  });

  test('gives the odds of an attack on a mount', () => {
    const query = { by: 'orc', target: 'ana', weapon: 'greataxe', do: 'attack', aim: 'mount' };
    const { hit, meanDamageOnHit, fell } = attackOdds(ford(), query);
    // 1d12 + 9 reaches the warhorse's 12 on a 3 or more, and 2d6 + 1 meets its protection of 1.
    expect([hit, meanDamageOnHit, fell]).toEqual([expect.closeTo(10 / 12), expect.closeTo(7), 0]);
  });

  test('that is faulty is refused with the place of each problem', () => {
    const load = () => loadEncounter('ruleset: chess\ncombatants: []', { file: 'bad.yaml' });
    expect(load).toThrow(AsaltoError);
    const place = {
      code: 'unknown-value',
      path: ['ruleset'],
      file: 'bad.yaml',
      line: 1,
      column: expect.any(Number),
    };
    expect(load).toThrow(
      expect.objectContaining({
        problems: [expect.objectContaining({ ...place, message: expect.stringContaining('chess') })],
      }),
    );
  });
});

describe('a fight that waits', () => {
  test('takes rulings, undoes them and redoes them', () => {
    const fight = startFight(ford(), { seed: 1 });
    const orc = () => fight.report().combatants[1].hp;
    fight.rule({ do: 'damage', targets: ['orc'], amount: 2, ignoreProtection: true });
    expect([orc(), fight.canUndo]).toEqual([27 - 2, true]);
    fight.undo();
    expect([orc(), fight.canRedo]).toEqual([27, true]);
    fight.redo();
    fight.rule({ do: 'heal', targets: ['orc'], amount: '1' });
    expect(orc()).toBe(27 - 2 + 1);
  });

  test('says why an option is not legal after a move, and refuses a second answer', () => {
    const fight = openFight(bytesOf(startFight(ford(), { seed: 1 }).save()), { lang: 'en' });
    fight.advance(5);
    const { id } = fight.decision;
    expect(fight.decision).toMatchObject({
      kind: 'order',
      by: 'ana',
      question: expect.stringMatching(/what do/),
    });
    expect(fight.options({ moveBefore: { to: [-5, 0] }, allies: true })).toContainEqual(
      expect.objectContaining({ label: expect.any(String), legal: false, reason: expect.any(String) }),
    );
    fight.answer(id, { do: 'move', mounted: false });
    expect(fight.report().combatants[0].mode).toBe('foot');
    expect(() => fight.answer(id, { do: 'pass' })).toThrow(AsaltoError);
  });

  test('asks for real dice', () => {
    const [ana, orc] = FILE.combatants;
    const fight = startFight(loadEncounter({ ...FILE, combatants: [{ ...ana, dice: 'real' }, orc] }));
    expect(fight.decision).toMatchObject({ kind: 'roll', by: 'ana', purpose: 'initiative', min: 1, max: 12 });
    fight.answer(fight.decision.id, { do: 'roll', total: 11 });
    expect(fight.rolls()[0]).toMatchObject({
      by: 'ana',
      purpose: 'initiative',
      dice: '1d12',
      total: 11,
      round: 1,
    });
  });
});

describe('the lab', () => {
  const RUN = { fights: 20, seed: 1 };

  test('tells its progress, and plays one of its fights again', async () => {
    const progress = [];
    const { wins, draws, undecided, samples } = await simulate(ford(), {
      ...RUN,
      signal: new AbortController().signal,
      onProgress: ({ done, total }) => progress.push(done / total),
    });
    expect([wins.town + wins.horde + draws + undecided, progress.at(-1)]).toEqual([20, 1]);
    for (const { fight, winner } of samples)
      expect(runFight(simulatedEncounter(ford(), { seed: 1, fight })).winner).toBe(winner);
  });

  test('sweeps a list of values, and balances within a range', async () => {
    const { points } = await sweep(ford(), { ...RUN, vary: 'orc.hp', values: [1, 300] });
    expect(points.map(({ value }) => value)).toEqual([1, 300]);
    const goal = { vary: 'orc.hp', values: '1..3', team: 'town', chance: 1, tolerance: 0.2 };
    expect((await balance(ford(), { ...RUN, ...goal })).value).toBeOneOf([1, 2, 3]);
  });

  test('simulates a fight from where it stands, and advises an order that it takes', async () => {
    const fight = startFight(ford(), { seed: 1 });
    expect((await simulate(fight, RUN)).fights).toBe(20);
    const { by, team, options } = await advise(fight, { fights: 4, seed: 1 });
    expect([by, team, options[0].tiedWithBest]).toEqual(['ana', 'town', true]);
    fight.answer(fight.decision.id, options[0].order);
    expect(fight.canUndo).toBe(true);
  });
});

test.each(['ana.abilities.potion.uses', 'Ana.potion.usos'])('%s varies the uses of an ability', (vary) => {
  const encounter = loadEncounter(`ruleset: 12plus
combatants:
  - { name: Ana, team: a, from: guard, abilities: [{ id: potion, heals: 2d6, uses: 2 }] }
  - { name: Orc, team: b, from: guard }`);
  const fight = startFight(variedEncounter(encounter, { vary, value: 5 }));
  expect(fight.report().combatants[0].uses).toEqual({ potion: 5 });
});
