import { expect, test } from 'vitest';
import { readEncounter } from '../../formats/encounters/encounter-file.js';
import { rulesetOf } from '../../games/index.js';
import { speakerFor } from '../../games/texts.js';
import { balance, loadEncounter, simulate, sweep, variedEncounter } from '../../index.js';
import { applied } from '../knobs/turning.js';
import { describeLineUpBalance } from '../text/balance.js';
import { playBatch } from '../trials/playout.js';
import { Opposition } from './opposition.js';

const ruleset = rulesetOf('espacio-salvaje');
const hero = { id: 'hero', team: 'party', from: 'man-at-arms', actions: 4, hp: 40 };
const raiders = { id: 'raider', name: 'Raider', team: 'band', from: 'raider', count: 2 };
const chief = { id: 'chief', name: 'Red Mara', team: 'band', from: 'raider' };
const written = (...combatants) => ({ ruleset: ruleset.id, combatants });
const encounterOf = (...combatants) => loadEncounter(written(...combatants));
const named = (lineUp) => lineUp.map(({ name, count }) => `${count} ${name}`);
const lineUps = async (encounter, vary, values) =>
  (await sweep(encounter, { vary, values, fights: 1 })).points.map(({ lineUp }) => named(lineUp));

test.each([
  ['a name of its own', { name: 'Red Mara' }, '1 Red Mara'],
  ["a ready combatant's name, in either language", { name: 'Corsario' }, '2 Corsario'],
  ['a number', { name: 'Thug 1' }, '2 Thug 1'],
  ['a count', { name: 'Red Mara', count: 1 }, '2 Red Mara'],
])('one with %s, in a team that doubles', async (_, line, expected) => {
  const [lineUp] = await lineUps(encounterOf(hero, raiders, { ...chief, ...line }), 'band.count', [6]);
  expect(lineUp[1]).toBe(expected);
});

test('the unique are not sent away', async () => {
  const encounter = encounterOf(hero, raiders, chief);
  expect(await lineUps(encounter, 'band.count', [1])).toEqual([['1 Red Mara']]);
  const two = encounterOf(hero, raiders, chief, { ...chief, id: 'mate', name: 'Old Tam' });
  await expect(lineUps(two, 'band.count', [1])).rejects.toThrow(/has 2 unique/);
});

test('under a defeat objective the team grows, and its target stays one', async () => {
  const objectives = [{ team: 'party', defeat: 'chief' }];
  const encounter = loadEncounter({ ...written(hero, raiders, { ...chief, name: 'Raider' }), objectives });
  const { points } = await sweep(encounter, { vary: 'band.count', fights: 1 });
  expect(named(points.at(-1).lineUp)).toEqual(['6 Raider', '1 Raider']);
  const doubled = variedEncounter(encounter, { vary: 'chief.count', value: 3 });
  const { combatants } = await simulate(doubled, { fights: 1 });
  expect(combatants.slice(-3).map(({ id }) => id)).toEqual(['chief', 'chief-double-1', 'chief-double-2']);
});

test.each([0.3, 0.7])('given only a chance of %d, its answer holds on other dice', async (chance) => {
  const encounter = encounterOf(hero, raiders, chief);
  const { found, closest, unique } = await balance(encounter, { chance, fights: 1000, seed: 1 });
  expect({ found, unique }).toEqual({ found: true, unique: ['Red Mara'] });
  expect(closest.changes.filter(({ vary }) => /^(hero|chief)/.test(vary))).toEqual([]);
  const { teams } = await simulate(closest.changes.reduce(variedEncounter, encounter), {
    fights: 3000,
    seed: 2,
  });
  expect(Math.abs(teams[0].chance - chance)).toBeLessThan(0.07);
});

test("asked for the enemies' chance, it still leaves the party alone", async () => {
  const result = await balance(encounterOf(hero, raiders), {
    team: 'band',
    chance: 0.8,
    fights: 400,
    seed: 1,
  });
  expect(result).toMatchObject({ found: true, opposition: 'band' });
  expect(result.closest.size).toBeGreaterThan(2);
});

test('an enemy who is alone has its own figure adjusted: an even fight takes equal hit points', async () => {
  const twin = { from: 'raider', actions: 3 };
  const mirror = encounterOf({ ...twin, id: 'twin', team: 'party', hp: 40 }, { ...chief, ...twin, hp: 20 });
  const { closest } = await balance(mirror, { fights: 1000, seed: 6 });
  expect(closest.changes).toEqual([{ vary: 'chief.hp', value: expect.toBeOneOf([38, 39, 40, 41, 42]) }]);
});

test('when nothing will do, it offers the nearest and says who was left alone', async () => {
  const giant = { ...chief, vac: 40, vdc: 40, hp: 500 };
  const result = await balance(encounterOf(hero, raiders, giant), { chance: 0.7, fights: 50, seed: 1 });
  expect(result.found).toBe(false);
  expect(describeLineUpBalance(speakerFor('en'), result)).toMatch(/Nothing .* nearest .*\(0%\).*Red Mara/);
});

test('an attempt that is far from the goal stops early, and no fight is played twice', async () => {
  let played = 0;
  const play = async (batch) => {
    played += batch.count;
    return playBatch(ruleset, batch);
  };
  const goal = { chance: 0.3, fights: 300, seed: 1, workers: { width: 1, play } };
  const counts = (await balance(encounterOf(hero, raiders), goal)).attempts.map(({ fights }) => fights);
  expect(Math.min(...counts)).toBeLessThan(300);
  expect(Math.max(...counts)).toBe(300);
  expect(played).toBe(counts.reduce((sum, each) => sum + each));
});

test('one strength applied after another leaves nothing of the first', () => {
  const formsOf = (data) => ({ written: data, file: readEncounter(data).file });
  const measured = formsOf(written(hero, { ...raiders, hp: 10 }, chief));
  const opposition = new Opposition(ruleset, measured.file, 'band');
  const apply = (stored, strength) =>
    opposition
      .settingsFor(strength)
      .reduce((now, setting) => applied(ruleset, formsOf(now), measured, setting), stored);
  const tougher = apply(measured.written, { size: 2, adjustment: { figure: 'hp', by: 3 } });
  expect(tougher.combatants).toEqual([hero, { ...raiders, count: 1, hp: 13 }, chief]);
  expect(apply(tougher, { size: 3 })).toEqual(measured.written);
});
