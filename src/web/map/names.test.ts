import { expect, test } from 'vitest';
import { distinctInitials, placeCaptions, shortened } from './names.js';

test('initials differ, and keep the number of a copy', () => {
  const names = ['Orco 1', 'Ogro 1', 'Capitana', 'Caballero', 'Jinete de lobo', 'X', 'X'];
  expect(distinctInitials(names)).toEqual(['O1', 'Og1', 'Ca', 'Cb', 'JL', 'X', 'X2']);
  expect(new Set(distinctInitials(Array(200).fill('Orco'))).size).toBe(200);
});

test('a long name is cut before its number', () => {
  expect(shortened('Saqueador de las colinas 12')).toBe('Saqueador de… 12');
});

test('a name goes where it covers nobody', () => {
  const column = [100, 130, 160].map((y) => ({ x: 200, y, caption: 'Ana' }));
  const [top, middle, bottom] = placeCaptions(column, 14, { width: 400, height: 400 });
  expect([top.y, middle.y, bottom.x]).toEqual([0, 0, 0]);
  expect(Math.min(top.x, middle.x, bottom.y)).toBeGreaterThan(14);
});
