import { describe, expect, test } from 'vitest';
import { readEncounter } from '../formats/encounters/encounter-file.js';
import { warningsOf } from '../formats/encounters/warnings.js';
import { loadEncounter, runFight } from '../index.js';
import { apart, on, plus, plusFile, salvaje, salvajeFile } from '../testing/casts.js';
import { refusalOf } from '../testing/scene.js';

const damage = (amount, ...targets) => ({ do: 'damage', targets, amount });
const heal = (amount, ...targets) => ({ do: 'heal', targets, amount });
const TRIO = { a: {}, b: {}, c: {} };

/** What differs between the games: how to get from `a`'s order to its resolution, and to a hit. */
const GAMES = [
  {
    game: 'Espacio Salvaje',
    start: salvaje,
    file: salvajeFile,
    resolve: ['pass'],
    hit: ['pass', 18, 3, 'no-parry'],
    armour: (protection) => ({ armor: { protection } }),
    hopeless: { vac: -20 },
  },
  {
    game: '12Plus',
    start: plus,
    file: plusFile,
    resolve: [],
    hit: [12],
    armour: (protection) => ({ protection }),
    hopeless: { power: 1, weapons: [] },
  },
];

describe.each(GAMES)('in $game', ({ start, file, resolve, hit, armour, hopeless }) => {
  test('C1: at 0 one takes no turn and is no target, and hit points stay within bounds', () => {
    const scene = start({ ...TRIO, b: { hp: 10 } }).rule(damage(99, 'b'));
    expect(scene.who('b')).toMatchObject({ hp: 0, out: 'felled' });
    expect(scene.refusal(on('b'))).toBe('target-out');
    expect(scene.passRound().asked).not.toContain('b order');
    expect(scene.rule(heal(99, 'b')).who('b')).toMatchObject({ hp: 10, out: null });
    expect(scene.passRound().asked).toContain('b order');
  });

  test('C1: one whose wounds fill its hit points starts out', () => {
    expect(start({ ...TRIO, b: { hp: 5, wounds: 5 } }).passRound().asked).not.toContain('b order');
  });

  test.each([
    [['b'], null],
    [['a', 'b'], { result: 'won', winner: 'green' }],
    [['a', 'b', 'c'], { result: 'draw', winner: null }],
  ])('C2: with three teams and %j down', (fallen, outcome) => {
    const { state } = start({ ...TRIO, c: { team: 'green' } }).rule(damage(99, ...fallen)).fight;
    expect(state.outcome).toEqual(outcome && { ...outcome, ruled: false });
  });

  test.each([
    [{}, 100],
    [{ maxRounds: 3 }, 3],
  ])('C2: with %j, a fight that nobody presses is undecided after %i rounds', (rules, rounds) => {
    const idle = file({ a: { tactic: 'passive' }, b: { tactic: 'passive' } }, rules);
    expect(runFight(loadEncounter(idle), { seed: 1 })).toMatchObject({
      result: 'undecided',
      winner: null,
      rounds,
    });
  });

  test('C2: a table has no round limit', () => {
    expect(start(undefined, { maxRounds: 1 }).passRound().passRound().awaited).toBe('a order');
  });

  test.each([heal(1, 'b'), { do: 'copy', target: 'b' }])(
    'C2: a ruling of $do reopens a decided fight',
    (ruling) => {
      const scene = start({ a: {}, b: { dice: 'app' } }).rule(damage(99, 'b'));
      expect(scene.awaited).toBe('over');
      expect(scene.rule(ruling).fight.state.outcome).toBeNull();
    },
  );

  test.each([
    ['can hurt it', {}, {}, []],
    ['cannot get past its protection', {}, armour(50), ['red']],
    ['cannot hit it', hopeless, { ...(start === plus && { defense: 14 }) }, ['red']],
  ])('C2: the warning, when a team %s', (_, a, b, teams) => {
    const warnings = warningsOf(readEncounter(file({ a, b })).encounter);
    expect(warnings.map(({ params }) => params.team)).toEqual(teams);
  });

  test.each([
    ['2d6+1', [7], 3, 5],
    ['1d6', [2], 3, 0],
    ['1d4-6', [1], 0, 0],
    ['1d4-1d6', [-5], 0, 0],
    [9, [], 2, 7],
    [99, [], 0, 99],
  ])('C3: %s showing %j against protection %i does %i', (dice, rolls, protection, amount) => {
    const scene = start({
      a: { weapons: [{ damage: dice }] },
      b: { hp: 20, wounds: 5, ...armour(protection) },
    });
    expect(scene.play(on('b'), ...hit, ...rolls).last('damage')).toMatchObject({
      by: 'a',
      target: 'b',
      amount,
    });
    expect(scene.who('b').hp).toBe(Math.max(0, 15 - amount));
  });

  test.each([
    [{}, { weapon: 'unarmed' }],
    [{ weapons: [] }, {}],
  ])('C3: anyone fights unarmed for 1d4: sheet %j, order %j', (a, more) => {
    expect(start({ a, b: {} }).play(on('b', 'attack', more), ...hit).awaited).toBe('a rolls damage 1d4');
  });

  test.each([
    [{}, [2, 0], true],
    [{}, [2.0000009, 0], true],
    [{}, [2.00001, 0], false],
    [{}, [1.5, 1.5], false],
    [{ reach: 5 }, [3, 4], true],
  ])('C4: with %j, melee reaches %j: %s', (rules, at, reaches) => {
    const scene = start({ a: { at: [0, 0] }, b: { at } }, rules);
    refusalOf(() => scene.play(on('b', 'attack', { weapon: 'sword' }), ...resolve));
    expect(scene.awaited.startsWith('a rolls attack')).toBe(reaches);
  });

  test.each([
    [5, 3],
    [20, 6],
    [1, 0],
  ])('C4: a move toward someone %i m off, through anyone, ends at %i', (metres, x) => {
    const scene = start({ ...apart(metres), c: { at: [1, 0] } })
      .play({ do: 'move', toward: 'b' })
      .passRound();
    expect(scene.who('a').at).toEqual([x, 0]);
  });

  test('C5: a map is for all or for none', () => {
    expect(refusalOf(() => start({ a: { at: [0, 0] }, b: {} }))).toBe('at-missing');
    expect(start().refusal({ do: 'move', to: [1, 1] })).toBe('no-map');
    expect(start(apart(9)).refusal(on('b', 'attack', { distance: 9 }))).toBe('distance-on-map');
    expect(start().refusal(on('b', 'attack', { weapon: 'sword', distance: 1 }))).toBe('distance-in-melee');
  });

  test('C6: something else spends the action and is logged', () => {
    const scene = start().play({ do: 'other', text: 'kicks the door' }, 'pass');
    expect(scene.last('improvised')).toMatchObject({ by: 'a', text: 'kicks the door' });
    expect(scene.asked).toEqual(['a order', 'b order']);
  });

  test('C6: one who withdraws is out with its hit points', () => {
    const scene = start({ a: { hp: 9 }, b: {} }).play('withdraw', ...resolve);
    expect(scene.who('a')).toMatchObject({ hp: 9, out: 'withdrawn' });
    expect(scene.fight.state.outcome.winner).toBe('blue');
  });

  test('C7: a hidden enemy is no target while another stands; targeting it reveals it', () => {
    const scene = start({ ...TRIO, b: { hidden: true } });
    expect(scene.refusal(on('b'))).toBe('target-hidden');
    expect(JSON.stringify(scene.fight.options())).not.toContain('"b"');
    expect(scene.rule(damage(99, 'c')).play(on('b')).who('b').hidden).toBe(false);
  });

  test('C7: it is revealed by rolling to hit, not by declaring', () => {
    const scene = start({ a: { hidden: true }, b: {} }).play(on('b'));
    expect([scene.who('a').hidden, scene.play(...hit).who('a').hidden]).toEqual([true, false]);
  });
});

describe('C5, with no map', () => {
  test('altitude still counts', () => {
    const swing = (altitude) =>
      plus({ a: {}, b: { flySpeed: 9, altitude } }).refusal(on('b', 'attack', { weapon: 'sword' }));
    expect([swing(2), swing(2.1)]).toEqual([undefined, 'too-far']);
  });

  test("a shot's own distance picks the weapon, sets the difficulty and is held to the range", () => {
    const scene = salvaje().play(on('b', 'attack', { distance: 20 }), 'pass', 10);
    expect(scene.last('attack')).toMatchObject({ weapon: 'pistol', margin: 10 + 5 - 18 });
    expect(plus().refusal(on('b', 'attack', { weapon: 'bow', distance: 61 }))).toBe('too-far');
  });
});
