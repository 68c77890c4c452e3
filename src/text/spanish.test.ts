import { expect, test } from 'vitest';
import { Fight } from '../engine/history/fight.js';
import { catalogueFields } from '../formats/campaigns/catalogue.js';
import { readRuling } from '../formats/commands/commands.js';
import { readEncounter } from '../formats/encounters/encounter-file.js';
import { readNumber } from '../formats/reading/scalars.js';
import { rulesetOf } from '../games/index.js';
import { speakerFor } from '../games/texts.js';
import { describeLength } from '../lab/text/wording.js';
import { decimal } from '../schema/fields.js';
import { labelOf } from './fields/describe.js';
import { withDecimalPoint } from './language.js';
import { tellAll } from './narrate.js';

const ruleset = rulesetOf('12plus');

function fightAfter(...rulings) {
  const combatants = ['a', 'b'].map((id) => ({
    id,
    team: id,
    from: 'villager',
    weapons: ['sword'],
    tactic: 'aggressive',
  }));
  const fight = Fight.start(ruleset, readEncounter({ ruleset: ruleset.id, combatants }).encounter, 1);
  for (const ruling of rulings) fight.rule(readRuling(ruleset, fight.state, ruling));
  return fight;
}

const logOf = ({ state, events }) =>
  tellAll(speakerFor('es', state), events)
    .map(({ text }) => text)
    .join('\n');

test("a catalogue's weapon is a common noun all through a log", () => {
  const fight = fightAfter();
  fight.playAutomatic();
  expect(logOf(fight)).toMatch(/\(espada\).*con espada/s);
  expect(logOf(fight)).not.toContain('Espada');
});

test('a changed choice has no capital after its colon', () => {
  expect(logOf(fightAfter({ do: 'edit', targets: 'a', changes: { control: 'tactic' } }))).toContain(
    'Lo lleva: la aplicación',
  );
});

test('one round is not "1 asaltos"', () => {
  const simulation = { fights: 1, meanRounds: 1.001, rounds: [{ round: 1, fights: 1 }] };
  expect(describeLength(speakerFor('es'), simulation)).toContain('Dura 1 asalto de');
});

test('"Caído" and "caido" are one condition, and one counter', () => {
  const both = (ruling) => ['Caído', 'caido'].map((name, at) => ruling(name, at + 1));
  const fight = fightAfter(
    ...both((name, defense) => ({ do: 'condition', targets: 'a', name, defense })),
    ...both((name, value) => ({ do: 'counter', target: 'a', name, value })),
  );
  expect(fight.state.conditions).toMatchObject([{ name: 'Caído', defense: 2 }]);
  expect(fight.state.combatants[0].profile.counters).toEqual({ Caído: 2 });
  fight.rule({ do: 'end-condition', target: 'a', name: 'CAÍDO' });
  expect(fight.state.conditions).toEqual([]);
});

test("a mount's speed has a decimal comma", () => {
  const speaker = speakerFor('es', ruleset.id);
  const sheet = ruleset.sheetOf({ ...ruleset.templates.villager, mount: { groundSpeed: 21.5 } });
  expect(speaker.game.statistics(speaker, { sheet }).join(' ')).toContain('21,5');
});

test('the tab of the aircraft is a plural, like the others, and the field a singular', () => {
  const speaker = speakerFor('es', ruleset.id);
  const tabs = Object.keys(catalogueFields(ruleset)).map((section) => labelOf(speaker, section, 'section'));
  expect(tabs.filter((tab) => !tab.endsWith('s'))).toEqual([]);
  expect(labelOf(speaker, 'aircraft')).toBe('Aeronave');
});

test('a box that shows "30,008" takes "30,009", which in English stays a doubt', () => {
  const read = (language, typed) => readNumber(withDecimalPoint(language, typed), decimal(0, 100_000));
  expect(read('es', '30,009')).toBe(30.009);
  expect(read('es', '30,009 m')).toBe(30.009);
  expect(read('es', '2,5')).toBe(2.5);
  expect(read('en', '30,009')).toMatchObject({ code: 'ambiguous-number' });
});
