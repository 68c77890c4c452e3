import { describe, expect, test } from 'vitest';
import { apart, HORSE, IN_MODE, on, plus, salvaje } from '../../testing/casts.js';
import { refusalOf } from '../../testing/scene.js';

const TRIO = { a: {}, b: {}, c: {} };
const upon = (action, id, more = {}) => ({ do: action, targets: [id], ...more });
const edit = (id, changes) => upon('edit', id, { changes });
const turns = (scene) => scene.asked.map((each) => each[0]).join('');

describe('damage and healing', () => {
  test.each([
    [false, [6, 4]],
    [true, [6, 6]],
  ])('reach several at once; ignoreProtection: %s', (ignoreProtection, amounts) => {
    const scene = plus({ ...TRIO, c: { protection: 2 } }).rule({
      do: 'damage',
      targets: ['b', 'c', 'b'],
      amount: 6,
      ignoreProtection,
    });
    expect(scene.each('damage', 'amount')).toEqual(amounts);
  });

  test('one roll serves everyone', () => {
    const [first, second] = plus(TRIO)
      .rule({ do: 'damage', targets: ['b', 'c'], amount: '9d6' })
      .each('damage', 'roll');
    expect([first.faces.length, second]).toEqual([9, first]);
  });

  test('reach a mount, an aircraft, or its pilot', () => {
    const scene = plus({ a: IN_MODE['ground-mount'], b: IN_MODE.aircraft });
    scene.rule(
      upon('damage', 'a', { amount: 9, aim: 'mount' }),
      upon('heal', 'a', { amount: 4, aim: 'mount' }),
    );
    scene.rule(upon('damage', 'b', { amount: 9 }), upon('damage', 'b', { amount: 5, aim: 'self' }));
    expect([scene.who('a'), scene.who('b')]).toMatchObject([
      { hp: 60, mountHp: 25 },
      { hp: 55, aircraftHp: 18 },
    ]);
  });

  test('healing never wounds', () => {
    expect(
      plus({ a: { wounds: 9 }, b: {} })
        .rule(upon('heal', 'a', { amount: '99-99d100' }))
        .who('a').hp,
    ).toBe(51);
  });
});

describe('the roster', () => {
  test.each([
    [{ hp: 70 }, { hp: 60, sheet: { hp: 70 } }],
    [{ hp: 20 }, { hp: 20, sheet: { hp: 20 } }],
    [{ wounds: 60 }, { hp: 0, out: 'felled' }],
    [{ reflexes: 9 }, { hp: 50, sheet: { defense: 15 } }],
    [{ hp: null }, { hp: 21, sheet: { hp: 21 } }],
  ])('an edit of %j, with 50 of 60 hit points', (changes, after) => {
    expect(
      plus({ a: { wounds: 10 }, b: {} })
        .rule(edit('a', changes))
        .who('a'),
    ).toMatchObject(after);
  });

  test('a change of team can decide the fight', () => {
    expect(salvaje().rule(edit('b', { team: 'red' })).fight.state.outcome.winner).toBe('red');
  });

  test('a counter is set, and removed by giving no value', () => {
    const set = (name, value?) => ({ do: 'counter', target: 'a', name, value });
    expect(salvaje().rule(set('stun', 4), set('ammo', 2.5), set('stun')).who('a').profile.counters).toEqual({
      ammo: 2.5,
    });
  });

  test('a move goes anywhere, spends nothing, and drops one who cannot fly', () => {
    const scene = plus(apart(5)).rule({ do: 'move', target: 'a', to: [90, 9], altitude: 6 });
    expect(scene.awaited).toBe('a rolls fall 2d6');
    expect([scene.play(7).who('a'), scene.awaited]).toMatchObject([
      { at: [90, 9], altitude: 0, hp: 53 },
      'a order',
    ]);
  });

  test('a copy is whole, and stands where its model does', () => {
    const scene = salvaje(apart(5, {}, { wounds: 5 })).rule({ do: 'copy', target: 'b', count: 2 });
    expect([scene.who('b-2'), scene.who('b-3')]).toMatchObject([
      { hp: 20, at: [5, 0], team: 'blue' },
      { hp: 20 },
    ]);
  });

  test('hide and reveal', () => {
    const scene = plus(TRIO).rule(upon('hide', 'b'));
    expect([scene.refusal(on('b')), scene.rule(upon('reveal', 'b')).refusal(on('b'))]).toEqual([
      'target-hidden',
      undefined,
    ]);
  });

  test('one who withdrew can rejoin', () => {
    expect(plus().play('withdraw').rule(upon('rejoin', 'a')).play('pass').awaited).toBe('a order');
  });

  test.each([
    [undefined, 'undecided'],
    ['blue', 'won'],
  ])('an ending with the winner %s stands through healing, until it is resumed', (winner, result) => {
    const scene = salvaje()
      .play('pass')
      .rule({ do: 'end', winner }, upon('heal', 'a', { amount: 1 }));
    expect(scene.fight.state.outcome).toEqual({ result, winner: winner ?? null, ruled: true });
    expect([scene.refusal('pass'), scene.rule({ do: 'resume' }).awaited]).toEqual(['fight-over', 'b order']);
  });
});

describe('one roll', () => {
  const modify = (target, modifier, roll = 'attack') => ({ do: 'modify', target, roll, modifier });
  const force = (result) => ({ do: 'force', target: 'a', result });

  test('modifiers add up, and are used up', () => {
    const scene = plus().rule(modify('a', -2), modify('a', -1), modify('b', 4, 'defense'));
    expect(scene.play(on('b'), 5, 'pass', on('b'), 5).each('attack', 'margin')).toEqual([-3 - 3 - 4, -3]);
  });

  test('a modifier to damage is multiplied with the dice', () => {
    const scene = plus({ a: { mount: HORSE }, b: {} }).rule(modify('a', 3, 'damage'));
    expect(scene.play(on('b', 'trample'), 'pass', 12, 2).last('damage').amount).toBe(10);
  });

  test('every modifier of an attack carries into its parry, and into the odds of one', () => {
    const scene = salvaje().rule(modify('a', 5), upon('condition', 'a', { name: 'rage', attack: 1 }));
    scene.rule({ do: 'modify', target: 'b', roll: 'defense', modifier: 2 });
    const quoted = scene.fight.options()[0].odds.parry;
    scene.play(on('b'), 'pass', 10, 10);
    expect(scene.fight.options()[0].chance).toBeCloseTo(quoted, 12);
    scene.play('parry', 10, 10);
    expect([scene.last('attack').margin, scene.last('parry').margin]).toEqual([5 + 1 - 2, 2 - 5 - 1]);
  });

  test('modifiers reach a jump and a hold', () => {
    const leaper = plus({ a: { mount: HORSE }, b: {} }).rule(modify('a', 2, 'jump'));
    expect(leaper.play(on('b', 'leap'), 1, 10).last('jump').success).toBe(true);
    const holder = plus({ a: IN_MODE['flying-mount'], b: {} }).rule(modify('b', 7, 'hold'));
    expect(holder.play(on('b', 'mount-grab'), 12, 'pass', 'keep-hold', 6, 6).last('hold').margin).toBe(
      9 - 5 - 7,
    );
  });

  test.each([
    ['hit', 1, 'a rolls damage 1d8'],
    ['miss', 12, 'b order'],
  ])('a forced %s overrules a roll of %i', (result, roll, awaited) => {
    expect(plus().rule(force(result)).play(on('b'), roll).awaited).toBe(awaited);
  });

  test('a miss forced after the hit cancels its damage, at the price of a miss', () => {
    const scene = plus({ a: { mount: HORSE }, b: {} })
      .play(on('b', 'trample'), 'pass', 12)
      .rule(force('miss'));
    expect([scene.awaited, scene.who('a').status.guard, scene.fight.state.adjustments]).toEqual([
      'b order',
      -6,
      [],
    ]);
    expect(salvaje().play(on('b'), 'pass', 18, 3).rule(force('miss')).awaited).toBe('a order');
  });

  test('reach is waived for one attack', () => {
    const [swing, waive] = [on('b', 'attack', { weapon: 'sword' }), { do: 'waive', target: 'a' }];
    expect(plus(apart(99)).rule(waive).play(swing, 1, 'pass').refusal(swing)).toBe('too-far');
    expect(salvaje(apart(99)).rule(waive).play(swing, 'pass').awaited).toBe('a rolls attack 3d6');
  });

  test('what is waiting can be cleared', () => {
    const scene = plus().rule(force('hit'), modify('a', 9), { do: 'clear-adjustments', target: 'a' });
    expect(scene.play(on('b'), 1).last('attack')).toMatchObject({ margin: -7, hit: false });
  });

  test('the game master rolls any dice', () => {
    expect(plus().rule({ do: 'roll', dice: '3d1+2', label: 'luck' }).last('rolled')).toMatchObject({
      label: 'luck',
      roll: { dice: '3d1+2', total: 3 },
    });
  });
});

describe('conditions', () => {
  const dazzle = (more = {}) => upon('condition', 'a', { name: 'dazzled', attack: -2, defense: -1, ...more });

  test('count in every attack and defence until removed, and setting one again replaces it', () => {
    const scene = plus().rule(dazzle(), dazzle()).play(on('b'), 5, on('a'), 5, on('b'), 5);
    scene.rule({ do: 'end-condition', target: 'a', name: 'dazzled' }).play(on('a'), 5);
    expect(scene.each('attack', 'margin')).toEqual([-5, -2, -5, -3]);
  });

  test.each([salvaje, plus])('a number of rounds counts the current one (game %#)', (start) => {
    expect(
      start()
        .rule(dazzle({ rounds: 2 }))
        .passRound()
        .passRound()
        .all('condition-ended'),
    ).toMatchObject([{ round: 2 }]);
  });

  test("in Espacio Salvaje, someone's turn is its next action", () => {
    const scene = salvaje({ a: {}, b: { actions: 1 } }).rule(dazzle({ untilTurnOf: 'b' }));
    expect(scene.passRound().all('condition-ended')).toMatchObject([{ second: 7 }]);
  });
});

describe("Espacio Salvaje's actions", () => {
  test.each([
    [[upon('take-action', 'a')], [12]],
    [[upon('take-action', 'a', { second: 12 })], [6]],
    [[upon('take-action', 'a', { all: true })], []],
    [[upon('take-action', 'a', { all: true }), upon('give-action', 'a')], [6]],
    [[upon('give-action', 'a', { second: 9 })], [6, 9, 12]],
    [[upon('delay', 'a')], [7, 12]],
  ])('after %j it acts in %j', (rulings, seconds) => {
    const acted = salvaje()
      .rule(...rulings)
      .passRound()
      .all('acted');
    expect(acted.filter(({ by }) => by === 'a').map(({ second }) => second)).toEqual(seconds);
  });

  test('the action given back is the one that a parry took', () => {
    const scene = salvaje()
      .play(on('b'), on('a'), 18, 3, 3, 18, 'parry', 18, 3)
      .rule(upon('give-action', 'b'));
    expect(scene.passRound().last('acted')).toMatchObject({ by: 'b', second: 12 });
  });
});

describe("12Plus's turns", () => {
  test.each([
    [[upon('take-turn', 'a')], 'bc abc'],
    [[upon('take-turn', 'b')], 'ac abc'],
    [[upon('take-turn', 'b'), upon('give-turn', 'b')], 'abc abc'],
    [[upon('give-turn', 'c')], 'acbc abc'],
    [[{ do: 'reorder', target: 'c', place: 1 }], 'acb cab'],
    [[{ do: 'reorder', target: 'a', place: 9 }], 'abc bca'],
  ])('after %j they go %s', (rulings, order) => {
    expect(
      turns(
        plus(TRIO)
          .rule(...rulings)
          .passRound()
          .passRound(),
      ),
    ).toBe(order.replace(' ', ''));
  });

  test.each(['a', 'b'])('a hold is ended by naming %s', (target) => {
    const scene = plus({ a: IN_MODE['flying-mount'], b: {} })
      .play(on('b', 'mount-grab'), 12)
      .rule({ do: 'end-hold', target });
    expect([scene.who('b').altitude, scene.play('pass').awaited]).toEqual([0, 'a order']);
  });

  test.each([1, 2])('a gallop of %i turns is ended, reached or not', (gallopTurns) => {
    const scene = plus({ a: { mount: HORSE }, b: {} }, { gallopTurns })
      .play('gallop')
      .rule({ do: 'end-gallop', target: 'a' });
    expect(scene.play('pass').refusal(on('b', 'gallop-attack'))).toBe('not-galloping');
  });
});

test.each([
  [upon('damage', 'a', { amount: -3 }), 'negative-amount'],
  [upon('heal', 'a', { amount: 1, aim: 'mount' }), 'no-such-body'],
  [{ do: 'remove', targets: [] }, 'nobody-chosen'],
  [edit('a', {}), 'no-changes'],
  [edit('a', { power: null }), 'missing'],
  [upon('condition', 'a', { name: 'x', rounds: 1, untilTurnOf: 'b' }), 'two-durations'],
  [{ do: 'end-condition', target: 'a', name: 'x' }, 'no-such-condition'],
  [{ do: 'clear-adjustments', target: 'a' }, 'no-adjustments'],
  [{ do: 'move', target: 'a', to: [1, 1] }, 'no-map'],
  [{ do: 'copy', target: 'a', count: 999 }, 'too-many-combatants'],
  [upon('reveal', 'a'), 'not-hidden'],
  [upon('rejoin', 'a'), 'not-withdrawn'],
  [{ do: 'end-hold', target: 'a' }, 'no-hold'],
  [{ do: 'end-gallop', target: 'a' }, 'no-gallop'],
  [{ do: 'end', winner: 'green' }, 'unknown-team'],
  [{ do: 'resume' }, 'fight-not-over'],
])('%j is refused: %s', (ruling, code) => {
  const scene = plus();
  expect([refusalOf(() => scene.rule(ruling)), scene.all('ruling')]).toEqual([code, []]);
});

test('anyone can be made to flee, for a reason, and keeps its hit points', () => {
  const scene = salvaje().rule({ do: 'withdraw', targets: ['b'], reason: 'morale' });
  expect(scene.who('b')).toMatchObject({ hp: 20, out: 'withdrawn' });
  expect(scene.last('ruling').reason).toBe('morale');
});

test('a house rule changed in mid-fight counts from the next roll, and leaves the others as they were', () => {
  const scene = salvaje(undefined, { rangeDifficulty: { step: 3 } }).play(on('b'), 'pass', 10);
  scene.rule({ do: 'house-rules', houseRules: { tieHits: true, rangeDifficulty: { base: 14 } } });
  expect(scene.play(10).last('attack')).toMatchObject({ margin: 0, hit: true });
  expect(scene.fight.state.rules.rangeDifficulty).toEqual({ base: 14, upTo: 8, step: 3 });
});
