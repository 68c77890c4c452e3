import { expect, test } from 'vitest';
import { readEncounter } from '../encounters/encounter-file.js';
import { printablePage } from './printable.js';

test("it has each sheet and the encounter's own chart, and names stay text", () => {
  const combatants = [{ name: '<script>', from: 'raider', team: '"a"', wounds: 2, notes: '<img src=x>' }];
  const page = printablePage(
    readEncounter({ ruleset: 'espacio-salvaje', houseRules: { chart: { 2: [1, 3] } }, combatants }),
    'es',
  );
  expect(page).not.toMatch(/<script|<img/);
  expect(page).toContain('Puntos de vida: 7/9');
  expect(page).toContain('<th>&#60;script&#62;</th><td>●</td><td></td><td>●</td><td></td>');
});

test('12Plus gets its mounts and manoeuvres', () => {
  const page = printablePage(
    readEncounter({ ruleset: '12plus', combatants: [{ from: 'knight', team: 'a' }] }),
    'en',
  );
  expect(page).toContain('Mount: 30/30');
  expect(page).toContain('<th>Trample</th>');
});

test('a part of a house rule has the name that it has in that rule', () => {
  const file = {
    ruleset: '12plus',
    houseRules: { critical: { from: 12 } },
    combatants: [{ from: 'guard', team: 'a' }],
  };
  expect(printablePage(readEncounter(file), 'en')).toContain('Critical: (From: 12');
});
