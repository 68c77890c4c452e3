import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { RULESETS, rulesetOf } from '../../games/index.js';
import { tried } from '../../schema/problem.js';
import { finishedPart } from '../campaigns/unfinished.js';
import { parseCharacter, parseToEdit } from '../encounters/encounter-text.js';
import { fileText } from '../encounters/file-text.js';
import { readRoster } from '../roster/read.js';
import { characterFileOf, readHero, readPhoto } from './character-file.js';
import { kitOf, kitRuleset } from './kit.js';
import { ownSheetOf } from './own-sheet.js';

const GAME = 'espacio-salvaje';
const FIRST = readFileSync('fixtures/format-1/character.yaml', 'utf8');
const strange = kitOf({ ...finishedPart({ ruleset: GAME }).setting, isKnown: () => false });
const problemsOf = (read) => tried(read).problems;

test('a file of format 1 opens whole where none of its items is known', () => {
  const { sheet, photo, ...personal } = readHero(strange, parseCharacter(FIRST, 'ximena.yaml', GAME));
  expect(personal).toEqual({ counters: { Oro: 12 }, notes: 'Debe dinero al capitán.' });
  expect(readPhoto(photo).length).toBeGreaterThan(100);
  expect(sheet).toMatchObject({
    name: 'Ximena',
    skills: { Trepar: 5 },
    armor: { protection: 3, encumbrance: 1 },
    weapons: [
      { name: 'Daga untada', damage: '1d6', inflicts: { name: 'Envenenado', damage: '1d4', rounds: 3 } },
    ],
    abilities: [{ name: 'Poción', heals: '2d6', uses: 2 }],
  });
});

test("it has what its campaign's formulas gave, and neither wear nor the game master's notes", () => {
  const { ruleset, rules } = finishedPart({
    ruleset: GAME,
    houseRules: { formulas: { hp: 'vac*4' } },
  }).setting;
  const sheet = {
    name: 'Ana',
    actions: 1,
    vac: 5,
    vdc: 5,
    wounds: 3,
    notes: 'A spy',
    weapons: [{ id: 'bow', ammo: 4, spent: 2 }],
  };
  const read = parseCharacter(fileText(characterFileOf(ruleset, rules, { sheet })), 'ana.yaml', GAME);
  const weapons = [{ ...rulesetOf(GAME).equipment.weapons.items.bow, id: 'bow', ammo: 4 }];
  expect(read).toEqual({ sheet: { name: 'Ana', actions: 1, vac: 5, vdc: 5, hp: 20, weapons } });
});

test.each([
  ['not-a-character', 'ruleset: 12plus\ncombatants: []', GAME],
  ['format-too-new', FIRST.replace('asaltoCharacter: 1', 'asaltoCharacter: 2'), GAME],
  ['character-other-game', FIRST, '12plus'],
  ['picture-kind', FIRST.replace(/photo: .*/, 'photo: abcd'), GAME],
])('is refused with %s', (code, text, game) => {
  expect(problemsOf(() => parseCharacter(text, 'a.yaml', game))).toMatchObject([{ code, file: 'a.yaml' }]);
});

test('is named for what it is where an encounter is expected', () => {
  expect(problemsOf(() => parseToEdit(FIRST, 'a.yaml'))).toMatchObject([{ code: 'is-a-character' }]);
});

test.each(RULESETS)(
  "each of $id's ready sheets is a hero once it is known, with its gear in the right menus",
  (game) => {
    const { setting } = finishedPart({ ruleset: game.id });
    for (const [id, template] of Object.entries(game.templates)) {
      const kit = kitOf({ ...setting, isKnown: (section, item) => section === 'combatants' && item === id });
      const ruleset = kitRuleset(kit);
      const { sheet } = readHero(kit, {
        sheet: ownSheetOf(ruleset, { ...ruleset.templates[id], name: 'Ana' }),
      });
      expect(sheet).toEqual(ownSheetOf(game, { ...template, name: 'Ana' }));
      expect(Object.keys(ruleset.sheetFields.weapons.of.catalogue).sort()).toEqual(
        (template.weapons ?? [])
          .map((weapon) => weapon.id)
          .filter((each) => each in game.equipment.weapons.items)
          .sort(),
      );
    }
  },
);

test('is named for what it is where a spreadsheet is expected', async () => {
  await expect(readRoster(RULESETS[0], FIRST)).rejects.toMatchObject({
    problems: [{ code: 'is-a-character' }],
  });
});
