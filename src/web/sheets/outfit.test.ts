import { expect, test } from 'vitest';
import { readEncounter } from '../../formats/encounters/encounter-file.js';
import { rulesetOf } from '../../games/index.js';
import { NONE, outfitted } from './outfit.js';

const ruleset = rulesetOf('12plus');

/** As a fight would find it. */
function given(entry, outfit, game = ruleset) {
  const combatants = [{ team: 'a', ...outfitted(game, entry, outfit) }];
  return readEncounter({ ruleset: game.id, combatants }).encounter.entrants[0];
}

test('fists only takes the weapons of a ready combatant, which it goes on following', () => {
  expect(outfitted(ruleset, { from: 'knight' }, { weapons: NONE })).toEqual({ from: 'knight', weapons: [] });
  expect(given({ from: 'knight' }, { weapons: NONE }).sheet).toMatchObject({
    weapons: [],
    mount: { id: 'warhorse' },
  });
});

test('a pilot who is given a horse leaves its aircraft, and the air', () => {
  const { sheet, altitude } = given({ from: 'fighter-pilot', altitude: 80 }, { mount: 'horse' });
  expect(sheet).toMatchObject({ reflexes: 9, mount: { id: 'horse' }, aircraft: undefined });
  expect(altitude).toBe(0);
});

test('a flyer keeps its height on another flying mount, and one on foot gets on', () => {
  expect(given({ from: 'griffin-rider', altitude: 12 }, { mount: 'wyvern' }).altitude).toBe(12);
  expect(given({ from: 'knight', mounted: false }, { mount: 'horse' }).sheet.startsMounted).toBe(true);
});

test('a mount or an armour that came with a ready combatant can be taken away', () => {
  expect(given({ from: 'knight', mounted: true }, { mount: NONE }).sheet.mount).toBeUndefined();
  const game = rulesetOf('espacio-salvaje');
  expect(given({ from: 'corsair' }, { armor: NONE }, game).sheet.protection).toBe(0);
  expect(given({ from: 'corsair' }, { armor: 'industrial' }, game).sheet.protection).toBe(3);
});

test("a scene can change a member's mount, but not take it away", () => {
  const [line, member] = [{ member: 'ana' }, { id: 'ana', from: 'knight' }];
  expect(outfitted(ruleset, line, { mount: 'horse' }, member)).toEqual({ ...line, mount: { id: 'horse' } });
  expect(outfitted(ruleset, line, { mount: NONE }, member)).toBeUndefined();
  expect(outfitted(ruleset, line, { aircraft: 'biplane' }, member)).toBeUndefined();
});
