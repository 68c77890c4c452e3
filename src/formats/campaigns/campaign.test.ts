import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadEncounterFile } from '../../cli/files.js';
import { exampleText } from '../../examples/index.js';
import { EXAMPLE_CAMPAIGNS } from '../../games/example-campaigns.js';
import { rulesetOf } from '../../games/index.js';
import { speakerFor } from '../../games/texts.js';
import { resolveVariation } from '../../lab/knobs/variation.js';
import { encounterAtTyped } from '../../lab/sweep.js';
import { temporaryFolder } from '../../testing/folder.js';
import { playersVersion } from '../../testing/players-version.js';
import { refusalOf, Scene } from '../../testing/scene.js';
import { readEncounter, readScene } from '../encounters/encounter-file.js';
import { parseCampaign, parseEncounter } from '../encounters/encounter-text.js';
import { fileText } from '../encounters/file-text.js';
import { readGearList } from '../roster/gear-list.js';
import { openSave, saveText } from '../saves/save.js';
import { finishedPart } from './unfinished.js';

const TEXT = readFileSync('fixtures/format-1/campaign.yaml', 'utf8');
const campaign = parseCampaign(TEXT);
const encounterWith = (more = {}) => ({
  campaign,
  combatants: [{ member: 'iria' }, { from: 'thug', team: 'b' }],
  ...more,
});
const entrants = (more) => readEncounter(encounterWith(more)).encounter.entrants;

function messages(read) {
  try {
    read();
  } catch (error) {
    return error.problems.map((fault) => speakerFor('en').placedProblem(fault)).join('\n');
  }
}

test('a campaign keeps only what its group set, and reads the same once written out', () => {
  expect(campaign.catalogue.weapons[1]).toEqual({ id: 'boarding-sabre', damage: '1d6' });
  expect(campaign.catalogue.combatants[0]).toMatchObject({ armor: 'cuero', weapons: [{ id: 'gauss' }] });
  expect(campaign.party[0].weapons).toEqual([{ id: 'gauss' }]);
  expect(campaign.encounters[0].catalogue).toEqual({ weapons: [{ id: 'gauss', range: 10 }] });
  expect(campaign.encounters[0].combatants[0]).toEqual({ member: 'iria', at: [0, 0] });
  expect(parseCampaign(fileText(campaign))).toEqual(campaign);
});

test.each(Object.keys(EXAMPLE_CAMPAIGNS))('the example %s has three scenes, in both languages', (id) => {
  for (const language of ['es', 'en'])
    expect(parseCampaign(exampleText(id, language)).encounters).toHaveLength(3);
});

test('an English example has its skills in English', () => {
  expect(exampleText('marches', 'en')).toContain('skills: { Climb: 6, Intimidate: 4 }');
});

describe('G1', () => {
  test("a scene's change to a weapon reaches whatever carries it, though the campaign is read only once", () => {
    const stored = {
      ruleset: '12plus',
      catalogue: {
        weapons: [{ id: 'gun', damage: '1d6', range: 50 }],
        aircraft: [{ id: 'biplane', weapons: ['gun'] }],
        combatants: [
          { id: 'ace', from: 'guard', aircraft: 'biplane' },
          { id: 'foot', from: 'orc' },
        ],
      },
    };
    const scene = {
      catalogue: { weapons: [{ id: 'gun', damage: '3d6' }] },
      combatants: ['ace', 'foot'].map((from) => ({ from, team: from })),
    };
    const { encounter } = readScene(finishedPart(stored), scene);
    expect(encounter.entrants[0].sheet.builtIn).toMatchObject([{ damage: '3d6', range: 50 }]);
    expect(encounter).toEqual(readEncounter({ ...scene, campaign: stored }).encounter);
  });

  test('the encounter wins over the campaign, and that over ours, key by key', () => {
    const {
      rules,
      entrants: [iria, thug],
    } = readEncounter(
      encounterWith({
        campaign: { ...campaign, houseRules: { reach: 3, rangeDifficulty: { base: 14, step: 3 } } },
        houseRules: { rangeDifficulty: { step: 2 } },
        catalogue: { weapons: [{ id: 'gauss', damage: '3d6' }] },
      }),
    ).encounter;
    expect(rules).toMatchObject({ reach: 3, rangeDifficulty: { base: 14, upTo: 8, step: 2 } });
    for (const { sheet } of [iria, thug])
      expect(sheet.weapons).toMatchObject([{ damage: '3d6', range: 40, ammo: 6 }]);
    expect(thug).toMatchObject({ id: 'thug', profile: { name: 'Matón' }, sheet: { protection: 2 } });
  });

  test('a replaced item changes our ready combatants, and nobody else’s fight', () => {
    const combatants = [{ from: 'corsair', team: 'a' }];
    expect(entrants({ combatants })[0].sheet).toMatchObject({
      protection: 4,
      encumbrance: 1,
      weapons: [{ damage: '1d6' }, {}],
    });
    expect(entrants({ combatants, campaign: undefined, ruleset: campaign.ruleset })[0].sheet.protection).toBe(
      5,
    );
  });

  test('in 12Plus it reaches mounts, and the guns of aircraft', () => {
    const [knight, pilot] = readEncounter({
      ruleset: '12plus',
      catalogue: { mounts: [{ id: 'warhorse', hp: 7 }], weapons: [{ id: 'machine-gun', damage: '1d4' }] },
      combatants: ['knight', 'fighter-pilot'].map((from) => ({ from, team: from })),
    }).encounter.entrants;
    expect(knight.sheet.mount).toMatchObject({ hp: 7, groundSpeed: 10 });
    expect(pilot.profile.written.aircraft.weapons).toMatchObject([{ damage: '1d4', range: 120 }]);
  });

  test('a saved fight has the catalogue for its rulings, and its players never get it', () => {
    const scene = new Scene(encounterWith());
    Object.assign(scene, { fight: openSave(saveText(scene.fight)) });
    scene.rule(
      { do: 'add', combatant: { from: 'thug', team: 'b' } },
      { do: 'edit', targets: ['iria'], changes: { armor: 'cuero' } },
      { do: 'condition', targets: ['iria'], name: 'cegado' },
    );
    expect(scene.who('thug-2').sheet).toMatchObject({ hp: 9, protection: 2 });
    expect(scene.who('iria').sheet.protection).toBe(2);
    expect(scene.fight.state.conditions).toMatchObject([{ name: 'Cegado', attack: -4, lastRound: 2 }]);
    expect(openSave(saveText(scene.fight)).state).toEqual(scene.fight.state);
    expect(JSON.stringify(playersVersion(scene.fight))).not.toMatch(/catalogue|boarding-sabre/);
  });

  test('a sweep can try the campaign’s gear on a member', () => {
    const { file } = readEncounter(encounterWith());
    const ruleset = rulesetOf(file.ruleset);
    const plan = resolveVariation(speakerFor('en'), ruleset, file, { vary: 'iria.armor' });
    const protections = ['cuero', 'space'].map(
      (value) => encounterAtTyped(ruleset, file, plan, value, 'value').encounter.entrants[0].sheet.protection,
    );
    expect(protections).toEqual([2, 4]);
  });
});

describe('G2', () => {
  test('a member comes as it stands, and other keys hold for this fight', () => {
    expect(entrants({ combatants: [{ member: 'iria', hp: 20 }] })).toMatchObject([
      { id: 'iria', member: 'iria', wounds: 2, sheet: { hp: 20 }, profile: { team: 'Tripulación' } },
    ]);
  });

  test('another with its id is someone else', () => {
    const [hero, enemy] = entrants({
      combatants: [{ member: 'iria' }, { id: 'iria', from: 'thug', team: 'b' }],
    });
    expect([hero.id, hero.member, hero.profile.name]).toEqual(['iria-b', 'iria', 'Iria']);
    expect([enemy.id, enemy.member, enemy.wounds]).toEqual(['iria', undefined, 0]);
  });
});

test.each([
  [{ combatants: [{ member: 'Iria' }] }, 'unknown-member'],
  [{ combatants: [{ member: 'iria' }, { member: 'iria', id: 'twin' }] }, 'member-twice'],
  [{ combatants: [{ member: 'iria', count: 2 }] }, 'member-twice'],
  [{ campaign: undefined, ruleset: campaign.ruleset }, 'member-needs-campaign'],
  [{ campaign: 'frontier.yaml' }, 'campaign-path'],
  [{ ruleset: '12plus' }, 'campaign-other-game'],
  [{ campaign: { ...campaign, format: 2 } }, 'format-too-new'],
  [{ catalogue: { mounts: [] } }, 'unknown-key'],
  [{ catalogue: { weapons: [{ id: 'new', range: 4 }] } }, 'missing'],
  [{ catalogue: { weapons: [{ id: 'knife', range: 4 }] } }, 'range-on-melee'],
  [{ catalogue: { armors: [{ id: 'a' }, { id: 'a' }] } }, 'id-twice'],
])('%j is refused', (more, code) => {
  expect(refusalOf(() => entrants(more))).toBe(code);
});

describe('a campaign named by its path', () => {
  function load(text, encounter = 'campaña: ./c.yaml\ncombatientes:\n  - { miembro: iria }') {
    const folder = temporaryFolder();
    if (text) writeFileSync(join(folder, 'c.yaml'), text);
    writeFileSync(join(folder, 'e.yaml'), encounter);
    return loadEncounterFile(join(folder, 'e.yaml'), 'en');
  }

  test('is opened by the terminal alone', () => {
    expect(load(TEXT).encounter.rules.reach).toBe(3);
    expect(refusalOf(() => parseEncounter('campaign: fixtures/format-1/campaign.yaml\ncombatants: []'))).toBe(
      'campaign-path',
    );
  });

  test('has each fault told in its own file', () => {
    expect(messages(() => load())).toMatch(/e\.yaml:1:\d+: campaña: There is no campaign file/);
    expect(messages(() => load(TEXT.replace('armas: [gauss]', 'armas: [gaus]')))).toMatch(
      /c\.yaml:17:\d+: grupo\[0\]\.armas\[0\]: "gaus" is not in the catalogue.*Did you mean "gauss"/,
    );
    expect(messages(() => load(TEXT.replace('id: iria', 'id: irea')))).toMatch(
      /e\.yaml:3:\d+: combatientes\[0\]\.miembro: Nobody/,
    );
  });

  test('may be asked for one of its own encounters', () => {
    const at = (suffix) => loadEncounterFile(`fixtures/format-1/campaign.yaml${suffix}`, 'en');
    expect(at('#1').encounter.entrants[1].sheet.weapons[0].range).toBe(10);
    expect(['#2', ''].map((suffix) => refusalOf(() => at(suffix)))).toEqual([
      'no-such-scene',
      'is-a-campaign',
    ]);
  });
});

describe('a list of gear from a spreadsheet', () => {
  const read = (section, text) => readGearList(rulesetOf('espacio-salvaje'), section, text);

  test('adds what is new, and changes what is ours', async () => {
    const { items, warnings } = await read(
      'weapons',
      'Arma;Daño;Alcance (m);Precio\nPistola Gauss;2D6 + 1;40;300\nCuchillo;1d4;;5',
    );
    expect(items).toEqual([
      { id: 'pistola-gauss', name: 'Pistola Gauss', damage: '2d6+1', range: 40 },
      { id: 'knife', name: 'Cuchillo', damage: '1d4' },
    ]);
    expect(warnings).toMatchObject([{ code: 'roster-unknown-column', column: 4 }]);
    expect((await read('armors', 'Armour,Protection\nLeather,2')).items).toEqual([
      { id: 'leather', name: 'Leather', protection: 2 },
    ]);
  });

  test('names the cell at fault', async () => {
    const error = await read('weapons', 'Name,Damage\nClub,1d6\nWhip,lots').catch((fault) => fault);
    expect(error.problems).toMatchObject([{ line: 3, column: 2 }]);
  });
});
