import { expect, test } from 'vitest';
import { afterRenaming, followed, withoutMember } from './following.js';
import { oneByOne } from './roster.js';

const [ADA, BOSS] = [{ member: 'ada' }, { name: 'Boss', team: 'Foes' }];
const SCENE = {
  ruleset: '12plus',
  combatants: [ADA, BOSS],
  objectives: [
    { team: 'Crew', defeat: 'boss' },
    { team: 'Foes', defeat: 'ada' },
  ],
};
const withBoss = (...lines) => followed(SCENE, { ...SCENE, combatants: [ADA, ...lines] });
const targets = ({ objectives = [] }) => objectives.map(({ defeat }) => defeat);

test('an objective stays on its target when that is renamed, given an id, copied or enlisted', () => {
  const renamed = withBoss({ ...BOSS, name: 'Queen' });
  expect([renamed.combatants[1].id, targets(renamed)[0]]).toEqual(['boss', 'boss']);
  expect(targets(withBoss({ ...BOSS, id: 'queen' }))[0]).toBe('queen');
  expect(targets(withBoss({ ...BOSS, count: 2 }))[0]).toBe('boss-1');
  expect(targets(withBoss({ member: 'chief' }))[0]).toBe('chief');
});

test('an objective goes with its target', () => {
  expect(targets(withBoss())).toEqual(['ada']);
  expect(withoutMember('ada')(SCENE)).toEqual({
    ...SCENE,
    combatants: [BOSS],
    objectives: [SCENE.objectives[0]],
  });
});

test('a row with a count is so many sheets', () => {
  expect(oneByOne({ name: 'Guard', count: 3 })).toEqual([1, 2, 3].map((n) => ({ name: `Guard ${n}` })));
});

test("the players' team follows its new name, and is left to the default once it is removed", () => {
  const draft = { ruleset: '12plus', players: ['Heroes'] };
  expect(afterRenaming(draft, () => 'Rebels').players).toEqual(['Rebels']);
  expect(afterRenaming(draft, () => undefined).players).toBeUndefined();
});
