import { describe, expect, test } from 'vitest';
import { openSave, saveText } from '../../formats/saves/save.js';
import { loadEncounter, runFight } from '../../index.js';
import { IN_MODE, on, plus, plusFile, salvaje, salvajeFile } from '../../testing/casts.js';
import { refusalOf } from '../../testing/scene.js';

const TRIO = { a: {}, b: {}, c: {} };
const APP = { dice: 'app' };
const snapshot = ({ fight: { state, events }, awaited }) => JSON.stringify([state, events, awaited]);
const remove = (id) => ({ do: 'remove', targets: [id] });
const fell = (id) => ({ do: 'damage', targets: [id], amount: 99 });

describe('real dice', () => {
  test.each([
    [2, 'impossible-total'],
    [19, 'impossible-total'],
    ['pass', 'roll-awaited'],
    [3, undefined],
    ['roll-for-me', undefined],
  ])('3d6 answered with %s: %s', (answer, code) => {
    expect(salvaje().play(on('b'), 'pass').refusal(answer)).toBe(code);
  });

  test("are asked of whoever has them, and the other side's roll is made once and kept", () => {
    const scene = salvaje({ a: APP, b: {} }).play(on('b'), 'pass');
    const [{ roll }] = scene.fight.state.tray;
    expect(scene.awaited).toBe('b rolls defense 3d6');
    scene.rule({ do: 'heal', targets: ['a'], amount: '9d6' }).play(10);
    expect(scene.last('attack')).toMatchObject({ attack: { roll }, margin: roll.total - 10 });
  });

  test('a mistyped roll is undone alone', () => {
    const scene = salvaje().play(on('b'), 'pass', 15, 3);
    scene.fight.undo();
    expect(scene.awaited).toBe('b rolls defense 3d6');
    expect(scene.play(13).each('attack', 'margin')).toEqual([2]);
  });

  test('with nobody to ask, the seed rolls them', () => {
    expect(runFight(loadEncounter(plusFile()), { seed: 1 }).result).toBe('won');
  });
});

describe('decisions', () => {
  test('an answer is taken once, and an undo does not revive its id', () => {
    const { fight } = plus();
    const { id } = fight.decision;
    const again = () => fight.answer(id, { do: 'pass' });
    expect([refusalOf(again), refusalOf(again)]).toEqual([undefined, 'stale-decision']);
    fight.undo();
    expect(refusalOf(again)).toBe('stale-decision');
  });

  test('a ruling that leaves the decision as it was keeps its id', () => {
    const scene = plus(TRIO);
    const { id } = scene.fight.decision;
    expect(scene.rule(fell('c')).fight.decision.id).toBe(id);
  });

  test('tactics play until a person must answer, and one undo takes back the person and what followed', () => {
    const scene = plus({ a: { control: 'person' }, b: APP, c: APP });
    const start = snapshot(scene);
    scene.play('pass').fight.advance();
    const end = snapshot(scene);
    expect([scene.awaited, scene.fight.state.round]).toEqual(['a order', 2]);
    scene.fight.undo();
    expect(snapshot(scene)).toBe(start);
    scene.fight.redo();
    expect(snapshot(scene)).toBe(end);
  });

  test('a save resumes between a hit and its parry', () => {
    const resumed = openSave(saveText(salvaje().play(on('b'), 'pass', 18, 3).fight));
    expect(resumed.decision).toMatchObject({ kind: 'parry', by: 'b', against: 'a' });
  });
});

describe('scripts', () => {
  const run = (script) =>
    runFight(loadEncounter(salvajeFile({ a: { tactic: 'aggressive', script }, b: { tactic: 'passive' } })), {
      seed: 1,
      rounds: 1,
    });

  test('each list is used up on its own, and then the tactic and the seed take over', () => {
    const { events } = run({ orders: [{ do: 'pass' }], rolls: { attack: [18] } });
    expect(
      events.filter(({ by, type }) => by === 'a' && type === 'declared').map((event) => event.do),
    ).toEqual(['pass', 'attack']);
    expect(events.find(({ type }) => type === 'attack').attack.roll.total).toBe(18);
  });

  test.each([
    [{ orders: [on('a')] }, 'script.orders[0]'],
    [{ rolls: { attack: [3, 19] } }, 'script.rolls.attack[1]'],
  ])('a line that the rules forbid stops the run: %j', (script, place) => {
    expect(() => run(script)).toThrow(`combatants[0].${place}`);
  });
});

describe('undo and redo', () => {
  const timer = { do: 'condition', targets: ['a'], name: 'dazed', rounds: 1 };

  test.each([
    ["a round's end", () => plus({ a: APP, b: APP }).rule(timer).play('pass'), [on('a')]],
    ['a parry', () => salvaje({ a: { ...APP, vac: 30 }, b: APP }).play(on('b'), 'pass'), ['parry']],
    [
      'a tie roll',
      () => plus({ a: { script: undefined }, b: { ...APP, script: { rolls: { initiative: [5] } } } }),
      [5, 'roll-for-me'],
    ],
  ])('across %s give the same state, and playing it again gives the same dice', (_, given, steps) => {
    const scene = given();
    const before = snapshot(scene);
    const after = snapshot(scene.play(...steps));
    const rewind = () => steps.map(() => scene.fight.undo());
    rewind();
    expect(snapshot(scene)).toBe(before);
    for (const _ of steps) scene.fight.redo();
    expect(snapshot(scene)).toBe(after);
    rewind();
    expect(snapshot(scene.play(...steps))).toBe(after);
  });

  test('go neither before the start nor down a path that a new command has replaced', () => {
    const scene = plus();
    expect(refusalOf(() => scene.fight.undo())).toBe('nothing-to-undo');
    scene.play('pass').fight.undo();
    expect(refusalOf(() => scene.play('total-defense').fight.redo())).toBe('nothing-to-redo');
  });
});

describe.each([
  ['removal', remove],
  ['deadly damage', fell],
])('play goes on after a ruling of %s', (_, takeOut) => {
  const FOUR = { ...TRIO, d: { team: 'red' } };
  const declared = () => salvaje(FOUR).play(on('b'), 'pass', 'pass');
  const holding = () =>
    plus({ ...FOUR, a: IN_MODE['flying-mount'] })
      .play(on('b', 'mount-grab'), 12)
      .passRound();

  test.each([
    ['the one who is declaring', () => salvaje(FOUR).play('pass'), 'b', 'c order'],
    ['the one whose turn it is', () => plus(FOUR).play('pass'), 'b', 'c order'],
    ['the first in order, in the turn of another', () => plus(FOUR).play('pass'), 'a', 'b order'],
    ['one who has yet to roll initiative', () => plus({ ...FOUR, a: { script: undefined } }), 'a', 'b order'],
    ['an attacker about to roll', () => plus(FOUR).play(on('b')), 'a', 'b order'],
    ['a target about to defend', () => declared().play('pass', 18), 'b', 'a order'],
    ['a parrier being asked', () => declared().play('pass', 18, 3), 'b', 'a order'],
    ['a parrier about to roll', () => declared().play('pass', 18, 3, 'parry'), 'b', 'a order'],
    ['a holder being asked', holding, 'a', 'b order'],
    ['a victim about to roll', () => holding().play('keep-hold', 5), 'b', 'a order'],
  ])('on %s', (_, given, id, awaited) => {
    const scene = given().rule(takeOut(id));
    expect([scene.awaited, scene.fight.state.tray]).toEqual([awaited, []]);
  });

  test('on a declared target: the attack is spent with no roll', () => {
    expect(declared().rule(takeOut('b')).play('pass').last('wasted')).toMatchObject({
      by: 'a',
      reason: { code: 'target-out' },
    });
  });

  test.each([
    [() => declared().play('pass', 18, 3, 'no-parry'), 'a order'],
    [() => plus(FOUR).play(on('b'), 12), 'c order'],
  ])('on a target whose damage is awaited: the attack stays in the log (game %#)', (given, awaited) => {
    const scene = given().rule(takeOut('b'));
    expect([scene.awaited, scene.each('attack', 'hit')]).toEqual([awaited, [true]]);
    expect(scene.each('damage', 'by')).not.toContain('a');
  });

  test('on the one whose turn an effect waits for: the effect ends', () => {
    const scene = plus(FOUR).rule(
      { do: 'condition', targets: ['a'], name: 'covered', untilTurnOf: 'c' },
      takeOut('c'),
    );
    expect(scene.fight.state.conditions).toEqual([]);
  });
});

test("an effect until the turn of the last in order crosses the round's end, and lapses on that turn", () => {
  const scene = plus(TRIO)
    .play('pass', 'pass')
    .rule({ do: 'condition', targets: ['a'], name: 'covered', untilTurnOf: 'c' });
  const left = [1, 2, 3].map(() => scene.play('pass').fight.state.conditions.length);
  expect([left, scene.awaited]).toEqual([[1, 1, 0], 'c order']);
});

test('three Orcos, one renamed, one removed and two more added, keep stable and distinct labels', () => {
  const scene = salvaje({ a: {}, orco: { name: 'Orco', count: 3 } }).rule(
    { do: 'edit', targets: ['orco-1'], changes: { name: 'Jefe' } },
    remove('orco-3'),
    { do: 'add', combatant: { name: 'Orco', team: 'blue', from: 'raider' } },
    { do: 'copy', target: 'orco-2' },
  );
  const labels = scene.fight.state.combatants.slice(1).map(({ id, profile }) => `${id} ${profile.name}`);
  expect(labels).toEqual(['orco-1 Jefe', 'orco-2 Orco 2', 'orco-3 Orco 3', 'orco-4 Orco 4', 'orco-5 Orco 5']);
});

test('when everyone defends for ever, the fight is undecided at the round limit', () => {
  const guard = { script: { orders: new Array(5).fill({ do: 'total-defense' }) } };
  const report = runFight(loadEncounter(plusFile({ a: guard, b: guard }, { maxRounds: 5 })), { seed: 1 });
  expect(report).toMatchObject({ result: 'undecided', rounds: 5, combatants: [{ hp: 60 }, { hp: 60 }] });
});
