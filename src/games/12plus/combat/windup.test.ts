import { describe, expect, test } from 'vitest';
import { apart, EAGLE, HORSE, on, PLANE, plus } from '../../../testing/casts.js';

const near = (x, y) => [expect.closeTo(x, 6), expect.closeTo(y, 6)];
/** Ground speed 10. */
const RIDER = { mount: HORSE };
const flyer = (altitude, flySpeed = 12) => ({ flySpeed, altitude });
const pilot = (altitude) => ({ aircraft: PLANE, altitude });
const moveTo = (x, y) => ({ do: 'move', to: [x, y] });

describe('P7, a trample', () => {
  test.each([
    ['backs to its ground speed from the target', [3, 4], [-3, -4]],
    ['backs toward +x from the same point', [0, 0], [10, 0]],
    ['stays if it is already that far', [10, 0], [0, 0]],
  ])('%s', (_, at, [x, y]) => {
    const scene = plus({ a: { ...RIDER, at: [0, 0] }, b: { at } }).play(on('b', 'trample'));
    expect(scene.who('a').at).toEqual(near(x, y));
  });

  test("counts the target's height in how far it backs", () => {
    const scene = plus(apart(1, RIDER, flyer(2))).play(on('b', 'trample'));
    expect(scene.who('a')).toMatchObject({ at: near(1 - Math.sqrt(100 - 4), 0), altitude: 0 });
  });

  test('stays within reach with no map', () => {
    const scene = plus({ a: RIDER, b: {} }).play(on('b', 'trample'), on('a', 'attack', { weapon: 'sword' }));
    expect([scene.awaited, scene.all('moved')]).toEqual(['b rolls attack 1d12', []]);
  });

  test('reaches 4 × the ground speed', () => {
    expect(plus(apart(40.1, RIDER)).refusal(on('b', 'trample'))).toBe('too-far');
    expect(plus(apart(40, RIDER)).play(on('b', 'trample'), 'pass').who('a').at).toEqual(near(38, 0));
  });

  test.each([
    ['where it began', 41, 'a order'],
    ['where it began', 40, 'a rolls attack 1d12'],
    ['where it is', -48, 'a rolls attack 1d12'],
    ['where it is', -49, 'a order'],
  ])('is judged from %s when the target runs to x = %i', (_, x, awaited) => {
    // It backs from 0 to −8.
    const scene = plus(apart(2, RIDER, { speed: 60 })).play(on('b', 'trample'), moveTo(x, 0));
    expect(scene.awaited).toBe(awaited);
  });
});

describe('P7, a dive', () => {
  test.each([
    ['to 10 m above the target', 1, 0, {}, 10],
    ['by at most its flying speed', 1, 8, {}, 13],
    ['not at all from higher up', 15, 0, {}, 15],
    ['to `diveHeight`', 1, 0, { diveHeight: 4 }, 4],
    ['not at all without `windUpMoves`', 1, 0, { windUpMoves: false }, 1],
  ])('climbs %s', (_, own, other, rules, altitude) => {
    const scene = plus(apart(5, flyer(own), flyer(other)), rules).play(on('b', 'dive'));
    expect(scene.who('a')).toMatchObject({ at: [0, 0], altitude });
  });

  test("climbs at its mount's speed, with no map too", () => {
    const scene = plus({ a: { mount: EAGLE, altitude: 1 }, b: flyer(10) }).play(on('b', 'dive'));
    expect(scene.who('a').altitude).toBe(1 + 15);
  });

  test.each([
    [12.9, {}, undefined],
    [13, {}, 'not-below'],
    [13, { windUpMoves: false }, undefined],
  ])('from 1 m, at speed 12, on a target %d m up with %j: %s', (altitude, rules, refusal) => {
    expect(plus(apart(0, flyer(1), flyer(altitude)), rules).refusal(on('b', 'dive'))).toBe(refusal);
  });

  test('is not put out of reach by its own climb', () => {
    // 23.9 m across: within 24 m from 1 m up, and not from 10 m up.
    const scene = plus(apart(23.9, flyer(1))).play(on('b', 'dive'), 'pass');
    expect(scene.awaited).toBe('a rolls attack 1d12');
  });

  test('comes down to within reach', () => {
    const scene = plus(apart(0, flyer(1))).play(on('b', 'dive'), 'pass');
    expect(scene.who('a').altitude).toBeCloseTo(2);
  });

  test('goes on against one who has since climbed above it', () => {
    const scene = plus(apart(0, flyer(5), flyer(5, 30))).play(on('b', 'dive'), on('a', 'dive'));
    expect([scene.awaited, scene.who('b').altitude]).toEqual(['a rolls attack 1d12', 25]);
  });
});

describe("P9, an aircraft's dive", () => {
  test.each([
    ['where it began', 50, 45, 55, 50],
    ["its target's altitude, if that is higher", 50, 70, 80, 70],
  ])('comes down to %s', (_, own, other, top, end) => {
    const scene = plus(apart(90, pilot(own), pilot(other))).play(on('b', 'dive'));
    expect(scene.who('a').altitude).toBe(top);
    expect(scene.play('pass').who('a')).toMatchObject({ at: [0, 0], altitude: end });
  });

  test('never ends higher than it climbed', () => {
    const scene = plus(apart(50, pilot(50), pilot(50))).play(on('b', 'dive'), on('a', 'dive'));
    expect(scene.who('a').altitude).toBe(60);
  });

  test("needs its weapon's range, from where it began", () => {
    expect(plus(apart(100.1, pilot(50), pilot(50))).refusal(on('b', 'dive'))).toBe('too-far');
    const scene = plus(apart(100, pilot(50), pilot(50))).play(on('b', 'dive'), 'pass');
    expect(scene.awaited).toBe('a rolls attack 1d12');
  });
});

describe.each([
  ['trample', HORSE, 0],
  ['dive', EAGLE, 1],
])('P9, what a mounted %s doubles', (manoeuvre, beast, altitude) => {
  const { attack: _, ...harmless } = beast;
  const BOW = [{ id: 'bow', damage: '1d6', range: 60 }];
  const start = (mount, ridersDouble, more = {}) =>
    plus({ a: { mount, altitude, ...more }, b: {} }, { ridersDouble });
  /** The skill and the dice: 2 and 1d4 are the mount's, 4 and 1d8 the sword's, 5 and 1d4 bare hands'. */
  function blowOf(scene, weapon) {
    scene.play(on('b', manoeuvre, { weapon }), 'pass', 12);
    const dice = scene.fight.decision.dice;
    expect(scene.play(3).last('damage').amount).toBe(6);
    return `${scene.last('attack').attack.value} ${dice}`;
  }

  test.each([
    ['either', undefined, '2 1d4'],
    ['either', 'mount', '2 1d4'],
    ['either', 'montura', '2 1d4'],
    ['either', 'sword', '4 1d8'],
    ['rider', undefined, '4 1d8'],
    ['mount', undefined, '2 1d4'],
    ['mount', 'mount', '2 1d4'],
  ])('with `ridersDouble: %s` and the weapon %s', (rule, weapon, blow) => {
    expect(blowOf(start(beast, rule), weapon)).toBe(blow);
  });

  test.each([
    ['either', 'bow', 'needs-melee'],
    ['rider', 'mount', 'doubles-rider'],
    ['mount', 'sword', 'weapon-not-used'],
  ])('`ridersDouble: %s` refuses the weapon %s', (rule, weapon, refusal) => {
    expect(start(beast, rule).refusal(on('b', manoeuvre, { weapon }))).toBe(refusal);
  });

  test.each(['either', 'rider', 'mount'])(
    "the rider's weapon if the mount has no attack, under %s",
    (rule) => {
      expect(blowOf(start(harmless, rule), undefined)).toBe('4 1d8');
      expect(blowOf(start(harmless, rule, { weapons: BOW }), undefined)).toBe('5 1d4');
      expect(start(harmless, rule).refusal(on('b', manoeuvre, { weapon: 'mount' }))).toBe('needs-mount');
    },
  );

  test('each is offered with its odds', () => {
    const offered = start(beast, 'either')
      .fight.options()
      .filter(({ order }) => order.do === manoeuvre)
      .map(({ order, odds }) => [order.weapon, odds.meanDamage]);
    // Against defence 12: 10, 8 and 7 on the die.
    expect(offered).toEqual([
      ['mount', expect.closeTo((3 / 12) * 5)],
      ['sword', expect.closeTo((5 / 12) * 9)],
      ['unarmed', expect.closeTo((6 / 12) * 5)],
    ]);
  });

  test('smart doubles the better of the two', () => {
    const weapons = [{ id: 'lance', skill: 9, damage: '2d6' }];
    // Only a doubled blow gets through, and one who flies cannot be dropped.
    const wall = { protection: 12 + beast.groundSpeed, flySpeed: 1, weapons: [] };
    const scene = plus(apart(25, { mount: beast, altitude, weapons }, wall));
    expect(scene.fight.suggestion()).toMatchObject({ do: manoeuvre, weapon: 'lance' });
  });
});

describe('P9, a mount grab', () => {
  const rider = { mount: EAGLE, altitude: 5 };

  test.each([
    [5, {}, undefined],
    [5.1, {}, 'above-mount'],
    [5.1, { windUpMoves: false }, undefined],
  ])('from 5 m, on a target %d m up with %j: %s', (altitude, rules, refusal) => {
    expect(plus({ a: rider, b: flyer(altitude) }, rules).refusal(on('b', 'mount-grab'))).toBe(refusal);
  });

  test('rolls Potencia for a mount with no attack, which lacks only Mount Attack', () => {
    const scene = plus({ a: { ...rider, mount: { ...EAGLE, attack: undefined } }, b: {} });
    expect(scene.refusal(on('b', 'mount-attack'))).toBe('needs-mount');
    expect(scene.play(on('b', 'mount-grab'), 3).last('attack')).toMatchObject({
      margin: 3 + 9 - 12,
      hit: true,
    });
  });

  test("leaves the mount unable to dive, even with its rider's weapon, or to run", () => {
    const scene = plus({ a: rider, b: {}, c: {} }).play(on('b', 'mount-grab'), 12, 'pass', 'pass');
    scene.play('keep-hold', 12, 1);
    expect(scene.refusal(on('c', 'dive', { weapon: 'sword' }))).toBe('mount-holding');
    expect(scene.refusal({ do: 'run', altitude: 20 })).toBe('mount-holding');
  });
});

test.each([
  [false, 'same-target'],
  [true, undefined],
])('P10: with `gallopRepeats: %s`, the same target two turns running: %s', (gallopRepeats, refusal) => {
  const scene = plus({ a: RIDER, b: {} }, { gallopRepeats }).play('gallop', 'pass', 'pass');
  expect(scene.play(on('b', 'gallop-attack'), 1, 'pass').refusal(on('b', 'gallop-attack'))).toBe(refusal);
});
