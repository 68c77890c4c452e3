import { describe, expect, test } from 'vitest';
import { apart, on, salvaje } from '../../../testing/casts.js';

const HIT = [18, 3];
const shoot = on('b', 'attack', { weapon: 'pistol' });

describe('E6, melee', () => {
  test.each([
    [{}, 10, 1, true],
    [{}, 9, 0, false],
    [{ tieHits: true }, 9, 0, true],
    [{ tieHits: true }, 8, -1, false],
  ])('with %j, VAC 7 and a roll of %i against VDC 4 and 12', (rules, roll, margin, hit) => {
    const scene = salvaje({ a: { vac: 7 }, b: { vdc: 4 } }, rules).play(on('b'), 'pass', roll, 12);
    expect(scene.last('attack')).toMatchObject({ by: 'a', target: 'b', margin, hit, round: 1, second: 6 });
    expect(scene.awaited).toBe(hit ? 'b parry' : 'a order');
  });
});

describe('E7, ranged', () => {
  const OWN = { rangeDifficulty: { base: 10, upTo: 5, step: 3 } };

  test.each([
    [8, {}, 16],
    [8.1, {}, 17],
    [16, {}, 17],
    [32, {}, 18],
    [40, {}, 19],
    [5, OWN, 10],
    [11, OWN, 16],
    [9, { rangeDifficulty: { step: 2 } }, 18],
  ])('at %d m with %j the difficulty is %i, whatever the VDC', (metres, rules, difficulty) => {
    const scene = salvaje(apart(metres, { vad: 7 }, { vdc: 50 }), rules).play(shoot, 'pass', 10);
    expect(scene.last('attack')).toMatchObject({ margin: 17 - difficulty, hit: difficulty < 17 });
  });

  test('nothing beyond the range is hit', () => {
    const scene = salvaje(apart(40.1)).play(shoot, 'pass');
    expect([scene.all('attack'), scene.last('wasted').reason.code]).toEqual([[], 'too-far']);
  });
});

describe('E8, parry', () => {
  // b has spent this second's action on an attack of its own, which misses.
  const struck = (rules?) =>
    salvaje({ a: { vac: 6 }, b: { vdc: 4 } }, rules).play(on('b'), on('a'), ...HIT, 3, 18);

  test.each([
    [{}, 13, 1, true],
    [{}, 12, 0, false],
    [{ tieHits: true }, 12, 0, false],
  ])(
    'with %j, fresh rolls of %i and 10; it costs the next action either way',
    (rules, roll, margin, success) => {
      const scene = struck(rules);
      expect(scene.fight.decision).toMatchObject({ kind: 'parry', by: 'b', against: 'a', second: 12 });
      scene.play('parry', roll, 10);
      expect(scene.last('parry')).toMatchObject({ by: 'b', against: 'a', margin, success });
      if (!success) scene.play(4);
      expect(scene.passRound().who('b').hp).toBe(success ? 20 : 16);
      expect(scene.each('acted', 'by')).toEqual(['a', 'b', 'a']);
    },
  );

  test('declining keeps the action', () => {
    expect(struck().play('no-parry', 4).passRound().each('acted', 'by')).toEqual(['a', 'b', 'a', 'b']);
  });

  test("it spends this second's action if that is unspent, and drops what was declared", () => {
    const scene = salvaje({ a: { actions: 4 }, b: {} }).play('pass', on('a'), on('b'), ...HIT);
    expect(scene.fight.decision.second).toBe(6);
    scene.play('parry', ...HIT).passRound();
    expect(scene.each('attack', 'by')).toEqual(['a']);
    expect(scene.all('acted').filter(({ by }) => by === 'b')).toMatchObject([{ second: 12 }]);
  });

  test.each(['pass', 'move', 'withdraw', { do: 'other', text: 'shouts' }])(
    "an equal who declared %j parries with this second's action, and loses what it declared",
    (order) => {
      const scene = salvaje().play(on('b'), order, ...HIT);
      expect(scene.fight.decision).toMatchObject({ kind: 'parry', by: 'b', second: 6 });
      scene.play('parry', ...HIT).passRound();
      expect(scene.all('acted').filter(({ by }) => by === 'b')).toMatchObject([{ second: 12 }]);
      expect(['moved', 'out', 'improvised'].flatMap((type) => scene.all(type))).toEqual([]);
    },
  );

  test('an equal who does not parry does what it declared after the damage', () => {
    const scene = salvaje().play(on('b'), 'withdraw', ...HIT, 'no-parry', 4);
    expect(scene.who('b')).toMatchObject({ hp: 16, out: 'withdrawn' });
  });

  test('an equal who delayed parries with the delayed action', () => {
    expect(salvaje().play(on('b'), 'delay', ...HIT).fight.decision).toMatchObject({
      kind: 'parry',
      second: 7,
    });
  });

  test('a shot cannot be parried', () => {
    expect(salvaje().play(shoot, 'pass', 18).awaited).toBe('a rolls damage 2d6');
  });

  test("the next round's actions are never borrowed", () => {
    expect(salvaje().play('pass', 'pass', on('b'), on('a'), ...HIT, 3, 18).awaited).toBe(
      'a rolls damage 1d6',
    );
  });

  test('it uses the values of the attack, though the sheet has changed since', () => {
    const scene = struck().rule({ do: 'edit', targets: ['b'], changes: { vdc: 30 } });
    expect(scene.play('parry', 10, 10).last('parry').margin).toBe(-2);
  });

  describe('parryWith, when b (seconds 4, 8 and 12) has borrowed its 4 in second 1', () => {
    const inDebt = (parryWith) =>
      salvaje({ a: { actions: 12 }, b: { actions: 3 } }, { parryWith }).play(
        on('b'),
        ...HIT,
        'parry',
        ...HIT,
      );

    test.each([
      ['next-only', 2, { kind: 'roll', purpose: 'damage' }],
      ['next-only', 4, { kind: 'roll', purpose: 'damage' }],
      ['next-only', 5, { kind: 'parry', second: 8 }],
      ['next-unspent', 2, { kind: 'parry', second: 8 }],
    ])('%s, hit again in second %i', (parryWith, second, decision) => {
      const scene = inDebt(parryWith).play(...new Array(second - 2).fill('pass'), on('b'), ...HIT);
      expect(scene.fight.decision).toMatchObject(decision);
    });
  });

  test.each([
    ['always', 'b rolls parry 3d6'],
    ['never', 'a rolls damage 1d6'],
  ])('parries: %s is not asked', (parries, awaited) => {
    expect(salvaje({ a: {}, b: { parries } }).play(on('b'), 'pass', ...HIT).awaited).toBe(awaited);
  });
});

describe('E9, armour', () => {
  test.each([
    ['ancient-soft', 1, 0],
    ['ancient-metal', 2, 1],
    ['industrial', 3, 0],
    ['space', 5, 1],
    ['modern-reinforced', 7, 2],
    ['modern-combat', 6, 0],
    ['modern-assault', 7, 1],
    ['modern-siege', 9, 3],
    [{ protection: 4, encumbrance: 5 }, 4, 5],
  ])('%j takes %i off damage and %i off VDC, in the parry too', (armor, protection, encumbrance) => {
    const scene = salvaje({ a: { weapons: [{ damage: 12 }] }, b: { armor } });
    scene.play(on('b'), 'pass', 11, 10, 'parry', 9, 10);
    expect(scene.last('attack').margin).toBe(1 + encumbrance);
    expect(scene.last('parry').margin).toBe(-1 - encumbrance);
    expect(scene.last('damage').amount).toBe(12 - protection);
  });
});

test('C5: an order with a distance and no weapon is a shot, even out of range', () => {
  const shot = (distance) =>
    salvaje()
      .play(on('b', 'attack', { distance }))
      .last('declared').order.weapon;
  expect([shot(1), shot(41)]).toEqual(['pistol', 'pistol']);
  const swordOnly = salvaje({ a: { weapons: ['sword'] }, b: {} });
  expect(swordOnly.refusal(on('b', 'attack', { distance: 30 }))).toBe('distance-in-melee');
});
