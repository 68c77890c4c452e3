import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { openSave, saveText } from '../../formats/saves/save.js';
import { refusalOf, Scene } from '../../testing/scene.js';

const played = { control: 'person', dice: 'real', tactic: 'defensive' };
const on = (target) => ({ do: 'attack', target });

/** Defence 12 and skill 5: a 7 hits. `a` goes first. */
function footmen(more = {}) {
  const sheet = {
    ...played,
    reflexes: 6,
    constitution: 4,
    power: 5,
    weapons: [{ id: 'club', damage: '1d12' }],
  };
  const combatants = [
    { id: 'a', team: 'red', ...sheet },
    { id: 'b', team: 'blue', ...sheet },
  ];
  return new Scene({ ruleset: '12plus', combatants, ...more }).play(10, 3);
}

/** All values are 5, so the higher dice win. `a` acts in seconds 4, 8 and 12; `b` in 6 and 12. */
function swordsmen(more = {}) {
  const sheet = { ...played, vac: 5, vdc: 5, hp: 30, weapons: [{ id: 'club', damage: '1d6' }] };
  const combatants = [
    { id: 'a', team: 'red', actions: 3, ...sheet },
    { id: 'b', team: 'blue', actions: 2, ...sheet },
  ];
  return new Scene({ ruleset: 'espacio-salvaje', combatants, ...more });
}

const rollOf = ({ fight }, by, purpose, nth = 0) =>
  fight.rolls().filter((roll) => roll.by === by && roll.purpose === purpose)[nth].id;

describe('correcting a roll', () => {
  test('lists the rolls that stand, in order', () => {
    const { fight } = footmen().play(on('b'), 9, 4);
    expect(fight.rolls().map(({ by, purpose, total, round }) => [by, purpose, total, round])).toEqual([
      ['a', 'initiative', 10, 1],
      ['b', 'initiative', 3, 1],
      ['a', 'attack', 9, 1],
      ['a', 'damage', 4, 1],
    ]);
  });

  test('keeps every later order and its dice', () => {
    const scene = footmen().play(on('b'), 9, 4, on('a'), 8, 2, on('b'), 7, 3);
    const { changed, leftOut } = scene.fight.correct(rollOf(scene, 'a', 'damage'), 1);
    expect(scene.each('damage', 'amount')).toEqual([1, 2, 3]);
    expect(changed).toMatchObject([{ id: 'b', before: { hp: 12 - 4 - 3 }, after: { hp: 12 - 1 - 3 } }]);
    expect(leftOut).toEqual([]);
    expect(scene.awaited).toBe('b order');
  });

  test('leaves out what someone who now falls went on to do, and one undo takes it all back', () => {
    const scene = footmen().play(on('b'), 9, 4, on('a'), 8, 2);
    const before = JSON.stringify(scene.fight.events);
    const { leftOut, after } = scene.fight.correct(rollOf(scene, 'a', 'damage'), 12);
    expect(after).toMatchObject({ result: 'won', winner: 'red' });
    expect(leftOut).toMatchObject([{ command: { order: on('a') } }]);
    expect(scene.who('a').hp).toBe(12);
    scene.fight.undo();
    expect(JSON.stringify(scene.fight.events)).toBe(before);
  });

  test('has the tactic play for someone who now lives, up to the present and no further', () => {
    const scene = footmen().play(on('b'), 9, 12);
    scene.fight.correct(rollOf(scene, 'a', 'damage'), 5);
    expect([scene.who('b').hp, scene.awaited]).toEqual([7, 'b order']);
  });

  test('has the app roll and the tactic parry where a miss becomes a hit, and marks both', () => {
    const scene = swordsmen().play(on('b'), 4, 10, 'pass', on('b'), 3, 18);
    const preview = scene.fight.preview(rollOf(scene, 'a', 'attack'), 15);
    const correction = scene.fight.correct(rollOf(scene, 'a', 'attack'), 15);
    expect(correction).toEqual(preview);
    expect(scene.each('attack', 'margin')).toEqual([15 - 10, 3 - 18]);
    expect(scene.all('supplied').slice(0, 3)).toMatchObject([
      { by: 'b', what: 'answer' },
      { by: 'b', what: 'roll' },
      { by: 'a', what: 'roll' },
    ]);
    // The parry took the action with which b had passed.
    expect(correction.leftOut).toMatchObject([{ command: { order: { do: 'pass' } } }]);
  });

  test('drops the parry of a hit that becomes a miss, and asks the tactic for the action that it frees', () => {
    const scene = swordsmen().play(on('b'), 15, 10, 'parry', 5, 10, 6, on('b'), 12, 11, 'no-parry', 2);
    const { leftOut, supplied } = scene.fight.correct(rollOf(scene, 'a', 'attack'), 9);
    expect(leftOut[0].command.order).toEqual({ do: 'parry' });
    expect(supplied.answers).toBeGreaterThan(0);
    expect(scene.all('declared')[1]).toMatchObject({ by: 'b', do: 'attack', second: 6 });
  });

  test('gives each its own orders when the initiative changes their turns', () => {
    const scene = footmen().play(on('b'), 9, 4, on('a'), 8, 2, on('b'), 7, 3, on('a'), 12, 1);
    const { changed, leftOut } = scene.fight.correct(rollOf(scene, 'b', 'initiative'), 12);
    expect(scene.all('damage').map(({ by, amount }) => `${by}${amount}`)).toEqual(['b2', 'a4', 'b1', 'a3']);
    expect([changed, leftOut]).toEqual([[], []]);
  });

  test('makes rulings again with their dice, corrects those too, and leaves out one that is now refused', () => {
    const scene = footmen().play(on('b'), 9, 4);
    scene.rule({ do: 'damage', targets: ['a'], amount: '1d4' }, { do: 'take-turn', targets: ['b'] });
    scene.fight.correct(rollOf(scene, null, 'damage'), scene.who('a').hp === 11 ? 2 : 1);
    const { hp } = scene.who('a');
    expect([10, 11]).toContain(hp);
    const { leftOut } = scene.fight.correct(rollOf(scene, 'a', 'damage'), 12);
    expect(scene.who('a').hp).toBe(hp);
    expect(leftOut).toMatchObject([
      { command: { ruling: { do: 'take-turn' } }, reason: { code: 'target-out' } },
    ]);
    expect(scene.all('corrected')).toHaveLength(2);
  });

  test("keeps listing the rolls of someone who was given the app's dice while its initiative was awaited", () => {
    const combatants = ['a', 'b'].map((id) => ({ id, team: id, from: 'orc', ...played }));
    const { fight } = new Scene({ ruleset: '12plus', combatants })
      .play(12)
      .rule({ do: 'edit', targets: ['b'], changes: { dice: 'app' } });
    fight.correct(2, 2);
    expect(fight.rolls().map(({ by, total }) => `${by} ${total}`)).toEqual(['a 12', 'b 2']);
  });

  test('refuses a total that the dice cannot show, and a roll that there is not', () => {
    const { fight } = footmen();
    expect(refusalOf(() => fight.correct(1, 13))).toBe('impossible-total');
    expect(refusalOf(() => fight.correct(3, 5))).toBe('unknown-roll');
  });

  test('works in a save of format 1 from where it was opened', () => {
    const fight = openSave(readFileSync('fixtures/format-1/12plus.save.json', 'utf8'));
    expect(fight.rolls()).toEqual([]);
    while (fight.rolls().length === 0) fight.answer(fight.decision.id, fight.suggestion());
    const [{ id, total }] = fight.rolls();
    fight.correct(id, total === 2 ? 3 : 2);
    expect(openSave(saveText(fight)).rolls()[0].total).toBe(total === 2 ? 3 : 2);
  });
});

test('going back to a line keeps it, and can be undone', () => {
  const scene = footmen().play(on('b'), 9, 4, on('a'), 8, 2, on('b'), 7, 3);
  scene.fight.goBackTo(scene.fight.events.findIndex(({ type }) => type === 'damage'));
  expect([scene.who('a').hp, scene.who('b').hp, scene.awaited]).toEqual([12, 8, 'b order']);
  scene.fight.undo();
  expect([scene.who('a').hp, scene.who('b').hp]).toEqual([10, 5]);
});

describe('something else, under askMaster', () => {
  const grenade = { do: 'other', text: 'a grenade' };
  const houseRules = { askMaster: true };

  test('stops before the slower enemy acts in the same second', () => {
    const scene = swordsmen({ houseRules }).play('pass', 'pass', 'pass', on('a'), grenade);
    expect(scene.fight.decision).toMatchObject({ kind: 'ruling', by: 'a', text: 'a grenade' });
    expect([scene.fight.isAutomatic, scene.refusal('pass')]).toEqual([false, 'ruling-awaited']);
    scene.rule({ do: 'damage', targets: ['b'], amount: 30 });
    expect(scene.awaited).toBe('a ruling');
    expect(scene.play('continue').awaited).toBe('over');
    expect(scene.all('attack')).toEqual([]);
  });

  test('stops a turn of 12Plus before the next one, and before the move that follows', () => {
    const scene = footmen({ houseRules }).play({ ...grenade, moveAfter: {} });
    expect([scene.awaited, scene.all('moved').length]).toEqual(['a ruling', 0]);
    expect([scene.play('continue').awaited, scene.all('moved').length]).toEqual(['b order', 1]);
  });

  test('does not stop unless the house rule is on, which a ruling can change', () => {
    const scene = swordsmen().play(grenade);
    expect(scene.awaited).toBe('b order');
    expect(scene.rule({ do: 'house-rules', houseRules }).play(grenade).awaited).toBe('b ruling');
    expect(scene.rule({ do: 'remove', targets: ['b'] }).awaited).toBe('over');
  });
});
