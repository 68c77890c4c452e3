import { describe, expect, test } from 'vitest';
import { apart, on, salvaje, salvajeFile } from '../../../testing/casts.js';
import { refusalOf, Scene } from '../../../testing/scene.js';

/** The seconds in which someone acted. */
const secondsOf = (scene, id, round = 1) =>
  scene
    .all('acted')
    .filter((event) => event.by === id && event.round === round)
    .map(({ second }) => second);

const rowOf = (actions, chart = 'source') =>
  secondsOf(salvaje({ a: { actions }, b: {} }, { chart }).passRound(), 'a');

const declarations = (scene) =>
  scene
    .all('declared')
    .map(({ by, second }) => `${by}${second}`)
    .join(' ');

describe('E1, the round', () => {
  const rows = Array.from({ length: 12 }, (_, index) => rowOf(index + 1));

  test('the chart has as many marks in each second as the page, and one for each action', () => {
    const marks = rows.map((_, index) => rows.filter((row) => row.includes(index + 1)).length);
    expect(marks).toEqual([1, 7, 7, 7, 5, 9, 5, 9, 5, 7, 5, 11]);
    expect(rows.map((row) => row.length)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
  });

  test.each([
    [1, 'source', [7]],
    [2, 'source', [6, 12]],
    [3, 'source', [4, 8, 12]],
    [4, 'source', [3, 6, 9, 12]],
    [5, 'source', [3, 5, 8, 10, 12]],
    [7, 'source', [2, 4, 6, 7, 8, 10, 12]],
    [7, 'hero', [2, 4, 6, 7, 9, 11, 12]],
    [3, 'hero', [4, 8, 12]],
    [2, { 2: [9, 1] }, [1, 9]],
    [3, { 2: [9, 1] }, [4, 8, 12]],
  ])('%i actions on the chart %j', (actions, chart, seconds) => {
    expect(rowOf(actions, chart)).toEqual(seconds);
  });

  test.each([
    [{ 13: [1] }, 'chart-row-unknown'],
    [{ 2: [6] }, 'chart-row-length'],
    [{ 2: [6, 6] }, 'chart-row-length'],
  ])('the chart %j is refused', (chart, code) => {
    expect(refusalOf(() => salvaje(undefined, { chart }))).toBe(code);
  });

  test('nothing carries over to the next round', () => {
    const scene = salvaje().play('pass', 'pass', 'delay', 'pass').passRound();
    expect([secondsOf(scene, 'a', 1), secondsOf(scene, 'a', 2)]).toEqual([[6], [6, 12]]);
  });
});

describe('E2, declaring and resolving', () => {
  const cast = { a: { actions: 4 }, b: { actions: 2 }, c: { actions: 2 } };

  test('in each second the slow declare first, equals in roster order, and the fast resolve first', () => {
    const scene = salvaje(cast).passRound();
    expect(declarations(scene)).toBe('a3 b6 c6 a6 a9 b12 c12 a12');
    expect(scene.each('acted', 'by').join('')).toBe('aabcaabc');
  });

  test('declaration: round declares from second 12 back to 1 before anything happens', () => {
    const scene = salvaje(cast, { declaration: 'round' }).play(...new Array(7).fill('pass'));
    expect(scene.all('acted')).toEqual([]);
    scene.play('pass');
    expect(declarations(scene)).toBe('b12 c12 a12 a9 b6 c6 a6 a3');
    expect(scene.each('acted', 'second')).toEqual([3, 6, 6, 6, 9, 12, 12, 12]);
  });

  test('declaration: round lets a later move count on the earlier actions, each at its speed', () => {
    const scene = salvaje(apart(30), { declaration: 'round' });
    expect(scene.refusal({ do: 'move', to: [13, 0] })).toBe('move-too-long');
    scene.play({ do: 'move', to: [12, 0] }, 'pass', 'pass', 'pass');
    expect(scene.who('a').at).toEqual([6, 0]);
  });
});

describe('E3, equals act at once', () => {
  test('both attacks, then the parries, then the damage; so two can fell each other', () => {
    const scene = salvaje({ a: { hp: 3 }, b: { hp: 3 } });
    scene.play(on('b'), on('a'), 18, 3, 18, 3, 'no-parry', 'no-parry', 3, 3);
    expect(scene.asked.slice(2)).toEqual([
      ...['a rolls attack 3d6', 'b rolls defense 3d6', 'b rolls attack 3d6', 'a rolls defense 3d6'],
      ...['b parry', 'a parry', 'a rolls damage 1d6', 'b rolls damage 1d6'],
    ]);
    expect(scene.fight.state.outcome).toMatchObject({ result: 'draw', winner: null });
  });

  test.each([
    [6, [-6, 0]],
    [5, [0, 0]],
  ])('an equal that walks away with %i hit points is struck for 5 first', (hp, at) => {
    const scene = salvaje(apart(2, { hp })).play({ do: 'move', to: [-6, 0] }, on('a'), 18, 3, 'no-parry', 5);
    expect(scene.who('a')).toMatchObject({ hp: hp - 5, at });
  });

  test('one felled by someone faster does not strike back', () => {
    const scene = salvaje({ a: { actions: 4 }, b: { hp: 3 } }).play(
      'pass',
      on('a'),
      on('b'),
      18,
      3,
      'no-parry',
      3,
    );
    expect(scene.each('attack', 'by')).toEqual(['a']);
    expect(scene.fight.state.outcome).toMatchObject({ result: 'won', winner: 'red' });
  });
});

describe('E4, an action', () => {
  test('moves up to the speed', () => {
    const scene = salvaje(apart(30, { speed: 5 }));
    expect(scene.refusal({ do: 'move', to: [3, 4.1] })).toBe('move-too-long');
    expect(scene.refusal('move')).toBe('destination-missing');
    expect(scene.play({ do: 'move', to: [3, 4] }, 'pass').who('a').at).toEqual([3, 4]);
  });

  test('is spent with no roll on a target that has stepped away', () => {
    const scene = salvaje(apart(2, { actions: 4 })).play('pass', on('a'), { do: 'move', to: [-1, 0] });
    expect(scene.last('wasted')).toMatchObject({ by: 'b', reason: { code: 'too-far' } });
    expect([scene.all('attack'), secondsOf(scene, 'b')]).toEqual([[], [6]]);
  });

  test('is spent with no roll on a target that has fallen', () => {
    const scene = salvaje({ a: { actions: 4 }, b: { hp: 1 }, c: { team: 'red' }, d: { actions: 1 } });
    scene.play('pass', 'pass', on('b'), on('b'), 18, 3, 'no-parry', 1);
    expect(scene.last('wasted')).toMatchObject({ by: 'c', reason: { code: 'target-out' } });
  });

  test('strikes a target that has come within reach since it was declared', () => {
    const scene = salvaje(apart(7, { actions: 4 }));
    scene.play('pass', on('a', 'attack', { weapon: 'sword' }), { do: 'move', toward: 'b' });
    expect(scene.awaited).toBe('b rolls attack 3d6');
  });
});

describe('E5, delay', () => {
  const delay = (second) => ({ do: 'delay', targets: ['a'], second });

  test.each([
    [3, 4, [5, 8, 12], 0],
    [3, 12, [4, 8], 1],
    [7, 6, [2, 4, 7, 8, 9, 10, 12], 0],
    [12, 4, [1, 2, 3, 5, 6, 7, 8, 9, 10, 11, 12], 1],
  ])('with %i actions, a delay imposed on second %i', (actions, second, seconds, lost) => {
    const scene = salvaje({ a: { actions }, b: {} }).rule(delay(second)).passRound();
    expect(secondsOf(scene, 'a')).toEqual(seconds);
    expect(scene.all('action-lost')).toHaveLength(lost);
  });

  test('a chosen delay is declared afresh, and may be delayed again', () => {
    const scene = salvaje().play('delay', 'pass', 'delay', 'other').passRound();
    expect(declarations(scene)).toBe('a6 b6 a7 a8 a12 b12');
    expect(secondsOf(scene, 'a')).toEqual([8, 12]);
  });

  test('actions that are pushed keep what was declared', () => {
    const scene = salvaje(undefined, { declaration: 'round', chart: { 2: [6, 7] } });
    scene.play({ do: 'other', text: 'shout' }, 'pass', 'delay', 'pass');
    expect(scene.fight.decision).toMatchObject({ by: 'a', second: 7 });
    expect(scene.play('pass').last('improvised')).toMatchObject({ by: 'a', text: 'shout', second: 8 });
  });

  test('an imposed delay keeps what was declared, and cannot touch a spent action', () => {
    const scene = salvaje().play('other').rule(delay(6)).play('pass');
    expect(scene.last('improvised')).toMatchObject({ by: 'a', second: 7 });
    expect(refusalOf(() => scene.rule(delay(7)))).toBe('no-action-then');
  });
});

describe('E10, changes in mid-round', () => {
  test.each([
    [1, [7]],
    [4, [3, 6, 9, 12]],
  ])('a change to %i actions counts from the next round, and each round ends once', (actions, seconds) => {
    const scene = salvaje()
      .play('pass')
      .rule({ do: 'edit', targets: ['a'], changes: { actions } });
    scene.passRound().passRound();
    expect([secondsOf(scene, 'a', 1), secondsOf(scene, 'a', 2)]).toEqual([[6, 12], seconds]);
    expect(declarations(scene)).toMatch(/^a6 b6 a12 b12 /);
    expect(scene.each('round-ended', 'round')).toEqual([1, 2]);
  });

  test('a newcomer gets the seconds that have not begun, and nobody else gains or loses one', () => {
    const newcomer = { id: 'c', team: 'blue', from: 'colonist', actions: 4 };
    const scene = salvaje().play('pass').rule({ do: 'add', combatant: newcomer }).passRound();
    expect(['a', 'b', 'c'].map((id) => secondsOf(scene, id))).toEqual([
      [6, 12],
      [6, 12],
      [9, 12],
    ]);
  });
});

describe('E11, from characteristics', () => {
  const sheetOf = (written) =>
    salvaje({ a: { actions: undefined, hp: undefined, ...written }, b: {} }).who('a').sheet;

  test.each([
    [1, 1, 1],
    [6, 6, 1],
    [6, 7, 2],
    [11, 12, 2],
    [12, 12, 3],
    [17, 17, 3],
    [17, 18, 4],
    [100, 100, 12],
  ])('agility %i and intuition %i give %i actions', (agility, intuition, actions) => {
    expect(sheetOf({ agility, intuition, hp: 5 }).actions).toBe(actions);
  });

  test('hit points are the mean of strength and endurance, rounded up; VAD and speed have defaults', () => {
    expect(sheetOf({ actions: 2, strength: 10, endurance: 13 })).toMatchObject({ hp: 12, vad: 5, speed: 6 });
  });

  test('half a pair is not enough, and nobody flies', () => {
    expect(refusalOf(() => sheetOf({ agility: 9, hp: 5 }))).toBe('missing-or');
    expect(refusalOf(() => new Scene(salvajeFile({ a: { altitude: 3 }, b: {} })))).toBe('unknown-key');
  });
});
