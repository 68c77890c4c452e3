import { describe, expect, test } from 'vitest';
import { apart, EAGLE, HORSE, IN_MODE, on, PLANE, plus } from '../../testing/casts.js';
import { refusalOf } from '../../testing/scene.js';

const UNROLLED = { script: undefined };
const turns = (scene) => scene.each('turn-started', 'by').join('');
const move = (destination) => ({ do: 'move', ...destination });

test('a sheet derives what it leaves out', () => {
  const written = { reflexes: 8, constitution: 7, power: 6, hp: undefined, weapons: ['sword', 'bow'] };
  expect(plus({ a: written, b: { aircraft: PLANE } }).fight.state.combatants).toMatchObject([
    {
      sheet: { defense: 14, hp: 21, speed: 6, jump: 0, protection: 0, weapons: [{ skill: 6 }, { skill: 8 }] },
    },
    { altitude: 50 },
  ]);
});

describe('P1, initiative', () => {
  test('is 1d12 + Reflejos, rolled once for the whole fight', () => {
    const scene = plus({ a: UNROLLED, b: { ...UNROLLED, reflexes: 9 } })
      .play(7, 5)
      .passRound()
      .passRound();
    expect(scene.each('initiative', 'total')).toEqual([13, 14]);
    expect(turns(scene)).toBe('babab');
  });

  test('ties are rolled again as often as needed, and pass nobody else', () => {
    const scene = plus({ a: UNROLLED, b: UNROLLED, c: UNROLLED, d: UNROLLED, e: UNROLLED });
    scene.play(...[4, 4, 4, 5, 3], ...[12, 12, 1], ...[1, 2]);
    expect(scene.each('initiative', 'by').join('')).toBe('abcdeabcab');
    expect(scene.fight.state.flow.order).toEqual(['d', 'b', 'a', 'c', 'e']);
  });

  test.each([
    [false, 'roll'],
    [true, 'order'],
  ])('after a tie with an enemy (hidden: %s), the next thing asked is a %s', (hidden, kind) => {
    const scene = plus({ a: UNROLLED, b: { hidden, dice: 'app', script: { rolls: { initiative: [4] } } } });
    expect(scene.play(4).fight.decision.kind).toBe(kind);
  });

  test.each([
    [12, 'abc' + 'anbc'],
    [10, 'abnc' + 'abnc'],
    [1, 'abcn' + 'abcn'],
  ])("a newcomer who rolls %i in b's turn, after 12, 10 and 8", (roll, order) => {
    const combatant = { id: 'n', team: 'red', from: 'guard', reflexes: 6, dice: 'real' };
    const scene = plus({ a: {}, b: {}, c: {} }).play('pass').rule({ do: 'add', combatant }).play(roll);
    expect(scene.awaited).toBe('b order');
    expect(turns(scene.passRound().passRound())).toBe(`${order}a`);
  });
});

describe('P2, the move', () => {
  test('made first, it brings the target within reach; made after, it does not', () => {
    const attack = (side) => on('b', 'attack', { weapon: 'sword', [side]: { toward: 'b' } });
    const scene = plus(apart(8));
    expect(scene.refusal(attack('moveAfter'))).toBe('too-far');
    expect(scene.play(attack('moveBefore')).who('a').at).toEqual([6, 0]);
  });

  test('made after, it waits for the roll', () => {
    const scene = plus(apart(2)).play(on('b', 'attack', { moveAfter: { to: [-6, 0] } }));
    expect([scene.who('a').at, scene.play(1).who('a').at]).toEqual([
      [0, 0],
      [-6, 0],
    ]);
  });
});

describe('P3, the mode', () => {
  test.each([
    ...Object.entries(IN_MODE),
    ['ground-mount', { mount: EAGLE }],
    ['foot', { flySpeed: 12 }],
    ['foot', { mount: HORSE, mounted: false }],
  ])('is %s (case %#)', (mode, a) => {
    expect(plus({ a, b: {} }).who('a').mode).toBe(mode);
  });

  test.each([
    ['on foot', {}, 0, 6],
    ['a rider', { mount: HORSE }, 0, 10],
    ['a landed eagle', { mount: EAGLE }, 0, 4],
    ['an eagle in flight', { mount: EAGLE, altitude: 5 }, 5, 15],
    ['a pilot', { aircraft: PLANE }, 50, 40],
    ['a flyer taking off', { flySpeed: 13 }, 5, 12],
    ['a flyer landing', { flySpeed: 13, altitude: 5 }, 0, 12],
  ])('sets the speed of %s', (_, a, altitude, metres) => {
    const scene = plus(apart(99, a));
    expect(scene.refusal(move({ to: [metres + 0.1, 0], altitude }))).toBe('move-too-long');
    expect(scene.play(move({ to: [metres, 0], altitude })).who('a')).toMatchObject({
      at: [metres, 0],
      altitude,
    });
  });

  test('is judged after a move made first', () => {
    const scene = plus({ a: { flySpeed: 12 }, b: {} });
    expect(scene.refusal({ do: 'evade', moveAfter: { altitude: 3 } })).toBe('wrong-mode');
    expect(scene.play({ do: 'evade', moveBefore: { altitude: 3 } }).who('a').mode).toBe('aerial');
  });

  test('only what flies has an altitude', () => {
    expect(refusalOf(() => plus({ a: { altitude: 1 }, b: {} }))).toBe('cannot-fly');
    expect(plus({ a: { mount: HORSE, flySpeed: 9 }, b: {} }).refusal(move({ altitude: 1 }))).toBe(
      'cannot-fly',
    );
  });

  test('mounting needs the mount within reach, and takes the move', () => {
    const scene = plus(apart(50, { mount: HORSE })).play(
      move({ mounted: false }),
      'pass',
      move({ to: [3, 0] }),
      'pass',
    );
    expect(scene.refusal(move({ mounted: true }))).toBe('mount-too-far');
    scene.play(move({ to: [2, 0] }), 'pass');
    expect(scene.refusal(move({ mounted: true, to: [9, 0] }))).toBe('saddle-takes-move');
    expect(scene.play(move({ mounted: true })).who('a')).toMatchObject({ mode: 'ground-mount', at: [0, 0] });
  });

  test('nobody dismounts in the air', () => {
    expect(plus({ a: IN_MODE['flying-mount'], b: {} }).refusal(move({ mounted: false }))).toBe(
      'dismount-in-air',
    );
  });
});

describe('P4, attack', () => {
  test.each([
    [8, false],
    [9, true],
  ])('with tieHits: false, %i + 4 against 12', (roll, hit) => {
    expect(plus(undefined, { tieHits: false }).play(on('b'), roll).last('attack')).toMatchObject({
      margin: roll - 8,
      hit,
    });
  });

  test.each([
    [2, 'sword'],
    [2.1, 'bow'],
    [60, 'bow'],
  ])('at %d m the first weapon in range is the %s', (metres, weapon) => {
    expect(plus(apart(metres)).play(on('b'), 1).last('attack').weapon).toBe(weapon);
  });

  test('nothing reaches past its range', () => {
    expect(plus(apart(60.1)).refusal(on('b'))).toBe('too-far');
  });
});

describe('P6, how long', () => {
  test("a guard meets every opponent once, across the round's end, and lapses as its owner's turn begins", () => {
    const scene = plus({ b: {}, a: {}, c: {} }).play(
      'pass',
      'total-defense',
      on('a'),
      1,
      on('a'),
      1,
      'pass',
      on('a'),
      1,
    );
    expect(scene.each('attack', 'margin')).toEqual([5 - 14, 5 - 14, 5 - 12]);
  });

  test('it covers the mount', () => {
    const scene = plus({ a: IN_MODE['flying-mount'], b: {} }).play(
      'evade',
      on('a', 'attack', { aim: 'mount' }),
      1,
    );
    expect(scene.last('attack').margin).toBe(5 - (10 + 2));
  });
});

describe('P7, two turns', () => {
  const committed = (c = [0, 10]) =>
    plus({ ...apart(10, { mount: HORSE }), c: { at: c } }).play(on('b', 'trample'));
  const FELL = { do: 'damage', targets: ['b'], amount: 99 };
  const FAR = { do: 'move', target: 'b', to: [41, 0] };

  test('the first commits, from far enough to stay put; the second rolls with no new order', () => {
    const scene = committed();
    expect([scene.who('a').at, scene.all('attack')]).toEqual([[0, 0], []]);
    expect(scene.play('pass', 'pass').awaited).toBe('a rolls attack 1d12');
  });

  test.each([FELL, FAR])('after a ruling of $do on the target, the owner picks another', (ruling) => {
    const scene = committed().play('pass').rule(ruling).play('pass');
    expect(scene.awaited).toBe('a target');
    expect(scene.refusal(on('b', 'retarget'))).toMatch(/^(target-out|too-far)$/);
    expect(scene.play(on('c', 'retarget'), 10).last('attack')).toMatchObject({
      do: 'trample',
      target: 'c',
      hit: true,
    });
  });

  test.each([
    ['no-target-left', (scene) => scene.rule(FAR).play('pass', 'pass')],
    ['grabbed', (scene) => scene.rule({ do: 'waive', target: 'b' }).play(on('a', 'grab'), 12, 'pass')],
    [
      'mode-changed',
      (scene) => scene.rule({ do: 'edit', targets: ['a'], changes: { mounted: false } }).play('pass', 'pass'),
    ],
    [
      'held',
      (scene) =>
        scene
          .rule(
            { do: 'edit', targets: ['b'], changes: { mount: EAGLE, mounted: true } },
            { do: 'move', target: 'b', altitude: 1 },
          )
          .play(on('a', 'mount-grab'), 12, 'pass'),
    ],
  ])('it is lost with no penalty, and the turn is free: %s', (code, upset) => {
    const scene = upset(committed([0, 99]));
    expect(scene.last('windup-lost')).toMatchObject({ by: 'a', reason: { code } });
    expect([scene.awaited, scene.who('a').status.guard]).toEqual(['a order', 0]);
  });
});

describe('P8, grab', () => {
  const grabbed = (b = {}) => plus(apart(2, {}, b)).play(on('b', 'grab'), 12);

  test('rolls grabSkill, within reach', () => {
    expect(
      plus({ a: { grabSkill: 9 }, b: {} })
        .play(on('b', 'grab'), 4)
        .last('attack').margin,
    ).toBe(1);
    expect(plus(apart(2.1)).refusal(on('b', 'grab'))).toBe('too-far');
  });

  test.each([
    [on('a'), {}, 'grabbed'],
    [on('a', 'grab'), {}, 'grabbed'],
    [on('a', 'trample'), { mount: HORSE }, 'grabbed'],
    [{ do: 'total-defense', moveAfter: { to: [8, 0] } }, {}, undefined],
  ])('the victim tries %j', (order, b, code) => {
    expect(grabbed(b).refusal(order)).toBe(code);
  });

  test('it lasts one turn', () => {
    expect(grabbed().play('pass', 'pass', on('a')).awaited).toBe('b rolls attack 1d12');
  });
});

describe('P9, rushes', () => {
  test.each([
    ['foot', 'charge', 12],
    ['ground-mount', 'trample', 40],
    ['ground-mount', 'leap', 10],
    ['aerial', 'dive', 24],
    ['flying-mount', 'dive', 30],
    ['flying-mount', 'mount-grab', 30],
    ['flying-mount', 'leap', 15],
    ['aircraft', 'dive', 100],
  ])(
    '%s, %s reaches %i m and ends, on a miss too, at the nearest point within reach',
    (mode, manoeuvre, limit) => {
      const { altitude = 0 } = IN_MODE[mode];
      const metres = Math.sqrt(limit ** 2 - altitude ** 2);
      expect(plus(apart(metres + 0.01, IN_MODE[mode])).refusal(on('b', manoeuvre))).toBe('too-far');
      const scene = plus(apart(metres, IN_MODE[mode])).play(on('b', manoeuvre));
      if (scene.awaited === 'b order') scene.play('pass');
      const ends = /dive|grab/.test(manoeuvre) ? 1 : 0;
      const x = mode === 'aircraft' ? 0 : metres - Math.sqrt(2 ** 2 - ends ** 2);
      expect(scene.play(1).who('a')).toMatchObject({ x: expect.closeTo(x, 6), y: 0, altitude: ends });
    },
  );

  test('a dive from straight above stops at reach', () => {
    const scene = plus(apart(0, { flySpeed: 12, altitude: 20 })).play(on('b', 'dive'), 'pass');
    expect(scene.who('a').altitude).toBeCloseTo(2, 6);
  });

  test('a charge needs a run-up, and a target within reach of the ground', () => {
    expect(plus(apart(2)).refusal(on('b', 'charge'))).toBe('no-run-up');
    expect(plus(apart(5, {}, { flySpeed: 9, altitude: 2.1 })).refusal(on('b', 'charge'))).toBe('too-high');
  });

  test('with no map, a melee attack either way spoils the run-up until the charger moves; a shot does not', () => {
    const scene = plus().play('pass', on('a'), 1);
    expect(scene.refusal(on('b', 'charge'))).toBe('engaged');
    scene.play('move', on('a', 'attack', { weapon: 'bow' }), 1, on('b', 'charge'), 1);
    expect(scene.refusal(on('a', 'charge'))).toBe('engaged');
    expect(scene.play('pass').refusal(on('b', 'charge'))).toBe('engaged');
  });
});
