import { describe, expect, test } from 'vitest';
import { gapIn, LIMIT, pairingsOf } from '../../bench/pairings.mjs';
import * as library from '../index.js';
import { apart, plus, salvaje } from '../testing/casts.js';
import { rulesetOf } from './index.js';

const BLADE = { weapons: [{ id: 'sword', damage: '1d8' }] };
const PERSON = { control: 'person' };
const AIRSHIP = { aircraft: 'airship' };

const played = (combatants, fights) =>
  library.simulate(library.loadEncounter({ ruleset: '12plus', combatants }), { fights, seed: 1 });

describe.each([
  ['espacio-salvaje', ['1 spacer v 3 smart man-at-arms, open ground']],
  [
    '12plus',
    [
      '1 harpy v 3 smart ogre, no positions, aloft',
      '1 wyvern-rider v 1 smart harpy, no positions',
      '1 wyvern-rider v 1 smart harpy, yard',
      '1 knight v 1 smart wyvern-rider, open ground',
      '3 bandit v 1 smart rocket-trooper, open ground',
      '1 orc v 1 aggressive bandit, open ground, with bolt',
      '1 orc v 1 smart guard, open ground, with bolt',
    ],
  ],
])('in %s, smart does not throw', (game, traps) => {
  const all = pairingsOf(rulesetOf(game));
  // A prime, so that the sample takes in every kind of pairing. The benchmark plays them all.
  const sample = all.filter(({ name }, index) => index % 311 === 0 || traps.includes(name));

  test('the traps are among the pairings', () => {
    expect(all.map(({ name }) => name)).toEqual(expect.arrayContaining(traps));
  });

  test.each(sample)('$name', async (pairing) => {
    expect((await gapIn(library, pairing)).gap).toBeLessThan(LIMIT);
  });
});

test('a harpy whom five knights cannot reach never comes down to them', async () => {
  const { combatants, wins } = await played(
    [
      { from: 'harpy', team: 'a', at: [0, 0], altitude: 3 },
      { from: 'knight', count: 5, team: 'b', at: [10, 0] },
    ],
    10,
  );
  expect([combatants[0].meanDamageTaken, wins.b]).toEqual([0, 0]);
});

test('a wyvern takes on one ogre, and stays clear of three', async () => {
  const over = (count) => {
    const wyvern = { from: 'wyvern-rider', team: 'a', at: [0, 0], altitude: 10 };
    return played([wyvern, { from: 'ogre', count, team: 'b', at: [20, 0] }], 10);
  };
  expect((await over(1)).wins.a).toBeGreaterThan(0);
  expect((await over(3)).wins.b).toBe(0);
});

describe.each([
  ['Espacio Salvaje', salvaje],
  ['12Plus', plus],
])('in %s', (_, start) => {
  const armoured = start === plus ? { protection: 50 } : { armor: { protection: 50 } };

  test('smart finishes the nearly felled first', () => {
    expect(start({ a: {}, b: {}, c: { hp: 20, wounds: 19 } }).fight.suggestion().target).toBe('c');
  });

  test('one who can hurt nobody stays back, and a person is told to leave', () => {
    const orderOf = (more) => start(apart(30, { ...BLADE, ...more }, armoured)).fight.suggestion();
    expect(orderOf({})).toEqual({ do: start === plus ? 'total-defense' : 'pass' });
    expect(orderOf(PERSON)).toEqual({ do: 'withdraw' });
  });

  test('but not while a friend can still fight', () => {
    const friend = { team: 'red', weapons: [{ id: 'maul', damage: 60 }] };
    const { fight } = start({ a: { ...BLADE, ...PERSON }, b: armoured, c: friend });
    expect(fight.suggestion().do).not.toBe('withdraw');
  });
});

describe('in 12Plus', () => {
  test('a swordsman does not chase an airship, but goes for whom it can reach', () => {
    const cast = { a: { ...BLADE, at: [0, 0] }, b: { ...AIRSHIP, at: [10, 0] } };
    expect(plus(cast).fight.suggestion()).toEqual({ do: 'total-defense' });
    const order = plus({ ...cast, c: { at: [-90, 0] } }).fight.suggestion();
    expect(order.toward ?? order.moveBefore.toward).toBe('c');
  });

  test('it walks in order to throw a grenade', () => {
    const weapons = [{ id: 'grenade', skill: 8, damage: '3d6', range: 20, blast: 3 }];
    expect(plus(apart(24, { weapons })).fight.suggestion()).toMatchObject({
      weapon: 'grenade',
      moveBefore: { toward: 'b' },
    });
  });
});
