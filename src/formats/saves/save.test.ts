import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { Fight } from '../../engine/history/fight.js';
import { rulesetOf } from '../../games/index.js';
import { abandonedBy } from '../../host/fights/past.js';
import { refusalCodes } from '../../testing/refusals.js';
import { readEncounter } from '../encounters/encounter-file.js';
import { MAX_ENCOUNTER_BYTES } from '../encounters/encounter-text.js';
import { decode } from '../reading/decode.js';
import { looksLikeSave, openSave, saveText } from './save.js';

function fightOf(more = {}) {
  const combatants = ['a', 'b'].map((team) => ({ id: team, team, from: 'corsair', ...more }));
  return Fight.start(
    rulesetOf('espacio-salvaje'),
    readEncounter({ ruleset: 'espacio-salvaje', combatants }).encounter,
    1,
  );
}

function played(steps) {
  const fight = fightOf();
  for (let step = 0; step < steps; step++) fight.playAutomatic(true);
  return fight;
}

const changed = (change) => {
  const data = JSON.parse(saveText(played(4)));
  change(data);
  return JSON.stringify(data);
};

function joust(change) {
  const save = JSON.parse(readFileSync('fixtures/release-1/saves/12plus-galloping.save.json', 'utf8'));
  change(save.encounter.entrants[0].sheet);
  return JSON.stringify(save);
}

test('a fault in a tactic is no damage to a save', ({ onTestFinished }) => {
  const text = saveText(played(4));
  const tactic = vi.spyOn(rulesetOf('espacio-salvaje'), 'tactic').mockImplementation(() => {
    throw new TypeError('a bug');
  });
  onTestFinished(() => tactic.mockRestore());
  expect(saveText(openSave(text))).toBe(text);
});

test('a save larger than any encounter file opens', () => {
  const fight = fightOf({ count: 120, notes: 'x'.repeat(10_000) });
  const text = saveText(fight);
  expect(text.length).toBeGreaterThan(MAX_ENCOUNTER_BYTES);
  expect(saveText(openSave(text))).toBe(text);
});

test('a save still opens after an editor has indented it and changed its encoding', () => {
  const text = saveText(played(4));
  const bytes = Buffer.from(
    `\uFEFF${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')}`,
    'utf16le',
  );
  const edited = decode(bytes);
  expect(looksLikeSave(edited)).toBe(true);
  expect(saveText(openSave(edited))).toBe(text);
});

test.each(
  Object.entries({
    'cut short': saveText(played(4)).slice(0, -40),
    'of nothing': 'null',
    'with no entries': changed((save) => delete save.entries),
    'past its own end': changed((save) => Object.assign(save, { position: 99 })),
    'with a mark that is none': changed((save) =>
      Object.assign(save, { posted: { master: 0, players: [] } }),
    ),
    'with pictures that are no mapping': changed((save) => Object.assign(save, { pictures: 'x' })),
    'of an unknown game': changed((save) => Object.assign(save.encounter, { ruleset: 'chess' })),
    'with a combatant lost': changed((save) => save.encounter.entrants.pop()),
    'with hit points that are no number': changed((save) =>
      Object.assign(save.encounter.entrants[0].sheet, { hp: 'x' }),
    ),
    'with broken dice': changed((save) =>
      Object.assign(save.encounter.entrants[1].sheet.weapons[0], { damage: 'x' }),
    ),
    'with a statistic lost': changed((save) => delete save.encounter.entrants[1].sheet.vdc),
    'with a weapon that nobody wrote': changed((save) =>
      save.encounter.entrants[0].sheet.weapons.push({ id: 'laser', kind: 'melee', damage: '1d6' }),
    ),
    'with an armour that does not exist': changed((save) =>
      Object.assign(save.encounter.entrants[0].profile.written, { armor: 'wicker' }),
    ),
    'with a house rule that is no number': changed((save) =>
      Object.assign(save.encounter.rules, { maxRounds: null }),
    ),
    'with a null mount': joust((sheet) => Object.assign(sheet, { mount: null })),
    'with a null aircraft': joust((sheet) => Object.assign(sheet, { aircraft: null })),
    'with a weapon that has no skill': joust((sheet) => delete sheet.weapons[0].skill),
    'with a broken generator': changed((save) => save.entries[2].generator.pop()),
  }),
)('a save %s is refused as damaged', async (_, text) => {
  expect(await refusalCodes(() => openSave(text))).toEqual(['save-damaged']);
});

test('a newer save asks for a newer Asalto', async () => {
  expect(await refusalCodes(() => openSave('{"asaltoSave":4}'))).toEqual(['format-too-new']);
});

const postedByNumber = (fight) =>
  openSave(JSON.stringify({ ...JSON.parse(saveText(fight)), posted: { master: 0, players: 4 } }));

test('in a save that counts the entries posted, what is undone counts as not posted', () => {
  const again = postedByNumber(played(3));
  expect([again.postedTo('players'), again.postedTo('master')]).toEqual([4, 0]);
  again.undo();
  again.playAutomatic();
  again.playAutomatic();
  expect(openSave(saveText(again)).postedTo('players')).toBe(3);
});

test('what was posted, undone and redone is not posted again, though the save was closed in between', () => {
  const fight = postedByNumber(played(3));
  fight.undo();
  const again = openSave(saveText(fight));
  expect(again.postedTo('players')).toBe(3);
  again.redo();
  expect(again.postedTo('players')).toBe(4);
});

test('the copy that going back leaves behind has its pictures, and knows what was posted', () => {
  const fight = played(3);
  fight.pictures = { ['a'.repeat(64)]: 'AAAA' };
  fight.markPosted('master', '1:a|b');
  expect(JSON.parse(saveText(abandonedBy(fight, 0, 'en')))).toMatchObject({
    pictures: fight.pictures,
    posted: { master: '1:a|b', players: 0 },
  });
});
