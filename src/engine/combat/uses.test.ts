import { describe, expect, test } from 'vitest';
import { speakerFor } from '../../games/texts.js';
import { loadEncounter, simulate } from '../../index.js';
import { tried } from '../../schema/problem.js';
import { apart, HORSE, IN_MODE, on, plus, plusFile, salvaje } from '../../testing/casts.js';
import { refusalOf } from '../../testing/scene.js';
import { tell } from '../../text/narrate.js';

const POISON = { name: 'Poison', damage: '1', rounds: 3 };
const ABILITIES = [
  { id: 'potion', name: 'Potion', heals: '2d6', uses: 2 },
  { id: 'bolt', name: 'Bolt', damage: '1d6', range: 20, uses: 1 },
  { id: 'touch', damage: '1d6', inflicts: POISON },
  { id: 'dart', damage: '1d4', sure: true },
  { id: 'fireball', name: 'Fireball', damage: '3d6', range: 20, blast: 3 },
  { id: 'curse', inflicts: { name: 'Cursed', attack: -2 }, range: 20 },
  { id: 'bless', inflicts: { name: 'Blessed', attack: 2 }, range: 10, blast: 2 },
  { id: 'antidote', heals: '1', cures: POISON },
  { id: 'wave', heals: '1d4', blast: 3 },
  { id: 'salts', heals: '5', stuns: true },
  { id: 'illusion', text: 'A false image', uses: 1 },
];
const CASTER = { abilities: ABILITIES };
const use = (ability, target?, more = {}) => ({ do: 'use', ability, target, ...more });
const friend = (more = {}) => ({ team: 'red', ...more });
const conditions = (scene) => scene.fight.state.conditions.map(({ target, name }) => `${target} ${name}`);
const optionsOf = (scene, ability) => scene.fight.options().filter(({ order }) => order.ability === ability);
const told = ({ fight }, language) =>
  fight.events.flatMap((event) => tell(speakerFor(language, fight.state), event)?.text ?? []);

// In both, `a` acts first and alone. A shot hits with `hit`, and misses with `miss`.
const faster = (cast, rules?) => salvaje({ ...cast, a: { actions: 12, ...cast.a } }, rules);
describe.each([
  { game: 'Espacio Salvaje', start: faster, hp: 20, hit: 18, miss: 3, blow: [18, 3, 'no-parry'] },
  { game: '12Plus', start: plus, hp: 60, hit: 12, miss: 1, blow: [12] },
])('$game', ({ start, hp, hit, miss, blow }) => {
  const duel = (a = {}, b = {}, rules?) => start({ a: { ...CASTER, ...a }, b }, rules);
  const trio = (c, a = {}) => start({ a: { ...CASTER, ...a }, b: {}, c: friend(c) });

  test('with no target it is on oneself, with no roll, and never heals past the maximum', () => {
    const scene = duel({ wounds: 9 }).play(use('Potion'));
    expect(scene.awaited).toBe('a rolls healing 2d6');
    expect(scene.play(12).who('a')).toMatchObject({ hp, uses: { potion: 1, bolt: 1, illusion: 1 } });
    expect(scene.all('healed')).toMatchObject([{ by: 'a', target: 'a', amount: 9 }]);
    expect(told(scene, 'es')).toEqual(
      expect.arrayContaining(['a usa Potion.', 'A a le queda 1 uso de Potion.', 'a recupera 9 PV.']),
    );
  });

  test('a miss spends the use, and one with none left is refused until a ruling restores it', () => {
    const scene = duel().play(use('bolt', 'b'), miss).passRound();
    expect(told(scene, 'en')).toContain('a uses Bolt on b and misses.');
    expect(optionsOf(scene, 'bolt')).toMatchObject([{ refusal: { code: 'no-uses-left' } }]);
    expect(scene.refusal(use('bolt', 'b'))).toBe('no-uses-left');
    const restore = (more) =>
      refusalOf(() => scene.rule({ do: 'uses', target: 'a', ability: 'Bolt', ...more }));
    expect([{ left: 2 }, { ability: 'sword' }, { target: 'b' }, {}].map(restore)).toEqual([
      'used-above-uses',
      'unknown-ability',
      'no-uses-counted',
      undefined,
    ]);
    expect(duel().rule({ do: 'usos', objetivo: 'a', quedan: 1 }).who('a').uses.potion).toBe(1);
    expect(scene.play(use('bolt', 'b'), hit, 4).who('b').hp).toBe(hp - 4);
  });

  test('damage needs a target, and an ability must be on the sheet', () => {
    expect([use('bolt'), use('laser', 'b')].map((order) => duel().refusal(order))).toEqual([
      'target-missing',
      'unknown-ability',
    ]);
    expect(duel({ abilities: [] }).refusal(use('potion'))).toBe('no-abilities');
  });

  test('a felled friend stands again and acts; a felled enemy is no target', () => {
    const scene = trio({ wounds: hp }).play(use('potion', 'c'), 7);
    expect(scene.who('c')).toMatchObject({ hp: 7, out: null });
    expect(scene.passRound().asked).toContain('c order');
    const fallen = start({ a: CASTER, b: { wounds: hp }, c: {} });
    expect(fallen.refusal(use('potion', 'b'))).toBe('target-out');
    expect(trio({ wounds: hp }).refusal(use('bless', 'c'))).toBe('target-out');
  });

  test('one who is knocked out is woken only by healing that `stuns`', () => {
    const out = () => trio({ stunLost: hp, wounds: 3 });
    expect(out().play(use('potion', 'c'), 2).who('c')).toMatchObject({ hp: hp - 1, out: 'stunned' });
    expect(out().play(use('salts', 'c')).who('c')).toMatchObject({ hp: hp - 3, stun: 5, out: null });
  });

  test('a sure one is not rolled, parried or made critical, though a ruling can make it miss', () => {
    const scene = duel({}, {}, { critical: { from: 12 } });
    expect(optionsOf(scene, 'dart')[0].odds).toMatchObject({ hit: 1, meanDamage: 2.5 });
    expect(optionsOf(scene, 'dart')[0].odds.parry).toBeUndefined();
    expect(scene.play(use('dart', 'b'), 3).who('b').hp).toBe(hp - 3);
    const ruled = duel().rule({ do: 'force', target: 'a', result: 'miss' }).play(use('dart', 'b'));
    expect([ruled.last('wasted').reason.code, ruled.who('b').hp]).toEqual(['ruled-miss', hp]);
  });

  test('with damage, its condition needs a point to get through; without, only a hit', () => {
    const armoured = start === plus ? { protection: 3 } : { armor: { protection: 3 } };
    const after = (roll) => conditions(duel({}, armoured).play(use('touch', 'b'), ...blow, roll));
    expect([after(3), after(4)]).toEqual([[], ['b Poison']]);
    const cursed = (roll) => duel().play(use('curse', 'b'), roll);
    expect([conditions(cursed(miss)), conditions(cursed(hit))]).toEqual([[], ['b Cursed']]);
    expect(cursed(hit).all('damage')).toEqual([]);
  });

  test('several effects all fall on the target', () => {
    const scene = trio({ wounds: 4 }).rule({ do: 'condition', targets: ['c'], name: 'poison', damage: '1' });
    expect([scene.play(use('antidote', 'c')).who('c').hp, conditions(scene)]).toEqual([hp - 3, []]);
  });

  describe('a blast', () => {
    const crowd = (c = {}) => start({ ...apart(10, CASTER), c: friend({ at: [8, 0], ...c }) });

    test('that harms is one roll against friend and foe', () => {
      const scene = crowd().play({ do: 'use', ability: 'fireball', at: [9, 0] }, hit, 10);
      expect(['a', 'b', 'c'].map((id) => scene.who(id).hp)).toEqual([hp, hp - 10, hp - 10]);
      expect(told(scene, 'en')).toEqual(
        expect.arrayContaining(['a uses Fireball, over a radius of 3 m.', 'Fireball hits c.']),
      );
    });

    test('that heals is no attack, and reaches friends who are down', () => {
      const scene = start({ ...apart(10, { ...CASTER, wounds: 1 }), c: friend({ at: [2, 0], wounds: hp }) });
      expect(optionsOf(scene, 'wave')[0].caught).toMatchObject([
        { target: 'a', healing: expect.closeTo(1) },
        { target: 'c', healing: expect.closeTo(2.5) },
      ]);
      scene.play(use('wave'), 3);
      expect([scene.who('a').hp, scene.who('c').hp, scene.all('blast')]).toEqual([hp, 3, []]);
    });

    test('that blesses needs no roll either', () => {
      expect(conditions(crowd({ at: [1, 0] }).play(use('bless', 'c')))).toEqual(['a Blessed', 'c Blessed']);
    });
  });

  test('a text waits for the game master, where the house rule says so', () => {
    const scene = duel({}, {}, { askMaster: true }).play(use('illusion'));
    expect(scene.fight.decision).toMatchObject({ kind: 'ruling', by: 'a', text: 'A false image' });
    expect(scene.play('continue').who('a').uses.illusion).toBe(0);
    expect(duel({}, {}, { askMaster: false }).play(use('illusion')).fight.decision.kind).toBe('order');
  });

  test('a ruling that waits for an attack outlasts a potion, and goes to an ability that attacks', () => {
    const scene = duel().rule({ do: 'modify', target: 'a', modifier: 30 }).play(use('potion'), 2).passRound();
    expect(scene.play(use('bolt', 'b'), miss).last('attack').hit).toBe(true);
    expect(scene.fight.state.adjustments).toEqual([]);
  });

  test('an edit keeps the uses left, and one that takes the ability away wastes it', () => {
    const scene = duel().play(use('potion'), 2).passRound();
    const edit = (abilities) => scene.rule({ do: 'edit', targets: ['a'], changes: { abilities } });
    expect(edit([{ ...ABILITIES[0], heals: '1d8' }]).who('a').uses).toEqual({ potion: 1 });
    scene.play(use('potion'));
    expect(edit([]).last('wasted').reason.code).toBe('ability-gone');
  });

  test('healing is offered on oneself and on friends, with its mean', () => {
    const offered = optionsOf(trio({ wounds: 3 }), 'potion');
    // 2d6 gives 2 once in 36, and otherwise all 3.
    expect(offered).toMatchObject([
      { order: { target: 'a' }, warning: { code: 'nothing-to-mend' } },
      { order: { target: 'c' }, healing: expect.closeTo(3 - 1 / 36), odds: undefined, warning: undefined },
    ]);
  });

  test('one that wounds, or poisons, counts when asking who can hurt whom', () => {
    const wall = start === plus ? { protection: 50 } : { armor: { protection: 50 } };
    const hurts = (ability) => {
      const { ruleset, state } = duel({ abilities: [{ id: 'x', ...ability }] }, wall).fight;
      return ruleset.canHurt(state, ...state.combatants);
    };
    const abilities = [
      { damage: '50' },
      { damage: '51' },
      { damage: '51', uses: 1, used: 1 },
      { inflicts: POISON },
    ];
    expect(abilities.map(hurts)).toEqual([false, true, false, true]);
  });

  test('a correction plays its healing again, and an undo gives the use back', () => {
    const scene = duel({ wounds: 9 }).play(use('potion'), 2);
    scene.fight.correct(scene.fight.rolls().at(-1).id, 8);
    expect(scene.who('a')).toMatchObject({ hp: hp - 1, uses: { potion: 1 } });
    while (scene.fight.canUndo) scene.fight.undo();
    expect(scene.who('a')).toMatchObject({ hp: hp - 9, uses: { potion: 2 } });
  });

  test.each([
    [{ name: 'Nothing' }, 'ability-idle'],
    [{ heals: '1' }, 'name-missing'],
    [{ id: 'sword', heals: '1' }, 'ability-as-weapon'],
    [{ name: 'Dart', text: 'x', piercing: 2 }, 'damage-needed'],
    [{ name: 'Potion', heals: '1', used: 1 }, 'uses-needed'],
    [{ name: 'Potion', heals: '1', uses: 1, used: 2 }, 'used-above-uses'],
  ])('%j is refused', (ability, code) => {
    expect(refusalOf(() => duel({ abilities: [ability] }))).toBe(code);
  });

  test('one whose only effect is mistyped is not also said to do nothing', () => {
    const { problems } = tried(() => duel({ abilities: [{ name: 'Potion', heals: '2x' }] }));
    expect(problems.map(({ path }) => path.at(-1))).toEqual(['heals']);
  });

  test('helping gives nobody away, and attacking does', () => {
    const hidden = (...steps) =>
      duel({ hidden: true })
        .play(...steps)
        .who('a').hidden;
    expect([hidden(use('potion'), 2), hidden(use('dart', 'b'), 2)]).toEqual([true, false]);
  });
});

describe('Espacio Salvaje alone', () => {
  test('E3: a potion comes after the blows of equals, and is not spent by one whom they fell', () => {
    const struck = (wounds) =>
      salvaje({ a: { ...CASTER, wounds }, b: {} }).play(use('potion'), on('a'), 18, 3, 'no-parry', 6);
    expect(struck(13).play(2).who('a').hp).toBe(3);
    expect(struck(14).who('a')).toMatchObject({ out: 'felled', uses: { potion: 2 } });
  });

  test('E3: one that is declared beside the winning blow still takes place', () => {
    const scene = salvaje({ a: { ...CASTER, wounds: 5 }, b: { wounds: 19 }, c: friend() });
    scene.play(use('potion'), 'pass', on('b'), 18, 3, 'no-parry', 6, 4);
    expect([scene.awaited, scene.who('a').hp]).toEqual(['over', 19]);
  });

  test('E4: it is lost and not spent if its target has fallen, or is out of range', () => {
    const scene = salvaje({ a: CASTER, b: { wounds: 19 }, c: friend({ actions: 4 }), d: {} });
    scene.play('pass', use('bolt', 'b'), 'pass', 'pass', on('b'), 18, 3, 'no-parry', 6);
    expect([scene.last('wasted').reason.code, scene.who('a').uses.bolt]).toEqual(['target-out', 1]);
    const far = faster(apart(21, CASTER)).play(use('bolt', 'b'));
    expect([far.last('wasted').reason.code, far.who('a').uses.bolt]).toEqual(['too-far', 1]);
  });

  test('E8: one with no range can be parried, which spends it', () => {
    const scene = faster({ a: { abilities: [{ id: 'touch', inflicts: POISON, uses: 1 }] }, b: {} });
    scene.play(use('touch', 'b'), 18, 3, 'parry', 18, 3);
    expect([conditions(scene), scene.who('a').uses]).toEqual([[], { touch: 0 }]);
  });
});

describe('12Plus alone', () => {
  test('it allows a move, and is offered with the one that it needs', () => {
    const scene = plus({ ...apart(20, CASTER), c: friend({ at: [7, 0], wounds: 9 }) });
    expect(scene.refusal(use('potion', 'c'))).toBe('too-far');
    const { order } = optionsOf(scene, 'potion')[1];
    expect(scene.play(order, 5).who('c').hp).toBe(56);
    expect(scene.who('a').at).toEqual([5, 0]);
  });

  test('it rolls its own skill, or else Reflejos at range and Potencia in melee', () => {
    const skill = (ability) =>
      plus({ a: { abilities: [{ id: 'x', damage: '1', ...ability }] }, b: {} })
        .play(use('x', 'b'), 1)
        .last('attack').attack.value;
    expect([{ skill: 9 }, { range: 5 }, {}].map(skill)).toEqual([9, 6, 5]);
  });

  test.each([
    ['aerial', 'touch', 'needs-ranged'],
    ['aerial', 'bolt', undefined],
    ['aircraft', 'bolt', 'needs-built-in'],
  ])('%s, %s: %s', (mode, ability, refusal) => {
    expect(plus({ a: { ...CASTER, ...IN_MODE[mode] }, b: {} }).refusal(use(ability, 'b'))).toBe(refusal);
  });

  test('a grab forbids one that attacks, and not a potion', () => {
    const grabbed = () => plus({ b: {}, a: CASTER }).play(on('a', 'grab'), 12);
    expect([use('dart', 'b'), use('potion')].map((order) => grabbed().refusal(order))).toEqual([
      'grabbed',
      undefined,
    ]);
  });

  test('healing reaches a pilot, or the mount that it is aimed at', () => {
    const pilot = plus({ a: { ...CASTER, ...IN_MODE.aircraft, wounds: 9 }, b: {} });
    expect(pilot.play(use('potion'), 4).who('a').hp).toBe(55);
    const rider = plus({ a: { ...CASTER, mount: { ...HORSE, wounds: 9 } }, b: {} });
    expect(rider.play(use('potion', 'a', { aim: 'mount' }), 4).who('a').mountHp).toBe(25);
  });
});

test('the lab counts each ability under its own name', async () => {
  const abilities = [{ name: 'Dart', damage: '30', sure: true }];
  const file = plusFile({ a: { abilities, weapons: [] }, b: { hp: 30, tactic: 'passive' } });
  const { actions } = await simulate(loadEncounter(file), { fights: 3, seed: 1 });
  expect(actions).toContainEqual({
    team: 'red',
    do: 'use',
    ability: 'Dart',
    used: 3,
    rolled: 0,
    worked: 0,
    damage: 90,
  });
});

test("a refusal calls one of the catalogue's by its name", () => {
  const scene = plus({ a: { abilities: ['healing-draught'] }, b: {} });
  const { problems } = tried(() => scene.rule({ do: 'uses', target: 'a', left: 5 }));
  expect(speakerFor('es', '12plus').problem(problems[0])).toMatch(/^«Elixir curativo» tiene 2 usos/);
});
