/** Whatever is downloaded opens again as it was: half finished, and at any size. */
import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unfinishedIn } from '../../formats/campaigns/campaign-file.js';
import {
  MAX_ENCOUNTER_BYTES,
  parseCampaign,
  parseEncounter,
  parseToEdit,
} from '../../formats/encounters/encounter-text.js';
import { encounterToShare, fileText } from '../../formats/encounters/file-text.js';
import { fightText } from '../../formats/reading/fight-text.js';
import { standaloneTable } from '../../testing/editions.js';
import { refusalCodes } from '../../testing/refusals.js';
import { newId } from '../ids.js';

const DART = { id: 'dart', name: 'Dart gun', damage: '1', range: 25, ammo: 6 };
const ADA = { id: 'ada', name: 'Ada', team: 'Crew', from: 'spacer', weapons: [{ id: 'dart' }] };
const BO = { id: 'bo', name: 'Bo', team: 'Crew', from: 'spacer' };
const FOE = { id: 'foe', name: 'Foe', from: 'raider', team: 'Foes', at: [9, 0], hidden: false };
const sceneOf = (member, more = {}) => ({
  format: 1,
  ruleset: 'espacio-salvaje',
  combatants: [{ member, at: [0, 0] }, FOE],
  ...more,
});
const CAMPAIGN = { ruleset: 'espacio-salvaje', catalogue: { weapons: [DART] }, party: [ADA, BO] };

const opened = (file) => parseToEdit(fightText(new TextEncoder().encode(fileText(file))));

/** What is stored of a campaign, and of the one that its download opens as. */
async function thereAndBack(changes, scenes) {
  const table = await standaloneTable(newId());
  const { id } = await table.addCampaign({ body: CAMPAIGN });
  await table.changeCampaign({ id, body: { changes } });
  for (const encounter of scenes) await table.addToCampaign({ id, body: { encounter } });
  const stored = async (id) => {
    const { file, encounters } = await table.readCampaign({ id });
    const read = encounters.map(async (id) => (await table.readDocument({ shelf: 'encounters', id })).data);
    return { file, scenes: await Promise.all(read) };
  };
  const file = await table.exportCampaign({ id });
  const copy = await table.addCampaign({ body: opened(file).campaign });
  return { file, before: await stored(id), after: await stored(copy.id) };
}

test('a campaign opens as it was, whatever is half typed or deleted in it', async () => {
  const changes = fc.record(
    {
      name: fc.constant('x'.repeat(200)),
      houseRules: fc.constant({ reach: '3,,' }),
      catalogue: fc.constantFrom(
        null,
        { weapons: [{ ...DART, damage: '2d' }] },
        { weapons: [DART, { id: 'new' }] },
      ),
      party: fc.constantFrom([BO], [ADA, { id: 'bo', name: '007' }], [ADA, { ...BO, hp: 'lots' }]),
    },
    { requiredKeys: [] },
  );
  const scenes = fc.subarray([
    sceneOf('ada'),
    sceneOf('bo', { houseRules: { reach: 3 }, catalogue: { weapons: [{ id: 'knife', damage: '1d8' }] } }),
    sceneOf('bo', { objectives: [{ team: 'Crew', survive: '' }], map: { size: [20, 10.5] } }),
    { ruleset: 'espacio-salvaje', combatants: [], $editor: { teams: ['1', 'true'], mapped: true } },
  ]);
  await fc.assert(
    fc.asyncProperty(changes, scenes, async (...given) => {
      const { before, after } = await thereAndBack(...given);
      expect(after).toEqual(before);
    }),
    { seed: 20, numRuns: 40 },
  );
});

test('a campaign larger than any encounter opens, in YAML too', async () => {
  const combatants = Array.from({ length: 80 }, (_, at) => ({
    ...FOE,
    id: `foe-${at}`,
    notes: 'ñ'.repeat(9000),
  }));
  const { file, before, after } = await thereAndBack(
    {},
    [1, 2, 3].map(() => sceneOf('bo', { combatants })),
  );
  expect(fileText(file).length).toBeGreaterThan(MAX_ENCOUNTER_BYTES);
  expect(after).toEqual(before);
  const lines = file.encounters.map((scene) => `  - ${JSON.stringify(scene)}\n`);
  expect(parseCampaign(`ruleset: espacio-salvaje\nencounters:\n${lines.join('')}`).encounters).toEqual(
    file.encounters,
  );
});

test('a campaign opens with more encounters than can be added to it', () => {
  const encounters = Array(501).fill({ $draft: true, combatants: [] });
  expect(opened({ ...CAMPAIGN, encounters }).campaign.encounters).toHaveLength(501);
});

test('the terminal plays the finished scenes of a draft, and says what the others lack', async () => {
  const text = readFileSync('fixtures/format-1/unfinished-campaign.yaml', 'utf8');
  expect(unfinishedIn(parseCampaign(text))).toMatchObject([
    { code: 'dice-syntax', path: ['catalogue', 'weapons', 0, 'damage'] },
    { path: ['party', 0, 'weapons', 0, 'damage'] },
    { code: 'unfinished-scene', params: { number: 1 } },
  ]);
  expect(await refusalCodes(() => parseEncounter(text, 'a.yaml', { scene: 1 }))).toContain('unfinished-item');
  expect(parseEncounter(text, 'a.yaml', { scene: 2 }).encounter.entrants).toMatchObject([
    { id: 'bo' },
    { id: 'foe' },
  ]);
  expect(await refusalCodes(() => parseCampaign(text.replace('$draft: true\n', '')))).toContain(
    'dice-syntax',
  );
});

test('a loose encounter opens half finished, and cannot be played so', async () => {
  const draft = {
    ruleset: '12plus',
    combatants: [{ name: '7', count: 2, at: [1.5, 0], hidden: false }],
    $editor: { teams: ['A'] },
  };
  expect(opened(encounterToShare(draft))).toEqual({ encounter: draft });
  expect(await refusalCodes(() => parseEncounter(fileText(encounterToShare(draft))))).toContain('missing');
});
