import { describe, expect, test } from 'vitest';
import { runUnattended } from '../engine/core/run.js';
import { exampleText } from '../examples/index.js';
import { parseEncounter } from '../formats/encounters/encounter-text.js';
import { apart, HORSE, on, plus, salvaje } from '../testing/casts.js';
import { rulesetOf } from './index.js';

const BLADE = { weapons: [{ id: 'sword', damage: '1d8' }] };
const playedBy = (tactic, more = {}) => ({ tactic, ...more });

/** Plays what the decider's tactic suggests, and returns the order as it was declared. */
const suggested = (scene) => scene.play(scene.fight.suggestion()).last('declared').order;

describe.each([
  ['Espacio Salvaje', salvaje, 'pistol', 40],
  ['12Plus', plus, 'bow', 60],
])('in %s', (_, start, ranged, range) => {
  describe.each(['aggressive', 'defensive'])('%s', (tactic) => {
    test.each([
      ['the nearest enemy', { b: { at: [9, 0] }, c: { at: [0, 2] } }, 'c', 'sword'],
      ['the first in the roster among equals', { b: { at: [9, 0] }, c: { at: [0, 9] } }, 'b', ranged],
      ['no team-mate', { b: { at: [1, 0], team: 'red' }, c: { at: [0, 9] } }, 'c', ranged],
      [
        'nobody hidden while it sees another',
        { b: { at: [1, 0], hidden: true }, c: { at: [0, 9] } },
        'c',
        ranged,
      ],
    ])('attacks %s, with its first weapon in range', (_, others, target, weapon) => {
      expect(suggested(start({ a: playedBy(tactic, { at: [0, 0] }), ...others }))).toEqual({
        do: 'attack',
        target,
        weapon,
      });
    });

    test.each([
      [range + 4, 4],
      [range + 20, 6],
    ])('from %i m moves %i m: only until a weapon is in range', (metres, x) => {
      const scene = start(apart(metres, playedBy(tactic)));
      suggested(scene);
      if (start === salvaje) scene.play('pass');
      expect(scene.who('a').at).toEqual([expect.closeTo(x, 6), 0]);
    });
  });

  test('passive passes', () => {
    expect(suggested(start({ a: playedBy('passive'), b: {} }))).toEqual({ do: 'pass' });
  });

  test('smart takes its better weapon, to the enemy that it can hurt', () => {
    const weapons = [
      { id: 'twig', damage: '1d2' },
      { id: 'maul', damage: '3d6' },
    ];
    const wall = start === plus ? { protection: 50 } : { armor: { protection: 50 } };
    expect(suggested(start({ a: { weapons }, b: wall, c: {} }))).toMatchObject({
      target: 'c',
      weapon: 'maul',
    });
  });
});

describe('parrying', () => {
  const answerOf = (b, a = {}) => salvaje({ a, b }).play(on('b'), 'pass', 18, 3).fight.suggestion().do;

  test.each([
    ['aggressive', 'no-parry'],
    ['defensive', 'parry'],
    ['passive', 'no-parry'],
  ])('%s: %s', (tactic, answer) => {
    expect(answerOf({ tactic })).toBe(answer);
  });

  test('smart parries a blow that would fell it, and not one that cannot hurt it', () => {
    expect([answerOf({ hp: 1 }), answerOf({ armor: { protection: 6 } })]).toEqual(['parry', 'no-parry']);
  });
});

describe('in 12Plus', () => {
  test.each([
    [8, 'attack'],
    [8.1, 'move'],
  ])('aggressive, %d m from its enemy, ends its move with: %s', (metres, action) => {
    expect(suggested(plus(apart(metres, playedBy('aggressive', BLADE)))).do).toBe(action);
  });

  test('aggressive uses no manoeuvre, even on horseback', () => {
    expect(suggested(plus(apart(11, playedBy('aggressive', { ...BLADE, mount: HORSE }))))).toMatchObject({
      do: 'attack',
      weapon: 'sword',
    });
  });

  test('an aggressive flyer shoots, since its sword is not legal in the air', () => {
    expect(suggested(plus({ a: playedBy('aggressive', { flySpeed: 9, altitude: 1 }), b: {} })).weapon).toBe(
      'bow',
    );
  });

  test('with no ranged weapon it lands, and stays down though its enemy flies', () => {
    const scene = plus(
      apart(40, playedBy('aggressive', { ...BLADE, flySpeed: 9, altitude: 12 }), {
        flySpeed: 9,
        altitude: 20,
      }),
    );
    const heights = [1, 2, 3].map(() => scene.play(scene.fight.suggestion(), 'pass').who('a').altitude);
    expect(heights).toEqual([3, 0, 0]);
    expect(scene.who('a').at).toEqual([6, 0]);
  });

  test('smart charges when it has the run-up', () => {
    expect(suggested(plus(apart(10, BLADE, BLADE))).do).toBe('charge');
  });
});

test('with a galloper on each side, under 1 fight in 100 goes 15 rounds with no attack', () => {
  const { encounter } = parseEncounter(exampleText('ambush', 'en'));
  const lulls = Array.from({ length: 300 }, (_, seed) => {
    const { events } = runUnattended(rulesetOf('12plus'), encounter, seed);
    const rounds = events.flatMap(({ type, round }) => (type === 'attack' ? round : []));
    return Math.max(...rounds.map((round, at) => round - (rounds[at - 1] ?? 0)));
  });
  expect(lulls.filter((rounds) => rounds >= 15).length).toBeLessThan(3);
});
