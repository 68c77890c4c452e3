import { describe, expect, test } from 'vitest';
import { attackOdds, loadEncounter } from '../../index.js';
import {
  apart,
  EAGLE,
  HORSE,
  IN_MODE,
  on,
  plus,
  plusFile,
  salvaje,
  salvajeFile,
} from '../../testing/casts.js';

/** Every way that some dice can fall, as totals. */
const totals = (...dice) =>
  dice.reduce(
    (sums, sides) => sums.flatMap((sum) => Array.from({ length: sides }, (_, face) => sum + face + 1)),
    [0],
  );
const mean = (values, of) => values.reduce((sum, value) => sum + Number(of(value)), 0) / values.length;
const opposed = (dice, wins) => mean(dice, (first) => mean(dice, (second) => wins(first, second)));
const near = (value) => expect.closeTo(value, 10);

const THREE_DICE = totals(6, 6, 6);
const quote = (file, more = {}) => attackOdds(loadEncounter(file), { by: 'a', target: 'b', ...more });

describe('Espacio Salvaje', () => {
  test('an even parry works in 21,162 of 46,656 cases', () => {
    expect(quote(salvajeFile()).exact).toMatchObject({ hit: '21162/46656', parry: '21162/46656' });
  });

  test.each([
    [7, 4, false],
    [3, 9, false],
    [5, 6, true],
    [30, 0, false],
  ])('melee at VAC %i against VDC %i in space armour, tieHits: %s', (vac, vdc, tieHits) => {
    const a = { vac, weapons: [{ damage: '2d6+1' }] };
    const file = salvajeFile(apart(30, a, { vdc, armor: 'space', hp: 4 }), { tieHits });
    const hit = opposed(
      THREE_DICE,
      (attack, defense) => attack + vac - (defense + vdc - 1) >= (tieHits ? 0 : 1),
    );
    expect(quote(file)).toMatchObject({
      hit: near(hit),
      parry: near(opposed(THREE_DICE, (defense, attack) => defense + vdc - 1 > attack + vac)),
      meanDamage: near(hit * mean(totals(6, 6), (roll) => Math.max(0, roll + 1 - 5))),
      fell: near(hit * mean(totals(6, 6), (roll) => roll + 1 - 5 >= 4)),
    });
  });

  test.each([
    [8, 16],
    [20, 18],
    [41, Number.POSITIVE_INFINITY],
  ])('a shot from %i m', (metres, difficulty) => {
    const hit = mean(THREE_DICE, (roll) => roll + 5 > difficulty);
    expect(quote(salvajeFile(apart(metres)), { weapon: 'pistol' })).toMatchObject({
      hit: near(hit),
      meanDamage: near(7 * hit),
    });
  });

  test('the parry on offer counts its modifier', () => {
    const scene = salvaje()
      .play(on('b'), 'pass', 18, 3)
      .rule({ do: 'modify', target: 'b', roll: 'parry', modifier: 2 });
    expect(scene.fight.options()).toMatchObject([
      { chance: near(opposed(THREE_DICE, (defense, attack) => defense + 2 > attack)) },
      { odds: { meanDamage: 3.5 } },
    ]);
  });
});

describe('12Plus', () => {
  test.each([
    ['attack', {}, 4, [8], (roll) => roll],
    ['grab', {}, 5, [], () => 0],
    ['charge', {}, 4, [8], (roll) => roll + 7],
    ['gallop-attack', { mount: HORSE }, 4, [8], (roll) => roll + 10],
    ['trample', { mount: HORSE }, 2, [4], (roll) => 2 * roll],
    ['leap', { mount: HORSE }, 4, [8, 12], (roll) => roll],
    ['dive', IN_MODE.aircraft, 6, [10], (roll) => 2 * roll],
  ])('%s against defence 12, protection 3 and 4 hit points', (manoeuvre, a, skill, dice, damage) => {
    const hit = mean(totals(12), (roll) => roll + skill >= 12);
    expect(quote(plusFile(apart(50, a, { protection: 3, hp: 4 })), { do: manoeuvre })).toMatchObject({
      hit: near(hit),
      meanDamage: near(hit * mean(totals(...dice), (roll) => Math.max(0, damage(roll) - 3))),
      fell: near(hit * mean(totals(...dice), (roll) => damage(roll) - 3 >= 4)),
    });
  });

  test.each([
    [{ do: 'condition', targets: ['a'], name: 'prone', defense: -3 }, 6 / 12],
    [{ do: 'modify', target: 'b', modifier: -1 }, 2 / 12],
    [{ do: 'force', target: 'b', result: 'hit' }, 1],
    [{ do: 'force', target: 'b', result: 'miss' }, 0],
  ])('an option counts a guard, and the ruling %j', (ruling, hit) => {
    expect(plus().play('total-defense').rule(ruling).fight.options()[0].odds.hit).toBeCloseTo(hit, 10);
  });

  test('keeping a hold', () => {
    const scene = plus({ a: { mount: EAGLE, altitude: 1 }, b: {} }).play(on('b', 'mount-grab'), 12, 'pass');
    expect(scene.fight.options()[0].chance).toBeCloseTo(
      opposed(totals(12), (mount, victim) => mount + 9 >= victim + 5),
      10,
    );
  });
});

describe('an ability', () => {
  const ABILITIES = [
    { id: 'bolt', damage: '2d4', range: 20, piercing: 1 },
    { id: 'touch', inflicts: 'viper-venom' },
    { id: 'dart', damage: '2d4', range: 20, sure: true },
    { id: 'potion', heals: '2d6-4' },
  ];
  const a = { abilities: ABILITIES, wounds: 5 };
  const rules = { critical: { from: 12 } };
  const wound = (times, protection) => mean(totals(4, 4), (roll) => Math.max(0, times * roll - protection));

  describe.each([
    {
      file: salvajeFile(apart(10, a, { armor: { protection: 3 } }), rules),
      dice: THREE_DICE,
      shoots: (roll) => roll + 5 > 17,
      touches: opposed(THREE_DICE, (attack, defense) => attack >= 12 || attack > defense),
    },
    {
      file: plusFile(apart(10, a, { protection: 3 }), rules),
      dice: totals(12),
      shoots: (roll) => roll + 6 >= 12,
      touches: mean(totals(12), (roll) => roll + 5 >= 12),
    },
  ])('in $file.ruleset', ({ file, dice, shoots, touches }) => {
    test('that wounds is a shot, with its criticals', () => {
      expect(quote(file, { ability: 'bolt' })).toMatchObject({
        hit: near(mean(dice, (roll) => roll >= 12 || shoots(roll))),
        meanDamage: near(mean(dice, (roll) => (roll >= 12 ? wound(2, 2) : shoots(roll) ? wound(1, 2) : 0))),
      });
    });

    test('that only inflicts is a blow with no damage', () => {
      expect(quote(file, { ability: 'touch' })).toMatchObject({ hit: near(touches), meanDamage: 0, fell: 0 });
    });

    test('that is sure always hits, and is never critical', () => {
      expect(quote(file, { ability: 'dart' })).toMatchObject({ hit: 1, meanDamage: near(wound(1, 3)) });
    });

    test('that heals gives back between nothing and what was lost', () => {
      expect(quote(file, { ability: 'potion', target: 'a' })).toMatchObject({
        hit: 1,
        healing: near(mean(totals(6, 6), (roll) => Math.min(5, Math.max(0, roll - 4)))),
      });
    });
  });
});
