/** Files as an earlier release wrote them. If one stops opening, mend the code, never the fixture. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { who } from '../engine/core/state.js';
import { parseEncounter } from '../formats/encounters/encounter-text.js';
import { openSave } from '../formats/saves/save.js';
import { filesOf, indexOf } from '../testing/backups.js';
import { browserDataOf } from '../testing/browser-data.js';
import { standaloneTable } from '../testing/editions.js';

const fixture = (name) => readFileSync(`fixtures/format-1/${name}`, 'utf8');
const answer = (fight, order) => fight.answer(fight.decision.id, order);

test('an Espacio Salvaje encounter of format 1', () => {
  const { rules, entrants } = parseEncounter(fixture('espacio-salvaje.yaml')).encounter;
  expect(rules).toMatchObject({ parryWith: 'next-unspent', chart: { 2: [5, 11] }, reach: 2.5 });
  expect(entrants).toMatchObject([
    { id: 'iria', wounds: 2, profile: { dice: 'real', counters: { Balas: 6 } }, sheet: { protection: 1 } },
    { id: 'pirata', sheet: { actions: 2, hp: 20 } },
    { id: 'vigia-1', hidden: true },
    { id: 'vigia-2' },
  ]);
});

test('a 12Plus encounter of format 1', () => {
  expect(parseEncounter(fixture('12plus.yaml')).encounter.entrants).toMatchObject([
    { id: 'ana', sheet: { hp: 21, mount: { name: 'Tordo', wounds: 4 } } },
    { id: 'orco', script: { orders: [{ aim: 'mount', moveAfter: { to: [2, 1] } }] } },
    { id: 'harpy', altitude: 8 },
    { id: 'piloto', altitude: 50, sheet: { aircraft: { hp: 28 }, builtIn: [{ skill: 7 }] } },
  ]);
});

test('a save of format 1 resumes between a hit and its parry', () => {
  const fight = openSave(fixture('espacio-salvaje.save.json'));
  expect(fight.decision).toMatchObject({ kind: 'parry', by: 'iria', against: 'pirata' });
  expect(who(fight.state, 'pirata').hp).toBe(20 - 9);
  expect(fight.postedTo('players')).toBe(fight.journal.position - 1);
  answer(fight, { do: 'no-parry' });
  // The scripted 3, plus the axe's 2, less 1 of protection.
  expect(who(fight.state, 'iria').hp).toBe(10 - 4);
});

test('a save of format 1 resumes at a roll for damage, with an undone ruling to redo', () => {
  const fight = openSave(fixture('12plus.save.json'));
  expect(fight.decision).toMatchObject({ kind: 'roll', by: 'ana', purpose: 'damage' });
  expect(fight.state.conditions).toMatchObject([{ name: 'Cegado', defense: -2 }]);
  fight.redo();
  answer(fight, { do: 'roll', total: 7 });
  expect(who(fight.state, 'orco').hp).toBe(27 - 4 - 7);
});

test('a save of format 2 keeps its correction, which can be undone or corrected again', () => {
  const fight = openSave(readFileSync('fixtures/format-2/12plus.save.json', 'utf8'));
  const orc = () => who(fight.state, 'orco').hp;
  // Ana's first blow was a 4, corrected to 1; her second is a 3.
  expect(fight.rolls().map(({ total }) => total)).toEqual([10, 3, 9, 1, 8, 2, 7, 3]);
  expect(orc()).toBe(12 - 1 - 3);
  expect(fight.postedTo('players')).toBe(fight.journal.position - 1);
  fight.undo();
  expect(orc()).toBe(12 - 4 - 3);
  fight.redo();
  fight.correct(8, 6);
  expect(orc()).toBe(12 - 1 - 6);
});

test("a browser's database of version 1", async () => {
  const dump = JSON.parse(readFileSync('fixtures/database/browser-1.json', 'utf8'));
  const table = await standaloneTable(await browserDataOf(dump));
  const [{ id }] = await table.listFights();
  const view = await table.command({ id, body: { type: 'pause' } });
  // A ruling of 7 damage, against a protection of 1.
  expect(view.state.combatants.find((each) => each.id === 'orc').hp).toBe(30 - (7 - 1));
  expect((await table.listSeats({ id })).seats).toHaveLength(1);
  const backup = await table.takeBackup();
  expect(indexOf(backup)).toMatchObject({ campaigns: 1, encounters: 1, library: 1 });
  expect(Object.keys(filesOf(backup)).filter((path) => path.startsWith('pictures/'))).toHaveLength(1);
});
