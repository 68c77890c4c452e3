import { describe, expect, test } from 'vitest';
import { readEncounter } from '../../formats/encounters/encounter-file.js';
import { rulesetOf } from '../../games/index.js';
import { speakerFor } from '../../games/texts.js';
import { loadEncounter, simulate, sweep, variedEncounter } from '../../index.js';
import { Experiment } from '../sweep.js';
import { sweepCsv } from '../text/sweep-csv.js';
import { describeSetting, typedPath } from '../text/wording.js';
import { playBatch } from '../trials/playout.js';
import { pathOf, subjectsOf } from './knobs.js';
import { applied } from './turning.js';
import { readValues, usefulKnobs } from './values.js';
import { resolveVariation } from './variation.js';

const hero = { id: 'hero', team: 'party', from: 'man-at-arms', actions: 4, hp: 30 };
const band = {
  ruleset: 'espacio-salvaje',
  combatants: [
    hero,
    { name: 'Raider', team: 'band', from: 'raider', count: 2 },
    { name: 'Chief', team: 'band', from: 'corsair' },
  ],
};
const valuesOf = async (data, variation, lang = 'en') =>
  (await sweep(loadEncounter(data, { lang }), { fights: 1, ...variation })).points.map(({ value }) => value);

test('a row says who is in the team, and applying it gives the encounter that it played', async () => {
  const encounter = loadEncounter(band);
  const run = { fights: 30, seed: 3 };
  const result = await sweep(encounter, { vary: 'band.count', values: [1, 4, 6], ...run });
  expect(result.points.map(({ lineUp }) => lineUp.map(({ name, count }) => `${count} ${name}`))).toEqual([
    ['1 Chief'],
    ['3 Raider', '1 Chief'],
    ['5 Raider', '1 Chief'],
  ]);
  expect(sweepCsv(speakerFor('es'), result)).toMatch(/;alineación\r\n.*;Raider\s×3, Chief\r\n/s);
  for (const { value, wins, meanRounds } of result.points)
    expect(await simulate(variedEncounter(encounter, { vary: 'band.count', value }), run)).toMatchObject({
      wins,
      meanRounds,
    });
  expect(() => variedEncounter(encounter, { vary: 'hero.wounds', value: 31 })).toThrow(/hero.wounds = 31/);
});

test('the copies of a numbered one are told apart from its number', () => {
  const line = { name: 'Raider 1', team: 'band', from: 'raider', count: 2 };
  const { entrants } = readEncounter({ ...band, combatants: [hero, line] }).encounter;
  expect(entrants.slice(1).map(({ profile }) => profile.name)).toEqual(['Raider 1-1', 'Raider 1-2']);
});

describe('applied to what is stored', () => {
  const ruleset = rulesetOf('espacio-salvaje');
  const campaign = {
    ruleset: ruleset.id,
    houseRules: { reach: 3 },
    catalogue: { weapons: [{ id: 'sabre', damage: '2d6' }] },
    party: [{ ...hero, name: 'Hero', weapons: ['sabre'] }],
  };
  const stored = {
    ...band,
    combatants: [
      { member: 'hero' },
      { ...band.combatants[1], weapons: ['sabre', 'pistol'] },
      band.combatants[2],
    ],
  };
  const version = (written) => ({ written, file: readEncounter({ ...written, campaign }).file });
  const apply = (now, vary, value) => {
    const measured = version(stored);
    const { knob } = resolveVariation(speakerFor('en'), ruleset, measured.file, { vary });
    return applied(ruleset, version(now), measured, { knob, value });
  };
  const ids = (written) => readEncounter({ ...written, campaign }).encounter.entrants.map(({ id }) => id);

  test('only the figure is written, and the rest still comes from the campaign', () => {
    expect(apply(stored, 'hero.hp', 12).combatants).toEqual([
      { member: 'hero', hp: 12 },
      ...stored.combatants.slice(1),
    ]);
    expect(apply(stored, 'raider.weapons.sabre.piercing', 2).combatants[1].weapons).toEqual([
      { id: 'sabre', piercing: 2 },
      'pistol',
    ]);
    expect(apply(stored, 'houseRules.critical.from', 17)).toEqual({
      ...stored,
      houseRules: { critical: { from: 17 } },
    });
  });

  test('a row gives its line-up after another row has sent someone away, and keeps later edits', () => {
    const fewer = { ...apply(stored, 'band.count', 1), name: 'Renamed' };
    expect(ids(fewer)).toEqual(['hero', 'chief']);
    const more = apply(fewer, 'band.count', 4);
    expect(ids(more)).toEqual(['hero', 'raider-1', 'raider-2', 'raider-3', 'chief']);
    expect(more.name).toBe('Renamed');
  });

  test('a member stays one, with doubles that a later row takes away', () => {
    const three = apply(stored, 'party.count', 3);
    expect(ids(three).slice(0, 3)).toEqual(['hero', 'hero-double-1', 'hero-double-2']);
    expect(apply(three, 'party.count', 1)).toEqual(stored);
  });

  test('a figure that is turned back follows the campaign again, and keeps a later edit beside it', () => {
    expect(apply(apply(stored, 'hero.hp', 12), 'hero.hp', 30)).toEqual(stored);
    const damage = 'raider.weapons.sabre.damage';
    const sharper = apply(stored, damage, '3d6');
    expect(apply(sharper, damage, '2d6')).toEqual(stored);
    const edited = apply(sharper, 'raider.weapons.sabre.piercing', 2);
    expect(apply(edited, damage, '2d6').combatants[1].weapons[0]).toMatchObject({ piercing: 2 });
  });

  test('a line that had no count has none when it is back to one', () => {
    expect(apply(apply(stored, 'chief.count', 3), 'chief.count', 1)).toEqual(stored);
  });

  test('what is no longer there is refused', () => {
    const without = { ...stored, combatants: stored.combatants.slice(0, 2) };
    expect(() => apply(without, 'chief.hp', 5)).toThrow(/knob-gone/);
  });
});

const gun = { name: 'Colt .45', damage: '1d6+2', range: 20, ammo: 6, spare: 6 };
const MENUS = {
  'espacio-salvaje': [
    {
      name: 'Dr. No',
      team: 'S.P.E.C.T.R.E.',
      from: 'raider',
      hp: 3,
      armor: 'space',
      weapons: ['sword', gun],
    },
    {
      id: 'x',
      team: 'x',
      from: 'soldier',
      armor: { protection: 2 },
      weapons: [{ damage: '1d6+vac' }, { damage: 1 }],
    },
  ],
  '12plus': [
    {
      name: 'Dr. No',
      team: 'S.P.E.C.T.R.E.',
      from: 'knight',
      weapons: [
        { ...gun, skill: 4, blast: 1.5 },
        { damage: '1d6+power', skill: 3 },
      ],
    },
    { id: 'x', team: 'x', from: 'fighter-pilot' },
  ],
};

test.each(Object.keys(MENUS))('every choice in the menus of %s plays with its usual values', async (id) => {
  const ruleset = rulesetOf(id);
  const { file } = readEncounter({ ruleset: id, houseRules: { maxRounds: 1 }, combatants: MENUS[id] });
  const spanish = speakerFor('es', id);
  const knobs = subjectsOf(file).flatMap((subject) => usefulKnobs(ruleset, file, subject));
  const runner = { width: 1, play: async (batch) => playBatch(ruleset, batch) };
  for (const knob of knobs) {
    const experiment = new Experiment(ruleset, file, { knob, label: pathOf(knob) });
    const { values } = experiment;
    const ends = [values[0], values.at(-1)];
    expect(await experiment.measure(ends, { fights: 1, seed: 1, runner }), pathOf(knob)).toHaveLength(2);
    // What the page and the messages show can be typed back.
    const typed = values.map((value) => describeSetting(spanish, value)).join('; ');
    expect(readValues(ruleset, knob, typed, []), typed).toEqual(values);
    expect(resolveVariation(spanish, ruleset, file, { vary: typedPath(spanish, knob) }).knob.keys).toEqual(
      knob.keys,
    );
  }
  const offered = knobs.map(pathOf);
  for (const path of [
    'houseRules.critical.from',
    'houseRules.unarmedDamage',
    'dr-no.weapons.Colt .45.spent',
    'S.P.E.C.T.R.E..hp',
  ])
    expect(offered).toContain(path);
  expect(offered.filter((path) => /^x\..*\.spare$/.test(path))).toEqual([]);
});

test.each([
  ['4,5; 7,5', [4.5, 7.5]],
  ['4,5', [4, 5]],
  ['1,5..2,5:0,5; 7;', [1.5, 2, 2.5, 7]],
])('the values "%s" are %j', async (values, expected) => {
  expect(await valuesOf(band, { vary: 'houseRules.reach', values })).toEqual(expected);
});

test('errors in Spanish name keys and weapons as they are typed in Spanish', async () => {
  await expect(valuesOf(band, { vary: 'hero.armas.espada.dañoo' }, 'es')).rejects.toThrow(
    /armas\.espada\.daño,.*«hero\.armas\.espada\.daño»/,
  );
  await expect(valuesOf(band, { vary: 'hero.wounds', values: '31' }, 'es')).rejects.toThrow(
    /hero\.heridas = 31/,
  );
  await expect(valuesOf(band, { vary: 'hero.hp', values: '4,5; 7,5' }, 'es')).rejects.toThrow(/entero/);
});
