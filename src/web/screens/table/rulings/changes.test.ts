import { expect, test } from 'vitest';
import { editableSheet } from '../../../../engine/rulings/offers.js';
import { HORSE, plus } from '../../../../testing/casts.js';
import { changesBetween } from './changes.js';

test.each([
  ['a lower maximum only caps its hit points', { hp: 20 }, 18],
  ['wounds that are typed stand', { hp: 20, wounds: '5' }, 15],
])('in the form of a wounded mount, %s', (_, typed, left) => {
  const scene = plus({ a: { mount: HORSE }, b: {} }).rule({
    do: 'damage',
    targets: ['a'],
    aim: 'mount',
    amount: 12,
  });
  const shown = editableSheet(scene.fight.ruleset, scene.fight.state.combatants[0]);
  const changes = changesBetween(shown, { ...shown, mount: { ...shown.mount, ...typed } });
  expect(scene.rule({ do: 'edit', targets: ['a'], changes }).who('a').mountHp).toBe(left);
});
