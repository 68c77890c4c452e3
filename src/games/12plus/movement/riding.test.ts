import { describe, expect, test } from 'vitest';
import { apart, EAGLE, HORSE, IN_MODE, on, PLANE, plus } from '../../../testing/casts.js';

const ride = (x, y) => ({ do: 'move', to: [x, y] });
const fell = (target, aim = 'self') => ({ do: 'damage', targets: [target], amount: 99, aim });
/** Keeps the fight open when b goes down. */
const BYSTANDER = { at: [500, 500] };

describe('P10, gallop', () => {
  /** At a gallop at the origin, heading east. */
  const galloping = (b = [20, 2]) =>
    plus({ a: { mount: HORSE, at: [-20, 0] }, b: { at: b } }, { gallopTurns: 1 }).play(
      { do: 'gallop', to: [0, 0] },
      'pass',
    );
  const pass = (more = {}) => on('b', 'gallop-attack', more);

  test.each([
    [2, ['pass', 'pass'], 40],
    [1, ['pass'], 20],
  ])(
    'with gallopTurns: %i it is one order, running twice the speed in each turn',
    (gallopTurns, others, x) => {
      const scene = plus(apart(70, { mount: HORSE }), { gallopTurns });
      expect(scene.refusal(pass())).toBe('not-galloping');
      expect(scene.play({ do: 'gallop', to: [99, 0] }).who('a').at).toEqual([20, 0]);
      scene.play(...others);
      expect([scene.awaited, scene.who('a').at]).toEqual(['a order', [x, 0]]);
      expect(scene.refusal('gallop')).toBe('already-galloping');
    },
  );

  test.each([
    [ride(10, 0), true],
    [ride(40, 0), true],
    [ride(0, -40), true],
    [ride(9, 0), false],
    [ride(-10, 0), false],
    [{ ...ride(40, 0), stop: true }, false],
    ['pass', false],
    [on('b'), false],
  ])('after %j, still at a gallop: %s', (order, kept) => {
    expect(galloping().play(order).who('a').status.gallop !== null).toBe(kept);
  });

  test.each([
    [ride(40.1, 0), 'gallop-length'],
    [ride(-1, 20), 'gallop-turn'],
    [pass({ to: [9, 0] }), 'gallop-length'],
    [pass({ to: [17, 0] }), 'off-path'],
    [pass({ to: [39, -1] }), 'off-path'],
    [pass({ to: [40, 0] }), undefined],
  ])('with the target 2 m off the road, %j: %s', (order, code) => {
    expect(galloping().refusal(order)).toBe(code);
  });

  test.each([
    [
      [4, 0],
      [10, 0],
    ],
    [
      [15, 20],
      [15, 20],
    ],
    [
      [42, 0],
      [40, 0],
    ],
  ])('the default line through a target at %j ends at %j', (b, end) => {
    expect(galloping(b).play(pass()).who('a').at).toEqual(end.map((metres) => expect.closeTo(metres, 6)));
  });

  test('a target behind is off every line', () => {
    expect(galloping([-9, 0]).refusal(pass())).toBe('off-path');
  });

  test('the rider gallops on, unless it chose to stop', () => {
    const after = (stop) => galloping().play(pass({ stop }), 1).who('a').status.gallop;
    expect(after(true)).toBeNull();
    expect(after(false)).not.toBeNull();
  });

  test('with no map everyone on the ground is on the path, but not on two turns running', () => {
    const scene = plus({ a: { mount: HORSE }, b: {}, c: { flySpeed: 9, altitude: 5 } }, { gallopTurns: 1 });
    scene.play('gallop').passRound();
    expect(scene.refusal(on('c', 'gallop-attack'))).toBe('off-path');
    expect(scene.play(pass(), 1).passRound().refusal(pass())).toBe('same-target');
    expect(scene.play('move').passRound().play(pass()).awaited).toBe('a rolls attack 1d12');
  });
});

describe('P11, leaps and falls', () => {
  const missed = (a, rules?) =>
    plus(apart(0, { mount: { ...EAGLE, flySpeed: 99 }, protection: 5, ...a }), rules).play(
      on('b', 'leap'),
      1,
    );

  test.each([
    [{}, 9, 'b order'],
    [{}, 8, 'a rolls fall 1d6'],
    [{ jumpDifficulty: 5 }, 2, 'b order'],
    [{ jumpDifficulty: 5 }, 1, 'a rolls fall 1d6'],
  ])('with %j, Saltar 3 and a roll of %i', (rules, roll, awaited) => {
    expect(missed({ jump: 3 }, rules).play(roll).awaited).toBe(awaited);
  });

  test.each([
    [4.9, 1],
    [5, 2],
    [14, 3],
    [45, 10],
    [90, 10],
  ])('a fall from %d m is %id6, past protection', (altitude, dice) => {
    const scene = missed({ altitude }).play(1);
    expect(scene.awaited).toBe(`a rolls fall ${dice}d6`);
    expect(scene.play(dice).who('a')).toMatchObject({ hp: 60 - dice, mode: 'foot', altitude: 0 });
    expect(scene.last('damage').by).toBeUndefined();
  });

  test('one who flies stays in the air, and falls for 1d6', () => {
    const scene = missed({ altitude: 30, flySpeed: 9 }).play(1);
    expect([scene.awaited, scene.who('a').mode]).toEqual(['a rolls fall 1d6', 'aerial']);
  });

  test('only one who flies can leap at someone high up', () => {
    const leap = (a) =>
      plus(apart(3, { mount: EAGLE, altitude: 9, ...a }, { flySpeed: 9, altitude: 9 })).refusal(
        on('b', 'leap'),
      );
    expect([leap({}), leap({ flySpeed: 9 })]).toEqual(['too-high', undefined]);
  });

  test('the mount stays where it was, and does not act', () => {
    const scene = plus(apart(10, { mount: HORSE })).play(on('b', 'leap'), 12, 1, 1, 'pass');
    expect(scene.who('a')).toMatchObject({ at: [8, 0], status: { mountAt: { x: 0, y: 0 } } });
    expect(scene.refusal(on('b', 'mount-attack'))).toBe('wrong-mode');
  });
});

describe('P12, held', () => {
  /** The eagle (Potencia 9) has b (Potencia 5) at [0, 0], 1 m up. */
  const seized = (b = {}, a = {}) =>
    plus({ ...apart(1, { ...IN_MODE['flying-mount'], ...a }, b), c: BYSTANDER }).play(
      on('b', 'mount-grab'),
      12,
    );
  const keep = ['keep-hold', 12, 1];
  const liftedTo = (altitude, b?, a?) =>
    seized(b, a).play('pass', 'pass', ...keep, { do: 'move', altitude }, 'pass', 'pass');

  test('the victim is carried, and counts as on foot', () => {
    const scene = seized().play('pass', 'pass', ...keep, { do: 'move', to: [3, 4], altitude: 9 });
    expect(scene.who('b')).toMatchObject({ at: [3, 4], altitude: 9, mode: 'foot' });
  });

  test.each([
    [on('a'), undefined],
    ['total-defense', undefined],
    [ride(1, 1), 'held'],
    [on('a', 'grab'), 'held'],
    [on('a', 'attack', { moveAfter: { to: [1, 1] } }), 'held'],
    ['withdraw', 'held'],
  ])('the victim tries %j', (order, code) => {
    expect(seized().refusal(order)).toBe(code);
  });

  test.each([
    [8, 'a'],
    [9, null],
  ])('4 + 9 against %i + 5 leaves it held by %s, and the turn unused', (roll, heldBy) => {
    const scene = seized().play('pass', 'pass', 'keep-hold', 4, roll);
    expect(scene.asked.slice(-3)).toEqual(['a hold', 'a rolls hold 1d12', 'b rolls hold 1d12']);
    expect([scene.who('b').status.heldBy, scene.awaited]).toEqual([heldBy, 'a order']);
  });

  test.each([
    [on('b', 'mount-attack'), 'mount-holding'],
    [on('b', 'dive'), 'mount-holding'],
    [on('c', 'mount-grab'), 'mount-holding'],
    [on('b', 'attack', { weapon: 'sword', moveBefore: { altitude: 12 } }), undefined],
  ])('the holder tries %j', (order, code) => {
    expect(
      seized()
        .play('pass', 'pass', ...keep)
        .refusal(order),
    ).toBe(code);
  });

  test.each([
    [2, {}, 0, 'a order'],
    [2.1, {}, 0, 'b rolls fall 1d6'],
    [11, {}, 0, 'b rolls fall 3d6'],
    [11, { flySpeed: 9 }, 11, 'a order'],
  ])('let go from %d m, %j', (height, b, altitude, awaited) => {
    const scene = liftedTo(height, b).play('let-go');
    expect([scene.who('b').altitude, scene.awaited]).toEqual([altitude, awaited]);
  });

  test.each([
    ['the rider is out', fell('a'), [['b', '3d6']]],
    [
      'the mount is out',
      fell('a', 'mount'),
      [
        ['a', '3d6'],
        ['b', '3d6'],
      ],
    ],
    ['the victim is out', fell('b'), []],
  ])('the hold ends when %s', (_, ruling, falls) => {
    const scene = liftedTo(11)
      .rule({ do: 'edit', targets: ['c'], changes: { team: 'green' } }, ruling)
      .play(...falls.map(() => 3));
    expect(scene.asked.filter((each) => each.includes('fall'))).toEqual(
      falls.map(([id, dice]) => `${id} rolls fall ${dice}`),
    );
    expect(scene.who('b')).toMatchObject({ altitude: 0, status: { heldBy: null } });
  });

  test('when the rider leaps off, the victim falls from where the mount is', () => {
    const scene = liftedTo(11)
      .rule({ do: 'move', target: 'c', to: [8, 0] })
      .play(...keep, on('c', 'leap'));
    expect([scene.awaited, scene.who('b').at]).toEqual(['b rolls fall 3d6', [0, 0]]);
  });

  test('a victim that such a fall fells is not struck as well', () => {
    const scene = liftedTo(11, { hp: 3 }, { flySpeed: 9 }).play(...keep, on('b', 'leap'), 3);
    expect([scene.last('wasted').reason.code, scene.awaited]).toEqual(['target-out', 'c order']);
  });

  test('a rider is pulled from its mount, which stays behind', () => {
    expect(seized({ mount: HORSE }).who('b')).toMatchObject({
      at: [0, 0],
      status: { mounted: false, mountAt: { x: 1 } },
    });
  });

  test('an aircraft cannot be grabbed', () => {
    const scene = plus({ a: IN_MODE['flying-mount'], b: IN_MODE.aircraft });
    expect(scene.refusal(on('b', 'mount-grab'))).toBe('aircraft-not-grabbed');
  });
});

describe('P13, mounts and aircraft as targets', () => {
  const atMount = on('b', 'attack', { weapon: 'bow', aim: 'mount' });

  test('a mount meets an attack with its own defence, protection and hit points', () => {
    const scene = plus({ a: {}, b: { mount: { ...HORSE, protection: 2 }, protection: 5 } }).play(
      atMount,
      7,
      6,
    );
    expect(scene.last('attack')).toMatchObject({ target: 'b', aim: 'mount', margin: 0 });
    expect(scene.who('b')).toMatchObject({ hp: 60, mountHp: 26 });
    expect(plus().refusal(atMount)).toBe('no-such-body');
  });

  test.each([
    [{}, 'foot', 'b rolls fall 1d6'],
    [{ altitude: 10 }, 'foot', 'b rolls fall 3d6'],
    [{ altitude: 10, flySpeed: 9 }, 'aerial', 'b order'],
  ])('at 0 it drops its rider: %j', (b, mode, awaited) => {
    const scene = plus({ a: {}, b: { mount: { ...EAGLE, hp: 6 }, ...b } }).play(atMount, 12, 6);
    expect([scene.who('b').mode, scene.awaited]).toEqual([mode, awaited]);
  });

  test('an attack on a pilot strikes the aircraft, and at 0 the pilot is out', () => {
    const scene = plus({ a: {}, b: { aircraft: { ...PLANE, hp: 4 } } }).play(on('b'), 11, 6);
    expect(scene.last('attack')).toMatchObject({ aim: 'aircraft', margin: 0 });
    expect(scene.last('damage')).toMatchObject({ target: 'b', aim: 'aircraft', amount: 4 });
    expect(scene.who('b')).toMatchObject({ hp: 60, aircraftHp: 0, out: 'felled' });
  });
});
