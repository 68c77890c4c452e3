import { describe, expect, test } from 'vitest';
import { readEncounter } from '../../formats/encounters/encounter-file.js';
import { warningsOf } from '../../formats/encounters/warnings.js';
import { HORSE, plus, plusFile } from '../../testing/casts.js';
import { refusalCodes } from '../../testing/refusals.js';

const edit = (changes) => ({ do: 'edit', targets: ['a'], changes });
const hurt = (aim, amount) => ({ do: 'damage', targets: ['a'], aim, amount, ignoreProtection: true });

describe('an extra turn has no place in the order', () => {
  // Their totals are 18, 16 and 14.
  const three = () => plus({ a: {}, b: {}, c: {} });
  const extra = (id) => ({ do: 'give-turn', targets: [id] });
  const newcomer = {
    do: 'add',
    combatant: { id: 'n', team: 'blue', from: 'orc', reflexes: 6, dice: 'real' },
  };
  const firstRound = (scene) => {
    if (scene.fight.state.round === 1) scene.passRound();
    return scene
      .all('turn-started')
      .flatMap(({ round, by }) => (round === 1 ? by : []))
      .join(' ');
  };

  test('one who joins during it still acts when its place comes', () => {
    expect(firstRound(three().rule(extra('c')).play('pass').rule(newcomer).play(11))).toBe('a c n b c');
  });

  test('one whose place has passed does not act after it', () => {
    const scene = three().play('pass', 'pass').rule(extra('a')).play('pass').rule(newcomer).play(11);
    expect(firstRound(scene)).toBe('a b c a');
  });

  test('it stays next through a newcomer and a new order', () => {
    expect(firstRound(three().rule(extra('c'), newcomer).play(9))).toBe('a c b n c');
    expect(firstRound(three().rule(extra('c'), { do: 'reorder', target: 'b', place: 2 }))).toBe('a c b c');
  });
});

describe('a changed mount', () => {
  const rider = (more = {}) => plus({ a: { mount: HORSE, ...more }, b: more.at ? { at: [9, 9] } : {} });

  test.each([
    ['another kind comes fresh', 25, { ...HORSE, id: 'mule', hp: 12 }, 12],
    ['a lower maximum only caps', 10, { ...HORSE, hp: 8 }, 8],
    ['a higher one keeps the wounds', 10, { ...HORSE, hp: 40 }, 30],
    ['wounds that are given stand', 10, { ...HORSE, wounds: 3 }, 27],
  ])('%s', (_, wounds, mount, left) => {
    const scene = rider().rule(hurt('mount', wounds), edit({ mount }));
    expect(scene.who('a')).toMatchObject({ mountHp: left, mode: 'ground-mount' });
  });

  test('waits beside its rider when the last one fell far away', () => {
    const scene = rider({ at: [0, 0] })
      .rule(hurt('mount', 30))
      .play(1)
      .rule({ do: 'move', target: 'a', to: [20, 0] }, edit({ mount: 'horse' }));
    expect(scene.play({ do: 'move', mounted: true }).who('a').mode).toBe('ground-mount');
  });

  test('a copy is unwounded, and rides only if the original does', () => {
    const scene = rider({ mount: { ...HORSE, wounds: 20 }, flySpeed: 20 })
      .play({ do: 'move', mounted: false }, 'pass', { do: 'move', altitude: 20 })
      .rule({ do: 'copy', target: 'a' });
    expect(scene.who('a-2')).toMatchObject({ mode: 'aerial', altitude: 20, mountHp: 30, hp: 60 });
  });
});

test("a smaller aircraft does not inherit the last one's wounds", () => {
  const scene = plus({ a: { aircraft: { id: 'gunship', hp: 45 } }, b: {} });
  scene.rule(hurt('aircraft', 35), edit({ aircraft: { id: 'biplane', hp: 30 } }));
  expect(scene.who('a')).toMatchObject({ aircraftHp: 30, out: null });
});

test('P13: a pilot who starts in a wreck is out', () => {
  const scene = plus({ a: { aircraft: { id: 'biplane', hp: 30, wounds: 30 } }, b: {} });
  expect(scene.fight.state.outcome.winner).toBe('blue');
});

test("every fault of a sheet is told at once, its mount's wounds too", async () => {
  const file = plusFile({ a: { mount: { ...HORSE, wounds: 31 }, altitude: 5, wounds: 61 }, b: {} });
  expect(await refusalCodes(() => readEncounter(file))).toEqual([
    'wounds-above-hp',
    'cannot-fly',
    'wounds-above-hp',
  ]);
});

test('C2: a dead mount is no way to hurt anyone', () => {
  // Only a galloping blow, 1d8 + 30, gets past this protection.
  const mount = { groundSpeed: 30, hp: 10 };
  const warnings = (wounds) =>
    warningsOf(
      readEncounter(plusFile({ a: { mount: { ...mount, wounds } }, b: { protection: 25 } })).encounter,
    );
  expect(warnings(0)).toEqual([]);
  expect(warnings(10).map(({ code }) => code)).toEqual(['cannot-hurt']);
});

test('a team that is typed in another case is the same team', () => {
  const scene = plus({ a: {}, b: {}, c: {} }).rule({ do: 'edit', targets: ['c'], changes: { team: 'RED' } });
  expect(scene.who('c').team).toBe('red');
});
