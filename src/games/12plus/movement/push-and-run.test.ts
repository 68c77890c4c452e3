import { describe, expect, test } from 'vitest';
import { apart, HORSE, on, PLANE, plus } from '../../../testing/casts.js';

const near = (x, y) => [expect.closeTo(x, 6), expect.closeTo(y, 6)];
const BLADE = { weapons: [{ id: 'sword', skill: 4, damage: '1d8' }] };
const PUSH = on('b', 'grab', { push: true });

describe('P8, a push', () => {
  test.each([PUSH, on('b', 'push'), on('b', 'empujar')])('%j moves its victim 2 m straight away', (order) => {
    const scene = plus({ a: { at: [0, 0] }, b: { at: [0.6, 0.8] } }).play(order, 7);
    expect(scene.last('declared').order).toMatchObject({ do: 'grab', push: true });
    expect([scene.who('a').at, scene.who('b').at]).toEqual([[0, 0], near(1.8, 2.4)]);
    expect(scene.refusal(on('a'))).toBe('grabbed');
  });

  test.each([
    ['toward +x from the same point', 0, {}, {}, PUSH, 2],
    ['by `pushDistance`', 1, {}, { pushDistance: 5 }, PUSH, 6],
    ['no rider', 1, { mount: HORSE }, {}, PUSH, 1],
    ['no flyer', 1, { flySpeed: 9, altitude: 1 }, {}, PUSH, 1],
    ['nobody, as a plain grab', 1, {}, {}, on('b', 'agarrar'), 1],
  ])('moves %s', (_, gap, victim, rules, order, x) => {
    const scene = plus(apart(gap, {}, victim), rules).play(order, 12);
    expect(scene.who('b')).toMatchObject({ at: near(x, 0), status: { grabbed: true } });
  });

  test('moves nobody on a miss, and costs −4', () => {
    const scene = plus(apart(1)).play(PUSH, 6);
    expect([scene.who('b').at, scene.who('a').status.guard]).toEqual([[1, 0], -4]);
  });

  test('does not work on an aircraft', () => {
    expect(plus({ a: {}, b: { aircraft: PLANE, altitude: 0 } }).refusal(PUSH)).toBe('aircraft-not-grabbed');
  });

  test.each([
    [PUSH, undefined],
    [on('b', 'grab'), 'engaged'],
  ])('with no map, after %j a charge is: %s', (order, refusal) => {
    expect(plus().play(order, 12, 'pass').refusal(on('b', 'charge'))).toBe(refusal);
  });

  test('is offered, with the odds of a grab, only against one whom it would move', () => {
    const pushes = plus({ a: {}, b: {}, c: { mount: HORSE } })
      .fight.options()
      .filter(({ order }) => order.push);
    expect(pushes).toMatchObject([{ order: { do: 'grab', target: 'b' }, odds: { hit: 6 / 12 } }]);
  });

  test('smart pushes a dangerous foe that its sword cannot hurt, while a friend can', () => {
    const brute = { protection: 20, weapons: [{ id: 'maul', skill: 9, damage: '4d6' }] };
    const scene = plus({ ...apart(1, { ...BLADE, grabSkill: 10 }, brute), c: { team: 'red', at: [2, 1] } });
    expect(scene.fight.suggestion()).toMatchObject({ do: 'grab', push: true });
  });
});

describe('P14, a run', () => {
  test.each([
    ['on foot', {}, 12],
    ['on a mount', { mount: HORSE }, 20],
    ['in the air', { flySpeed: 9, altitude: 3 }, 18],
  ])('covers twice the speed %s, and is the whole turn', (_, runner, metres) => {
    const scene = plus(apart(100, runner));
    expect(scene.refusal({ do: 'run', to: [metres + 0.1, 0] })).toBe('move-too-long');
    scene.play({ do: 'correr', to: [metres, 0] });
    expect([scene.who('a').at, scene.awaited]).toEqual([[metres, 0], 'b order']);
  });

  test.each([
    [30, 12],
    [11, 9],
  ])('toward someone %i m away goes %i m', (gap, x) => {
    expect(plus(apart(gap)).play({ do: 'run', toward: 'b' }).who('a').at).toEqual(near(x, 0));
  });

  test('ends a gallop, even along its line', () => {
    const scene = plus(apart(200, { mount: HORSE })).play('gallop', 'pass', 'pass');
    expect(scene.play({ do: 'run', to: [15, 0] }).who('a').status.gallop).toBeNull();
  });

  test('gives the run-up for a charge, and is open to one who was grabbed', () => {
    const scene = plus().play('pass', on('a', 'grab'), 12, 'run', 'pass');
    expect(scene.refusal(on('b', 'charge'))).toBeUndefined();
  });

  test.each([
    ['smart', 60, BLADE, 'run'],
    // Running would end within the other's charge, with no guard.
    ['smart', 20, BLADE, 'total-defense'],
    // Walking would never catch an archer who backs away.
    ['smart', 18, {}, 'run'],
    ['aggressive', 60, BLADE, 'move'],
  ])('%s, with a sword and %i m from %j: %s', (tactic, gap, foe, action) => {
    expect(plus(apart(gap, { ...BLADE, tactic }, foe)).fight.suggestion().do).toBe(action);
  });
});
