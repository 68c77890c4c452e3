import { describe, expect, it } from 'vitest';
import { readEncounter } from '../../formats/encounters/encounter-file.js';
import { rulesetOf } from '../../games/index.js';
import { spelledOut } from './draft.js';
import { onMap } from './placing.js';
import { joined, picked, separated, withTeamsOf } from './roster.js';

const ruleset = rulesetOf('12plus');
const TEAMS = ['Heroes', 'Enemies'];
const orc = { name: 'Orc', from: 'orc', team: 'Enemies' };
const knight = { name: 'Knight', from: 'knight', team: 'Heroes' };
const read = (combatants) => readEncounter({ ruleset: '12plus', combatants }).encounter;
const ids = (combatants) => read(combatants).entrants.map(({ id }) => id);

describe('adding combatants', () => {
  it('keeps the teams in order, and gives the first to a person', () => {
    const entries = picked(picked([], orc, TEAMS), knight, TEAMS);
    expect(entries).toEqual([{ ...knight, control: 'person' }, orc]);
  });

  it('counts a repeated pick as a copy, unless the first was changed', () => {
    expect(picked([orc], orc, TEAMS)).toEqual([{ ...orc, count: 2 }]);
    expect(ids(picked([{ ...orc, count: 2, hp: 5 }], orc, TEAMS))).toEqual(['orc-1', 'orc-2', 'orc-b']);
  });

  it('keeps two sheets with the same numbers apart', () => {
    const other = { ...orc, name: 'Orc B' };
    expect(ids(picked([other], orc, TEAMS))).toEqual(['orc-b', 'orc']);
    expect(ids(picked([orc, other], orc, TEAMS))).toEqual(['orc-1', 'orc-2', 'orc-b']);
  });

  it('never makes copies whose ids are taken', () => {
    const entries = [orc, { ...orc, name: 'Orc 2' }];
    expect(ids(picked(entries, orc, TEAMS))).toEqual(['orc', 'orc-2', 'orc-b']);
  });

  it('places everyone once anyone has a place', () => {
    const [first, second] = joined([{ ...orc, at: [3, 4] }], [orc]);
    expect([first.at, second.at]).toEqual([
      [3, 4],
      [3, 6],
    ]);
  });

  it('finds a different place for each of sixty in six teams', () => {
    const crowd = Array.from({ length: 60 }, (_, index) => ({ name: `n${index}`, team: `t${index % 6}` }));
    expect(new Set(onMap(crowd).map(({ at }) => String(at))).size).toBe(60);
  });

  it.each([{}, { id: 'brute' }])('separates copies without changing who they are: %o', (id) => {
    const group = [{ ...orc, ...id, count: 3, at: [0, 0] }];
    const who = (entries) => read(entries).entrants.map((one) => [one.id, one.profile.name, one.sheet]);
    expect(who(separated(group, 0))).toEqual(who(group));
    expect(separated(group, 0).map(({ at }) => at)).toEqual([
      [0, 0],
      [0, 2],
      [0, -2],
    ]);
  });

  it('spells a template out without changing the combatant', () => {
    const entry = { from: 'knight', name: 'Ana', team: 'Heroes', power: 3 };
    expect(read([spelledOut(ruleset, entry)])).toEqual(read([entry]));
  });
});

it.each([
  ['Enemies', ['Pirates'], ['Heroes', 'Pirates']],
  ['Heroes', ['Crew', 'Pirates'], ['Crew', 'Pirates']],
  ['Heroes', ['Pirates', 'Heroes'], ['Heroes', 'Pirates']],
  ['Enemies', ['Pirates', 'Beasts'], ['Heroes', 'Pirates', 'Beasts']],
])('imported under %s, the teams %j leave %j', (chosen, brought, expected) => {
  const newcomers = brought.map((team) => ({ ...orc, team }));
  expect(withTeamsOf(newcomers, [], TEAMS, chosen)).toEqual(expected);
});
