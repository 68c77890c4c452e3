import { expect, test } from 'vitest';
import { who } from '../../engine/index.js';
import { salvaje } from '../../testing/casts.js';
import { isOneOff, lastWeapon } from './recent.js';

const abilities = [
  { id: 'potion', heals: '2d6', uses: 2 },
  { id: 'bomb', damage: '2d6', range: 9, uses: 2 },
  { id: 'ray', damage: '1d6', range: 9 },
];
const self = who(salvaje({ a: { abilities } }).fight.state, 'a');
const use = (ability) => ({ do: 'use', ability });
const sword = { do: 'attack', weapon: 'sword' };

test('"keep on", left on from earlier, repeats a blow and spends nothing that runs out', () => {
  const orders = [sword, use('ray'), use('potion'), use('bomb')];
  expect(orders.map((order) => isOneOff(self, order))).toEqual([false, false, true, true]);
});

test('a potion does not change the weapon in hand', () => {
  const declared = (...orders) => orders.map((order) => ({ type: 'declared', by: 'a', round: 1, order }));
  expect(lastWeapon(declared(sword, use('potion')), self)).toBe('sword');
  expect(lastWeapon(declared(sword, use('ray'), use('bomb')), self)).toBe('ray');
});
