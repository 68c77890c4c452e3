import { expect, test } from 'vitest';
import { metres } from '../../schema/fields.js';
import { refusalCodes } from '../../testing/refusals.js';
import { parseEncounter } from '../encounters/encounter-text.js';
import { lookalikeTeams } from '../encounters/warnings.js';
import { MARKUPS } from '../exports/markup.js';
import { readDice, readFlag, readNumber, readText, splitPoint } from './scalars.js';

test.each([
  ['2-12', 'dice-range', '2d6'],
  ['3 – 18', 'dice-range', '3d6'],
  ['2 a 7', 'dice-range', '1d6+1'],
  ['0-3', 'dice-range', '1d4-1'],
  ['½d6', 'dice-half', '1d3'],
  ['1/2 d6 + 1', 'dice-half', '1d3+1'],
  ['½d5', 'dice-half', undefined],
])('the dice %s are refused with %s, suggesting %s', (typed, code, suggestion) => {
  expect(readDice(typed)).toMatchObject({ code, params: { suggestion } });
});

test('a subtraction that is no range is still a sum', () => expect(readDice('12-2')).toBe('10'));

test('text too long for its field is refused by its length, whatever it would come to', () => {
  const padded = (start, end = '') => `${start}${' '.repeat(60_000)}${end}`;
  expect([
    readNumber(padded('1', 'm'), metres()).code,
    readFlag(padded('yes')).code,
    readDice(padded('1d6')).code,
    readText(padded('Ana'), 120).code,
    splitPoint(padded('1', '2')),
  ]).toEqual(['expected-number', 'expected-flag', 'dice-syntax', 'text-too-long', []]);
});

test.each([
  ['yaml-null', 'ruleset: 12plus\ncombatants:\n  - { from: orc, team: a, name: Null }'],
  ['yaml-null', 'juego: 12plus\ncombatientes:\n  - { plantilla: orco, Bando: NULL }'],
  ['is-a-backup', '{"asaltoBackup":1,"fights":[]}'],
  ['is-a-roster', 'Nombre;Bando\nIria;Tripulación\n'],
])('an encounter is refused with %s', async (code, text) => {
  expect(await refusalCodes(() => parseEncounter(text))).toEqual([code]);
});

const withLines = (...lines) =>
  parseEncounter(
    `ruleset: 12plus\ncombatants:\n${lines.map((line) => `  - { from: orc, team: a, ${line} }`).join('\n')}`,
  );

test('an id that is made up yields to one that is typed, and to copies', () => {
  const { encounter } = withLines(
    'name: Ana',
    'id: ana',
    'name: Orco, count: 2',
    'name: Orco 2',
    'name: 🐉',
    'name: 🐺',
  );
  expect(encounter.entrants.map(({ id, profile }) => `${id} ${profile.name}`)).toEqual([
    'ana-b Ana',
    'ana ana',
    'orco-1 Orco 1',
    'orco-2 Orco 2',
    'orco-2-b Orco 2 B',
    'combatant 🐉',
    'combatant-b 🐺',
  ]);
});

test('a counter is one whatever its case or accents, and the last figure stands', () => {
  expect(withLines('counters: { Munición: 1, municion: 2 }').file.combatants[0].counters).toEqual({
    Munición: 2,
  });
});

test('keys are counted before any is looked up', async () => {
  const keys = Array.from({ length: 201 }, (_, at) => `k${at}: 1`).join(', ');
  expect(await refusalCodes(() => withLines(keys))).toEqual(['too-many-keys']);
});

test('teams look alike by a stop, a plural or a slip, but not by their letter or number', () => {
  const teams = [
    'Piratas',
    'Piratas.',
    'Pirata',
    'Pirotas',
    'Equipo A',
    'Equipo B',
    'Ala 1',
    'Ala 2',
    '🔴',
    '🔵',
  ];
  expect(lookalikeTeams(teams).map(({ team }) => team)).toEqual(['Piratas.', 'Pirata', 'Pirotas']);
});

test('BBCode holds nothing that a forum would draw as a face', () => {
  const text = '(1d8) (Orco B) dice:D y ;) a las 8';
  const marked = MARKUPS.bbcode.plain(text);
  expect(marked).not.toMatch(/8\)|B\)|:D|;\)/);
  expect(marked.replaceAll('\u200b', '')).toBe(text);
});
