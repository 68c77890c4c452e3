import { readdirSync, readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { campaignSchema, encounterSchema } from '../../testing/encounter-schema.js';
import { readEncounter } from './encounter-file.js';

const text = `${JSON.stringify(encounterSchema(), null, 1)}\n`;
const validate = new Ajv({ strictTypes: false }).compile(JSON.parse(text));
const withOne = (more) => ({ ruleset: '12plus', combatants: [{ from: 'orc', team: 'a', ...more }] });

test('the shipped schema is the one that the fields describe', async () => {
  await expect(text).toMatchFileSnapshot('../../../schema/encounter.schema.json');
});

const files = ['examples', 'fixtures/cases'].flatMap((folder) =>
  readdirSync(folder)
    .filter((file) => file.includes('.'))
    .map((file) => `${folder}/${file}`),
);
test.each(files)('%s follows the schema', (file) => {
  validate(parse(readFileSync(file, 'utf8')));
  expect(validate.errors).toBeNull();
});

test('the Spanish keys and values that it offers are ones that Asalto reads', () => {
  const spanish = {
    juego: 'sistema 12plus',
    'reglas de la casa': { 'turnos para galopar': 1 },
    combatientes: [
      {
        plantilla: 'orco',
        bando: 'a',
        armas: ['lanza', { daño: '2D6 + 1' }],
        guion: { órdenes: ['defensa total'] },
      },
    ],
  };
  expect(validate(spanish)).toBe(true);
  expect(readEncounter(spanish).encounter.entrants[0].sheet.weapons).toMatchObject([
    { id: 'lance' },
    { damage: '2d6+1' },
  ]);
});

test.each([
  { reflexs: 3 },
  { vac: 3 },
  { weapons: ['spoon'] },
  { count: 0 },
  { weapons: [{ damage: '2d' }] },
])('it flags %j', (fault) => {
  expect(validate(withOne({}))).toBe(true);
  expect(validate(withOne(fault))).toBe(false);
});

test('the campaigns have theirs, and an encounter that names one may use its gear', async () => {
  const schema = campaignSchema();
  await expect(`${JSON.stringify(schema, null, 1)}\n`).toMatchFileSnapshot(
    '../../../schema/campaign.schema.json',
  );
  const isCampaign = new Ajv({ strictTypes: false }).compile(schema);
  for (const file of readdirSync('examples/campaigns')) {
    isCampaign(parse(readFileSync(`examples/campaigns/${file}`, 'utf8')));
    expect(isCampaign.errors).toBeNull();
  }
  expect(isCampaign({ ruleset: '12plus', catalogue: { armors: [] } })).toBe(false);
  expect(
    validate({ ruleset: '12plus', campaign: 'c.yaml', combatants: [{ member: 'a', weapons: ['spoon'] }] }),
  ).toBe(true);
});
