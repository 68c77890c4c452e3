import { describe, expect, test } from 'vitest';
import { OrderChoices } from '../engine/choosing/order-choices.js';
import { foresee } from '../engine/plans/foresight.js';
import { wasteOf } from '../engine/plans/waste.js';
import { loadEncounter, runFight } from '../index.js';
import { apart, EAGLE, HORSE, on, plus, plusFile, salvaje, salvajeFile } from '../testing/casts.js';

const POISON = { name: 'Poison', damage: '2', rounds: 3 };
const SLEEP = { name: 'Sleep', helpless: true, rounds: 2 };
const CASTER = {
  abilities: [
    { id: 'potion', heals: '2d6', uses: 2 },
    { id: 'wave', heals: '1d4', blast: 3 },
    { id: 'salts', cures: SLEEP },
    { id: 'gas', inflicts: SLEEP, range: 20, blast: 3 },
    { id: 'spit', damage: '1d6', inflicts: POISON, range: 20 },
    { id: 'leech', damage: '1d6', heals: '1d4', sure: true },
    { id: 'rage', inflicts: { name: 'Rage', attack: 2, defense: -2 } },
  ],
};
const use = (ability, target?, more = {}) => ({ do: 'use', ability, target, ...more });
const friend = (more = {}) => ({ team: 'red', ...more });
const set = (condition, ...targets) => ({ do: 'condition', targets, ...condition });
const conditions = (scene) => scene.fight.state.conditions.map(({ target, name }) => `${target} ${name}`);
const rollFor = ({ fight }, purpose) => fight.rolls().find((roll) => roll.purpose === purpose).id;

// In both, `a` acts first and alone, and a shot of `hit` hits.
const faster = (cast, rules?) => salvaje({ ...cast, a: { actions: 12, ...cast.a } }, rules);
describe.each([
  { game: 'Espacio Salvaje', start: faster, fileOf: salvajeFile, hp: 20, hit: 18 },
  { game: '12Plus', start: plus, fileOf: plusFile, hp: 60, hit: 12 },
])('$game', ({ start, fileOf, hp, hit }) => {
  const duel = (a = {}, b = {}, rules?) => start({ a: { ...CASTER, ...a }, b }, rules);
  const trio = (c) => start({ a: CASTER, b: {}, c: friend(c) });

  test('a blast puts friend and foe to sleep with one roll, and a cure wakes the friend in that round', () => {
    const scene = trio({})
      .play(use('gas', 'b', { also: ['c'] }), hit)
      .play(use('salts', 'c'));
    expect(conditions(scene)).toEqual(['b Sleep']);
    const { asked } = scene.passRound();
    expect([asked.includes('b order'), asked.includes('c order')]).toEqual([false, true]);
  });

  test('a critical gets a poison past armour, and multiplies only the blow', () => {
    const armoured = start === plus ? { protection: 3 } : { armor: { protection: 3 } };
    const scene = duel({}, armoured, { critical: { from: hit } }).play(use('spit', 'b'), hit, 2);
    expect(scene.passRound().each('damage', 'amount')).toEqual([2 * 2 - 3, 2]);
  });

  test('one who is revived still has its poison, which may fell it again', () => {
    const scene = trio({ wounds: hp }).rule(set(POISON, 'c')).play(use('potion', 'c'), 2);
    expect(scene.passRound().who('c')).toMatchObject({ hp: 0, out: 'felled' });
  });

  test('a correction that heals enough keeps it standing, with the same poison', () => {
    const scene = trio({ wounds: hp }).rule(set(POISON, 'c')).play(use('potion', 'c'), 2).passRound();
    scene.fight.correct(rollFor(scene, 'healing'), 9);
    expect(scene.who('c')).toMatchObject({ hp: 9 - 2, out: null });
  });

  test('a correction that stops the wound takes its poison away', () => {
    const scene = duel().play(use('spit', 'b'), hit, 3).passRound();
    scene.fight.correct(rollFor(scene, 'attack'), start === plus ? 1 : 3);
    expect([scene.who('b').hp, conditions(scene)]).toEqual([hp, []]);
  });

  test('a fight that is won ends before the winner’s poison acts', () => {
    const scene = duel({ wounds: hp - 1 }, { wounds: hp - 1 }).rule(set(POISON, 'a'));
    scene.play(use('spit', 'b'), hit, 1);
    expect([scene.fight.state.outcome.winner, scene.who('a').hp]).toEqual(['red', 1]);
  });

  test('a ruling between the two rolls of one ability keeps the first', () => {
    const scene = duel()
      .play(use('leech', 'b'), 1)
      .rule({ do: 'damage', targets: ['b'], amount: 5 });
    expect(scene.awaited).toBe('a rolls damage 1d6');
    expect(scene.play(4).who('b').hp).toBe(hp - 5 - 4 + 1);
  });

  test('healing whose dice are awaited is lost with its target, and survives its user’s sleep', () => {
    const ruled = (ruling) => trio({ wounds: 9 }).play(use('potion', 'c')).rule(ruling).play(4);
    expect(ruled({ do: 'withdraw', targets: ['c'] }).who('c').hp).toBe(hp - 9);
    expect(ruled(set(SLEEP, 'a')).who('c').hp).toBe(hp - 5);
  });

  test('a condition that both helps and hinders is offered on oneself too', () => {
    const offered = duel().fight.options();
    const raging = offered.filter(({ order }) => order.ability === 'rage');
    expect(raging.map(({ order }) => order.target)).toEqual(['a', 'b']);
  });

  test.each([{ a: {}, b: {} }, apart(9)])('a planned blast with no target is on oneself', (cast) => {
    const waste = (wounds) => {
      const { ruleset, state, decision } = start({ ...cast, a: { ...cast.a, ...CASTER, wounds } }).fight;
      return wasteOf(ruleset, state, decision, use('wave'))?.code;
    };
    expect([waste(3), waste(0)]).toEqual([undefined, 'nothing-to-mend']);
  });

  test('the helpless are not listed among those whose turn is to come', () => {
    const { ruleset, state } = duel().rule(set(SLEEP, 'b')).fight;
    expect(ruleset.previews.turnsLeft(state).map(({ by }) => by)).not.toContain('b');
  });

  describe('with everyone helpless for good', () => {
    const halted = () => duel().rule(set({ name: 'Stone', helpless: true }, 'a', 'b'));

    test('a check leaves the fight as it ended', () => {
      const scene = halted().rule({ do: 'check', targets: ['a'], skill: 'Will' });
      expect(scene.all('fight-reopened')).toEqual([]);
    });

    test('a poison set between two rounds acts as many times as any other', () => {
      expect(halted().rule(set(POISON, 'b')).each('damage', 'amount')).toEqual([2, 2, 2]);
    });
  });

  test('smart goes on poisoning for as long as that takes', () => {
    const wall = start === plus ? { protection: 50 } : { armor: { protection: 50 } };
    const sting = { id: 'sting', inflicts: { ...POISON, damage: '1' }, sure: true };
    const file = fileOf({ a: { abilities: [sting] }, b: { ...wall, hp: 30, tactic: 'passive' } });
    expect(runFight(loadEncounter(file), { seed: 1 }).winner).toBe('red');
  });
});

describe('Espacio Salvaje alone', () => {
  test('an equal’s blow that puts the healer to sleep comes first, and spends no use', () => {
    const club = { weapons: [{ id: 'club', damage: '1', inflicts: SLEEP }] };
    const scene = salvaje({ a: CASTER, b: club }).play(use('potion'), on('a'), 18, 3, 'no-parry');
    expect([scene.all('healed'), scene.who('a').uses.potion]).toEqual([[], 2]);
  });

  test('a healer who parries, or is delayed, spends no use until it acts', () => {
    const declared = () => salvaje({ a: { ...CASTER, wounds: 9 }, b: {} }).play(use('potion'));
    expect(declared().play(on('a'), 18, 3, 'parry', 18, 3).who('a').uses.potion).toBe(2);
    const delayed = declared()
      .rule({ do: 'delay', targets: ['a'] })
      .play('pass', 5);
    expect(delayed.last('healed')).toMatchObject({ second: 7, amount: 5 });
  });

  test('no more uses can be declared for a round than are left', () => {
    const scene = salvaje({ a: { ...CASTER, actions: 3 }, b: { actions: 1 } }, { declaration: 'round' });
    scene.play(use('potion'), use('potion'), 'pass');
    const offered = scene.fight.options().filter(({ order }) => order.ability === 'potion');
    expect(offered.map(({ refusal }) => refusal?.code)).toEqual(['uses-declared']);
    expect(scene.refusal(use('potion'))).toBe('uses-declared');
  });

  test('one who is revived has nothing left of the seconds that it missed', () => {
    const scene = faster({ a: CASTER, b: { actions: 1 }, c: friend({ actions: 3 }) });
    scene.rule({ do: 'damage', targets: ['c'], amount: 20 });
    scene.play('pass', 'pass', 'pass', 'pass', use('potion', 'c'), 7);
    const { ruleset, state } = scene.fight;
    const own = ruleset.previews.turnsLeft(state).filter(({ by }) => by === 'c');
    expect(own.map(({ second }) => second)).toEqual([8, 12]);
    expect(foresee(ruleset, state, 'c').decision.second).toBe(8);
  });

  test('a friend’s healing is no threat', () => {
    const { ruleset, state, decision } = salvaje({ a: CASTER, c: friend(), b: {} }).play(
      use('potion', 'c'),
    ).fight;
    const choices = new OrderChoices(ruleset, state, decision);
    expect(choices.intents().map((intent) => choices.isThreat(intent))).toEqual([false]);
  });

  test('smart parries a touch that does no damage, if it would leave it helpless or poisoned', () => {
    const answer = (inflicts) =>
      faster({ a: { abilities: [{ id: 'touch', inflicts }] }, b: {} })
        .play(use('touch', 'b'), 18, 3)
        .fight.suggestion().do;
    const touches = [{ ...SLEEP, rounds: 4 }, { ...POISON, damage: '2d6' }, { name: 'Marked' }];
    expect(touches.map(answer)).toEqual(['parry', 'parry', 'no-parry']);
  });
});

describe('12Plus alone', () => {
  test('one who is held may drink, but not move to do it', () => {
    const held = () =>
      plus({ b: { mount: EAGLE, altitude: 1 }, a: { ...CASTER, wounds: 9 } }).play(on('a', 'mount-grab'), 12);
    expect(held().play(use('potion'), 4).who('a').hp).toBe(55);
    expect(held().refusal(use('potion', 'a', { moveAfter: {} }))).toBe('held');
  });

  test('a mount that fights on alone takes no condition', () => {
    const scene = plus({ a: CASTER, b: { mount: HORSE }, c: {} }, { mountsFightOn: true });
    scene.rule({ do: 'damage', targets: ['b'], amount: 60 });
    scene.play(use('spit', 'b-mount'), 12, 3).passRound().play(use('gas', 'b-mount'), 12);
    expect([scene.who('b-mount').hp, conditions(scene)]).toEqual([30 - 3, []]);
  });

  test('a use ends a gallop', () => {
    const scene = plus({ a: { ...CASTER, mount: HORSE }, b: {} }, { gallopTurns: 1 }).play('gallop', 'pass');
    expect(scene.play(use('potion'), 4).who('a').status.gallop).toBeNull();
  });

  test('one who is put to sleep by its own blast makes no move after it', () => {
    const order = use('gas', 'b', { moveAfter: { to: [-5, 0] } });
    const scene = plus({ ...apart(2, CASTER), c: { at: [30, 0] } }).play(order, 12);
    expect([conditions(scene), scene.who('a').at]).toEqual([
      ['a Sleep', 'b Sleep'],
      [0, 0],
    ]);
  });
});
