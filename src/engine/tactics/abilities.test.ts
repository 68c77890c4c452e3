import { describe, expect, test } from 'vitest';
import { loadEncounter, runFight } from '../../index.js';
import { plusFile, salvajeFile } from '../../testing/casts.js';
import { Scene } from '../../testing/scene.js';

const POTION = { id: 'potion', heals: '4d6', uses: 2 };
const BOLT = { id: 'bolt', damage: '4d6', range: 30 };
const VENOM = { id: 'venom', name: 'Venom', damage: '2d6', rounds: 3 };
const SLEEP = { id: 'sleep', name: 'Sleep', helpless: true, rounds: 4 };
const BLESSED = { id: 'blessed', name: 'Blessed', attack: 6, rounds: 4 };

describe.each([
  ['Espacio Salvaje', salvajeFile],
  ['12Plus', plusFile],
])('in %s, smart', (_, fileOf) => {
  /** Everyone has 20 hit points and a sword; `a` and `c` face `b`, who is next to `a`. */
  function file(a, b = {}, c?) {
    const plain = { hp: 20, weapons: [{ id: 'sword', damage: '1d8' }], dice: 'app' };
    const cast = {
      a: { ...plain, at: [0, 0], ...a },
      b: { ...plain, at: [1, 0], ...b },
      ...(c && { c: { ...plain, at: [0, 1], team: 'red', ...c } }),
    };
    return { ...fileOf(cast), catalogue: { conditions: [VENOM, SLEEP, BLESSED] } };
  }
  function orderOf(written, ...rulings) {
    const scene = new Scene(written).rule(...rulings);
    while (scene.fight.decision.by !== 'a') scene.play('pass');
    const order = scene.fight.suggestion();
    expect(scene.fight.check(order)).toBeNull();
    return order;
  }
  const use = (ability, target) => ({ do: 'use', ability, target });
  const poison = (target) => ({
    do: 'condition',
    targets: [target],
    name: 'Venom',
    damage: '2d6',
    rounds: 3,
  });

  test('strikes with an ability that beats its weapon, and not with one that does not', () => {
    expect(orderOf(file({ abilities: [BOLT] }))).toMatchObject(use('bolt', 'b'));
    expect(orderOf(file({ abilities: [{ ...BOLT, damage: '1' }] })).do).not.toBe('use');
  });

  test('never uses one that has a text, or none left', () => {
    for (const more of [{ text: 'It dazzles' }, { uses: 1, used: 1 }])
      expect(orderOf(file({ abilities: [{ ...BOLT, ...more }] })).do).not.toBe('use');
  });

  test.each(['aggressive', 'defensive', 'passive'])('is alone in using them: %s does not', (tactic) => {
    expect(orderOf(file({ abilities: [BOLT], tactic })).do).not.toBe('use');
  });

  test('blasts an enemy that stands apart, and not one that would take its own side with it', () => {
    const abilities = [{ ...BOLT, blast: 3 }];
    expect(orderOf(file({ abilities }, { at: [20, 0] }))).toMatchObject({ do: 'use', ability: 'bolt' });
    expect(orderOf(file({ abilities }, { at: [0, 0] }, { at: [0, 0] })).do).not.toBe('use');
  });

  test('heals itself or a friend about to fall, and not a scratch', () => {
    expect(orderOf(file({ abilities: [POTION], wounds: 17 }))).toMatchObject(use('potion', 'a'));
    expect(orderOf(file({ abilities: [POTION] }, { hp: 60 }, { wounds: 18 }))).toMatchObject(
      use('potion', 'c'),
    );
    expect(orderOf(file({ abilities: [POTION], wounds: 5 })).do).not.toBe('use');
  });

  test('does not drink what gives back less than the enemy takes meanwhile', () => {
    const hard = { weapons: [{ id: 'maul', damage: '4d6' }] };
    expect(orderOf(file({ abilities: [{ ...POTION, heals: '1' }], wounds: 17 }, hard)).do).not.toBe('use');
  });

  test('walks to a felled friend and revives it', () => {
    const written = file(
      { abilities: [POTION] },
      { at: [60, 0], hp: 60, tactic: 'passive' },
      { at: [-15, 0], wounds: 20 },
    );
    const { events } = runFight(loadEncounter(written), { seed: 1, rounds: 4 });
    expect(events.find(({ type }) => type === 'returned')?.target).toBe('c');
  });

  test('keeps what does not refill when the fight is won', () => {
    const weak = { hp: 8, weapons: [{ id: 'twig', damage: '1' }] };
    const bolt = (refills) => file({ abilities: [{ ...BOLT, uses: 1, sure: true, refills }] }, weak);
    expect([true, false].map((refills) => orderOf(bolt(refills)).do === 'use')).toEqual([true, false]);
  });

  test('cures a poison, only where there is one', () => {
    const written = file({ abilities: [{ id: 'antidote', cures: 'venom' }] });
    expect(orderOf(written, poison('a'))).toMatchObject(use('antidote', 'a'));
    expect(orderOf(written).do).not.toBe('use');
  });

  test('blesses and makes helpless when that is worth an action', () => {
    const strong = { weapons: [{ id: 'maul', damage: '3d6' }] };
    const blessing = file({ abilities: [{ id: 'bless', inflicts: 'blessed' }] }, { hp: 60 }, strong);
    expect(orderOf(blessing)).toMatchObject(use('bless', 'c'));
    const lulling = file({ abilities: [{ id: 'lull', inflicts: 'sleep', sure: true }] });
    expect(orderOf(lulling)).toMatchObject(use('lull', 'b'));
  });

  test('counts a weapon’s poison, but not on one already poisoned', () => {
    const weapons = [
      { id: 'sword', damage: '1d8' },
      { id: 'fang', damage: '1d4', inflicts: 'venom' },
    ];
    expect(orderOf(file({ weapons })).weapon).toBe('fang');
    expect(orderOf(file({ weapons }), poison('b')).weapon).toBe('sword');
  });

  test('brings a fight of tireless healers to an end', () => {
    const healer = { abilities: [{ id: 'mend', heals: '6d6' }] };
    for (const seed of [1, 2, 3, 4, 5]) {
      const { result, rounds } = runFight(loadEncounter(file(healer, healer)), { seed });
      expect([result === 'undecided', rounds < 40]).toEqual([false, true]);
    }
  });
});

test('two healers of Espacio Salvaje do not declare for the same friend', () => {
  const healer = { team: 'red', abilities: [POTION], dice: 'app' };
  const written = salvajeFile({
    a: healer,
    b: { hp: 80, tactic: 'passive' },
    c: healer,
    d: { team: 'red', wounds: 20 },
  });
  const { events } = runFight(loadEncounter(written), { seed: 1, rounds: 1 });
  const first = events.filter((event) => event.type === 'declared' && event.do === 'use');
  expect(first.filter(({ second }) => second === first[0].second)).toHaveLength(1);
});
