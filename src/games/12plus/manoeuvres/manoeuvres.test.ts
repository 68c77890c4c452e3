import { describe, expect, test } from 'vitest';
import { IN_MODE, on, plus } from '../../../testing/casts.js';

/**
 * P5, mode by mode. The attacker has Constitución 7, Potencia 5, a sword (skill 4), a bow (3) and a mount (2) of
 * ground speed 10, or a gun (6); the target has defence 12 and protection 1. Every damage die shows 3.
 */
// biome-ignore format: a table
const STRIKES = [
  // mode, manoeuvre, skill, dice rolled on a hit, damage, own defence after a miss
  ['foot', 'attack', 4, ['damage 1d8'], 3 - 1, 0],
  ['foot', 'grab', 5, [], 0, -4],
  ['foot', 'charge', 4, ['damage 1d8'], 3 + 7 - 1, 0],
  ['ground-mount', 'attack', 4, ['damage 1d8'], 3 - 1, 0],
  ['ground-mount', 'mount-attack', 2, ['damage 1d4'], 3 - 1, 0],
  ['ground-mount', 'gallop-attack', 4, ['damage 1d8'], 3 + 10 - 1, 0],
  ['ground-mount', 'trample', 2, ['damage 1d4'], 3 * 2 - 1, -6],
  ['ground-mount', 'leap', 4, ['damage 1d8', 'bonus 1d12'], 3 + 3 - 1, 0],
  ['aerial', 'attack', 3, ['damage 1d6'], 3 - 1, 0],
  ['aerial', 'dive', 4, ['damage 1d8'], 3 * 2 - 1, -6],
  ['flying-mount', 'attack', 4, ['damage 1d8'], 3 - 1, 0],
  ['flying-mount', 'mount-attack', 2, ['damage 1d4'], 3 - 1, 0],
  ['flying-mount', 'leap', 4, ['damage 1d8', 'bonus 1d12'], 3 + 3 - 1, 0],
  ['flying-mount', 'dive', 2, ['damage 1d4'], 3 * 2 - 1, -6],
  ['flying-mount', 'mount-grab', 2, [], 0, 0],
  ['aircraft', 'attack', 6, ['damage 1d10'], 3 - 1, 0],
  ['aircraft', 'dive', 6, ['damage 1d10'], 3 * 2 - 1, -6],
];
const GUARDS = [
  ['foot', 'total-defense'],
  ['aerial', 'evade'],
  ['flying-mount', 'evade'],
  ['aircraft', 'evade'],
];
const ALL = [...STRIKES, ...GUARDS, ['ground-mount', 'gallop']];

const inMode = (mode) => plus({ a: IN_MODE[mode], b: { protection: 1 } });
const defenseIn = (mode) => (mode === 'aircraft' ? 14 : 12);
const shootBack = on('a', 'attack', { weapon: 'bow' });

/** Plays up to the roll to hit. */
function aimed(mode, manoeuvre) {
  const scene = inMode(mode);
  if (manoeuvre === 'gallop-attack') scene.play('gallop', 'pass', 'pass');
  scene.play(on('b', manoeuvre));
  if (manoeuvre === 'trample' || manoeuvre === 'dive') scene.play('pass');
  expect(scene.awaited).toBe('a rolls attack 1d12');
  return scene;
}

test('each mode has exactly its own manoeuvres, 22 in all', () => {
  const found = Object.keys(IN_MODE).flatMap((mode) =>
    inMode(mode)
      .fight.options()
      .filter(
        ({ order, refusal }) =>
          refusal?.code !== 'wrong-mode' && !/^(move|pass|other|withdraw)$/.test(order.do),
      )
      .map(({ order }) => `${mode} ${order.do}`),
  );
  expect(new Set(found)).toEqual(new Set(ALL.map(([mode, manoeuvre]) => `${mode} ${manoeuvre}`)));
  expect(new Set(found).size).toBe(22);
});

describe.each(STRIKES)('%s, %s', (mode, manoeuvre, skill, dice, damage, guard) => {
  const modeAfter = manoeuvre === 'leap' ? 'foot' : mode;

  test('hits on a tie', () => {
    const scene = aimed(mode, manoeuvre).play(12 - skill);
    const before = scene.asked.length;
    scene.play(...dice.map(() => 3));
    expect(scene.last('attack')).toMatchObject({ by: 'a', target: 'b', do: manoeuvre, margin: 0, hit: true });
    expect(scene.asked.slice(before)).toEqual(dice.map((each) => `a rolls ${each}`));
    expect(scene.who('b')).toMatchObject({
      hp: 60 - damage,
      status: { grabbed: manoeuvre === 'grab', heldBy: manoeuvre === 'mount-grab' ? 'a' : null },
    });
    expect(scene.who('a')).toMatchObject({ mode: modeAfter, status: { guard: 0 } });
    expect(scene.awaited).toBe('b order');
  });

  test('misses by one', () => {
    const scene = aimed(mode, manoeuvre).play(11 - skill);
    expect(scene.last('attack')).toMatchObject({ margin: -1, hit: false });
    if (manoeuvre === 'leap') expect(scene.play(12).last('jump').success).toBe(true);
    expect(scene.who('b')).toMatchObject({ hp: 60, status: { grabbed: false, heldBy: null } });
    expect(scene.who('a')).toMatchObject({ hp: 60, mode: modeAfter });
    expect(scene.play(shootBack, 1).last('attack').margin).toBe(1 + 3 - defenseIn(mode) - guard);
  });
});

describe.each(GUARDS)('%s, %s', (mode, manoeuvre) => {
  test.each([
    [0, true],
    [-1, false],
  ])('adds 2 to the difficulty: margin %i', (margin, hit) => {
    const scene = inMode(mode).play(manoeuvre).rule({ do: 'modify', target: 'b', modifier: 5 });
    scene.play(shootBack, defenseIn(mode) + 2 - 3 - 5 + margin);
    expect(scene.all('attack')).toMatchObject([{ by: 'b', margin, hit }]);
  });
});

describe('P2, the turn', () => {
  const MOVES = ['attack', 'grab', 'total-defense', 'mount-attack', 'evade'];

  test.each(ALL.map(([mode, manoeuvre]) => [mode, manoeuvre]))(
    '%s, %s: a move only beside an attack or a defence',
    (mode, manoeuvre) => {
      const order = { do: manoeuvre, ...(!/defense|evade|^gallop$/.test(manoeuvre) && { target: 'b' }) };
      for (const side of ['moveBefore', 'moveAfter']) {
        expect(inMode(mode).refusal({ ...order, [side]: { toward: 'b' } })).toBe(
          MOVES.includes(manoeuvre) ? undefined : 'no-move',
        );
      }
    },
  );

  test('one move, not two', () => {
    const both = { moveBefore: { toward: 'b' }, moveAfter: { toward: 'b' } };
    expect(plus().refusal(on('b', 'attack', both))).toBe('two-moves');
  });
});

test.each([
  ['aerial', 'attack', 'sword', 'needs-ranged'],
  ['aircraft', 'attack', 'bow', 'needs-built-in'],
  ['aircraft', 'dive', 'sword', 'needs-built-in'],
  ['foot', 'charge', 'bow', 'needs-melee'],
  ['ground-mount', 'leap', 'bow', 'needs-melee'],
  ['flying-mount', 'dive', 'bow', 'needs-melee'],
  ['aerial', 'dive', 'bow', undefined],
  ['foot', 'charge', 'unarmed', undefined],
])('%s, %s with %s: %s', (mode, manoeuvre, weapon, code) => {
  expect(inMode(mode).refusal(on('b', manoeuvre, { weapon }))).toBe(code);
});
