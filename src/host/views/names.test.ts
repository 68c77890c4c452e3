import { describe, expect, test } from 'vitest';
import { Fight } from '../../engine/history/fight.js';
import { readRuling, rulingFields } from '../../formats/commands/commands.js';
import { readerFor } from '../../formats/commands/reader-for.js';
import { fromWords, toWords } from '../../formats/commands/shell-words.js';
import { readEncounter } from '../../formats/encounters/encounter-file.js';
import { openSaveData, saveOf } from '../../formats/saves/save.js';
import { rulesetOf } from '../../games/index.js';
import { speakerFor } from '../../games/texts.js';
import { playersVersion } from '../../testing/players-version.js';
import { PlayerView } from './player-view.js';

const SHEET = { actions: 1, vac: 1, vdc: 1, hp: 9, control: 'person' };
const ANA = { ...SHEET, name: 'Ana', team: 'party' };
const start = (file) =>
  Fight.start(
    rulesetOf('espacio-salvaje'),
    readEncounter({ ruleset: 'espacio-salvaje', ...file }).encounter,
    1,
  );
const hiding = (...names) =>
  start({ combatants: [ANA, ...names.map((name) => ({ ...SHEET, name, team: 'orcs', hidden: true }))] });
const orcs = () => hiding('Orco 1', 'Orco 2', 'Orco 3');
const rule = (fight, ruling) => fight.rule(readRuling(fight.ruleset, fight.state, ruling));
const reveal = (fight, ...targets) => rule(fight, { do: 'reveal', targets });
const rename = (fight, id, name) => rule(fight, { do: 'edit', targets: [id], changes: { name } });
const namesIn = ({ state }) => state.combatants.slice(1).map(({ profile }) => profile.name);
const reopened = (fight, changes = {}) =>
  openSaveData(JSON.parse(JSON.stringify({ ...saveOf(fight), ...changes })));

test('a copy takes its number when the players first see it, for the game master too', () => {
  const fight = orcs();
  expect(namesIn(fight)).toEqual(['Orco ?1', 'Orco ?2', 'Orco ?3']);
  reveal(fight, 'orco-3');
  expect(namesIn(fight)).toEqual(['Orco ?1', 'Orco ?2', 'Orco']);
  reveal(fight, 'orco-1');
  expect(namesIn(fight)).toEqual(['Orco 2', 'Orco ?2', 'Orco']);
  expect(namesIn(playersVersion(fight))).toEqual(['Orco 2', 'Orco']);
});

test.each([
  [['Orco', 'Orco B', 'Orco C'], 'Orco B'],
  [['Orco A', 'Orco B', 'Orco C'], 'Orco B'],
  [['Orco I', 'Orco II', 'Orco III'], 'Orco II'],
  [['Orco (1)', 'Orco (2)', 'Orco (3)'], 'Orco (2)'],
])('%j betray nobody either, in names or in ids', (written, second) => {
  const fight = hiding(...written);
  const ids = fight.state.combatants.slice(1).map(({ id }) => id);
  reveal(fight, ids[2]);
  expect(playersVersion(fight).state.combatants[1]).toMatchObject({ id: 'orco', profile: { name: 'Orco' } });
  reveal(fight, ids[0]);
  expect(namesIn(playersVersion(fight))).toEqual([second, 'Orco']);
});

test('copies whose first has no letter look the same with that one unseen', () => {
  const fight = hiding('Orco', 'Orco', 'Orco');
  reveal(fight, ...fight.state.combatants.slice(2).map(({ id }) => id));
  expect(namesIn(fight)).toEqual(['Orco ?', 'Orco', 'Orco B']);
  const alone = hiding('Orco', 'Orco');
  reveal(alone, ...alone.state.combatants.slice(1).map(({ id }) => id));
  expect(playersVersion(fight).state).toEqual(playersVersion(alone).state);
});

test('someone with no namesake keeps its name, seen or not', () => {
  const fight = hiding('Agente 47', 'Felipe V');
  expect(namesIn(fight)).toEqual(['Agente 47', 'Felipe V']);
  reveal(fight, 'agente-47', 'felipe-v');
  expect(namesIn(fight)).toEqual(['Agente 47', 'Felipe V']);
});

test('with nobody unseen, names are as written and the save has nothing to add', () => {
  const fight = start({ combatants: [ANA, { ...SHEET, name: 'Orco', team: 'orcs', count: 2 }] });
  rule(fight, { do: 'copy', target: 'orco-1' });
  expect(namesIn(fight)).toEqual(['Orco 1', 'Orco 2', 'Orco 3']);
  expect(saveOf(fight)).not.toHaveProperty('names');
});

test('a name that was heard passes to nobody: not by undo, reopening, renaming or removing', () => {
  let fight = orcs();
  reveal(fight, 'orco-3');
  expect(namesIn(fight)[2]).toBe('Orco');
  fight.undo();
  fight = reopened(fight);
  reveal(fight, 'orco-2');
  rename(fight, 'orco-2', 'Grishna');
  rule(fight, { do: 'remove', targets: ['orco-3'] });
  reveal(fight, 'orco-1');
  expect(namesIn(fight)).toEqual(['Orco 3', 'Grishna', 'Orco']);
});

test('a name typed for someone in sight is used as typed, even the one that the encounter gave it', () => {
  const fight = orcs();
  reveal(fight, 'orco-3');
  rename(fight, 'orco-3', 'Orco 3');
  expect(namesIn(playersVersion(fight))).toEqual(['Orco 3']);
});

test('one renamed out of sight leaves no gap, and a later copy does not show the written letter', () => {
  const fight = hiding('Orco A', 'Orco B');
  rename(fight, 'orco-a', 'Jefe');
  reveal(fight, 'orco-b');
  rule(fight, { do: 'copy', target: 'orco-b' });
  expect(namesIn(playersVersion(fight))).toEqual(['Orco', 'Orco 2']);
});

test('a save that kept no names gets those that its players had seen', () => {
  const fight = orcs();
  reveal(fight, 'orco-3');
  reveal(fight, 'orco-1');
  rule(fight, { do: 'hide', targets: ['orco-3'] });
  const older = reopened(fight, { asaltoSave: 2, names: undefined, players: undefined });
  expect(namesIn(older)).toEqual(['Orco 2', 'Orco ?2', 'Orco']);
});

test('the terminal takes what the players wrote, and offers words that mean the same', () => {
  const band = [true, false, false].map((hidden, at) => ({
    ...SHEET,
    id: `orc-${at + 1}`,
    team: 'orcs',
    hidden,
  }));
  const { ruleset, state } = start({ combatants: [ANA, ...band] });
  const meant = (...words) =>
    readRuling(
      ruleset,
      state,
      fromWords(readerFor(state), 'rulings', rulingFields(ruleset), ['waive', ...words]),
    );
  expect(namesIn({ state })).toEqual(['orc ?1', 'orc-1', 'orc-2']);
  expect([meant('orc-1'), meant('Orc', '2'), meant('orc', '?1')]).toMatchObject(
    ['orc-2', 'orc-3', 'orc-1'].map((target) => ({ target })),
  );
  const order = { do: 'attack', target: 'orc-3' };
  expect(toWords(speakerFor('en', state), order)).toBe('attack target=orc-2');
  expect(readRuling(ruleset, state, { do: 'waive', target: 'orc-1' })).toMatchObject({ target: 'orc-1' });
});

describe('under fog', () => {
  // A wall down the middle: Ana is to its left, with the third orc alone.
  const foggy = (more = {}) =>
    start({
      map: {
        size: [20, 10],
        fog: true,
        walls: [
          [
            [10, 0],
            [10, 10],
          ],
        ],
      },
      combatants: [
        { ...ANA, at: [2, 2] },
        ...[15, 17, 5].map((x, at) => ({ ...SHEET, name: `Orco ${at + 1}`, team: 'orcs', at: [x, 5] })),
      ],
      ...more,
    });

  test('one who is seen only for a moment keeps the name that it got', () => {
    const fight = foggy();
    rule(fight, { do: 'move', target: 'orco-2', to: [6, 6] });
    rule(fight, { do: 'move', target: 'orco-2', to: [17, 5] });
    expect(namesIn(fight)).toEqual(['Orco ?1', 'Orco 2', 'Orco']);
  });

  test('whoever plays the orcs calls them what the game master does', () => {
    const fight = foggy();
    const theirs = new PlayerView().look(fight, { own: ['orco-1'], teams: ['orcs'], opened: [] });
    expect(namesIn(theirs)).toEqual(['Orco ?1', 'Orco ?2', 'Orco']);
  });

  test.each([[['party']], [['party', 'orcs']]])(
    'what the orcs knew as the players is not told to %j',
    (players) => {
      const fight = foggy({ players: ['orcs'] });
      expect(namesIn(fight)).toEqual(['Orco 1', 'Orco 2', 'Orco 3']);
      fight.setPlayers(players);
      expect(namesIn(fight)).toEqual(['Orco ?1', 'Orco ?2', 'Orco']);
    },
  );
});
