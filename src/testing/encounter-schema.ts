/** Writes the files in schema/ from the field descriptions. `npx vitest run schema -u` stores it. */

import type { Ruleset } from '../engine/core/ruleset.js';
import { OBJECTIVES } from '../engine/scenes/objectives.js';
import { PLAYERS } from '../engine/scenes/players.js';
import { combatantFields } from '../engine/sheets/entrants.js';
import { catalogueFields } from '../formats/campaigns/catalogue.js';
import { PLAYER_FIELDS } from '../formats/campaigns/players.js';
import { CAMPAIGN_FORMAT, CAMPAIGN_HEADER, memberFields } from '../formats/campaigns/setting.js';
import { ENCOUNTER_FORMAT, HEADER_FIELDS } from '../formats/encounters/encounter-file.js';
import { scriptedOrders, scriptFields } from '../formats/encounters/scripts.js';
import { MAP_KEY_FIELDS } from '../formats/maps/map-key.js';
import { RULESET_IDS, RULESETS } from '../games/index.js';
import { termOf } from '../games/words.js';
import { type Field, type Fields, ID, MAX_COMBATANTS } from '../schema/fields.js';
import type { Terms } from '../text/game-text.js';

type Schema = Record<string, unknown>;

const scaled = (operand: string) =>
  `(\\d+\\s*[xX×*]\\s*)?(${operand})(\\s*[xX×*]\\s*\\d+)?(\\s*[/÷]\\s*\\d+)?`;
const TERM = scaled('\\d*\\s*[dD]\\s*(\\d+|%)|\\d+');
const NAMED_TERM = `(${TERM}|${scaled('[^-+\\d/×*]+')})`;
const sumOf = (term: string) => `^[+-]?${term}(\\s*[+-]\\s*${term})*$`;
const SIMPLE: Record<string, Schema> = {
  flag: { type: 'boolean' },
  id: { type: 'string' },
  combatant: { type: 'string' },
  point: { type: 'array', items: { type: 'number' }, minItems: 2, maxItems: 2 },
  dice: { anyOf: [{ type: 'integer' }, { type: 'string', pattern: sumOf(TERM) }] },
};

const spanish = (ruleset: string | undefined, kind: keyof Terms, id: string) =>
  termOf(ruleset, kind, id)?.[0]
    .toLowerCase()
    .replace(/ \(.*\)/, '') ?? id;

/** Spanish words that releases have offered in a schema, and files therefore hold, by the id that they stand for. */
const FORMER: Record<string, Record<string, string>> = {
  keys: { control: 'decide', waits: 'espera', holds: 'mantener agarres', parries: 'detenciones' },
  values: { tactic: 'una táctica' },
};

const names = (ruleset: string | undefined, kind: keyof Terms, ids: readonly string[]): Schema => ({
  enum: [
    ...new Set([...ids, ...ids.flatMap((id) => [spanish(ruleset, kind, id), FORMER[kind]?.[id] ?? id])]),
  ],
});

const CATALOGUED = 'catalogue';

const catalogued = (ruleset: string | undefined, ids: readonly string[]): Schema => ({
  ...names(ruleset, 'values', ids),
  $comment: CATALOGUED,
});

/** Where a group has a catalogue of its own, our ids are only suggestions. */
const withAnyItem = (schema: Schema): Schema =>
  JSON.parse(JSON.stringify(schema), (_, value) =>
    value?.$comment === CATALOGUED ? { type: 'string', examples: value.enum } : value,
  );

/** Each key in English, and in Spanish as a reference to it. `at` is this schema's own address. */
function mapping(
  ruleset: string | undefined,
  at: string,
  keys: Record<string, (at: string) => Schema>,
): Schema {
  const properties = Object.entries(keys).flatMap(([key, schemaAt]) => {
    const own = `${at}/properties/${key}`;
    const inGroup = `${at.split('/').at(-1)}.${key}`;
    const word = termOf(ruleset, 'keys', inGroup) ? inGroup : key;
    const [term, help] = [termOf(ruleset, 'keys', word), termOf(ruleset, 'help', word)];
    const description =
      term && [1, 0].map((side) => [term[side], help?.[side]].filter(Boolean).join(': ')).join('\n');
    const other = term?.[0].includes('(') ? key : spanish(ruleset, 'keys', word);
    const others = [other, FORMER.keys?.[key] ?? key].filter((each) => each !== key);
    return [[key, { description, ...schemaAt(own) }], ...others.map((each) => [each, { $ref: own }])];
  });
  return { type: 'object', properties: Object.fromEntries(properties), additionalProperties: false };
}

const described = (ruleset: string | undefined, fields: Fields) =>
  Object.fromEntries(
    Object.entries(fields).map(([key, field]) => [
      key,
      (at: string) => ({ ...schemaOf(ruleset, field, at), default: field.fallback }),
    ]),
  );

function schemaOf(ruleset: string | undefined, field: Field, at: string): Schema {
  switch (field.kind) {
    case 'number':
      return { type: field.whole ? 'integer' : 'number', minimum: field.min, maximum: field.max };
    case 'text':
      return { type: 'string', maxLength: field.max };
    case 'dice':
      return field.statistics
        ? { anyOf: [{ type: 'integer' }, { type: 'string', pattern: sumOf(NAMED_TERM) }] }
        : (SIMPLE.dice ?? {});
    case 'choice':
      return field.names ? catalogued(ruleset, field.values) : names(ruleset, 'values', field.values);
    case 'list':
      return { type: 'array', items: schemaOf(ruleset, field.of, `${at}/items`), maxItems: field.max };
    case 'map':
      return {
        type: 'object',
        additionalProperties: schemaOf(ruleset, field.of, `${at}/additionalProperties`),
      };
    case 'named':
      return {
        anyOf: [
          field.otherwise.kind === 'record'
            ? catalogued(ruleset, field.values)
            : names(ruleset, 'values', field.values),
          schemaOf(ruleset, field.otherwise, `${at}/anyOf/1`),
        ],
      };
    case 'record': {
      const written = (address: string) => mapping(ruleset, address, described(ruleset, field.fields));
      return field.catalogue
        ? { anyOf: [catalogued(ruleset, Object.keys(field.catalogue)), written(`${at}/anyOf/1`)] }
        : written(at);
    }
    default:
      return SIMPLE[field.kind] ?? {};
  }
}

function scriptSchema(ruleset: Ruleset, at: string): Schema {
  const { id } = ruleset;
  const orderFields = scriptedOrders(ruleset);
  const actions = names(id, 'orders', Object.keys(orderFields));
  const anyOrder = { do: () => actions, ...described(id, Object.assign({}, ...Object.values(orderFields))) };
  const orders = (own: string) => ({
    type: 'array',
    items: { anyOf: [actions, mapping(id, `${own}/items/anyOf/1`, anyOrder)] },
  });
  return mapping(id, at, { orders, ...described(id, scriptFields(ruleset)) });
}

const needs = (...keys: string[]) =>
  keys.map((key) => ({
    anyOf: [key, spanish(undefined, 'keys', key)].map((name) => ({ required: [name] })),
  }));

const listOf = (item: (at: string) => Schema) => (at: string) => ({
  type: 'array',
  items: item(`${at}/items`),
});

/** What an encounter and a campaign both have. */
function settingKeys(ruleset: Ruleset) {
  const { id } = ruleset;
  return {
    $schema: () => ({ type: 'string' }),
    ruleset: () => names(id, 'values', RULESET_IDS),
    houseRules: (at: string) => mapping(id, at, described(id, ruleset.ruleFields)),
  };
}

function campaignOf(ruleset: Ruleset): Schema {
  const { id } = ruleset;
  const records = (fields: Fields) => listOf((at) => mapping(id, at, described(id, fields)));
  const sections = Object.entries(catalogueFields(ruleset)).map(([section, fields]) => [
    section,
    records(fields),
  ]);
  return mapping(id, `#/definitions/${id}-campaign`, {
    ...settingKeys(ruleset),
    ...described(id, CAMPAIGN_HEADER),
    format: () => ({ const: CAMPAIGN_FORMAT }),
    catalogue: (at) => mapping(id, at, Object.fromEntries(sections)),
    party: records(memberFields(ruleset)),
    players: listOf((at) =>
      mapping(id, at, { ...described(id, PLAYER_FIELDS), proposal: () => ({ type: 'object' }) }),
    ),
    encounters: listOf(() => ({ $ref: `#/definitions/${id}-group` })),
  });
}

/** `isGroups` is for an encounter that has a campaign or a catalogue. */
function gameSchema(ruleset: Ruleset, isGroups = false): Schema {
  const { id } = ruleset;
  const combatant = {
    ...described(id, combatantFields(ruleset)),
    script: (at: string) => scriptSchema(ruleset, at),
    ...(isGroups && described(id, { member: ID })),
  };
  const campaign = `#/definitions/${id}-campaign`;
  return mapping(id, `#/definitions/${id}${isGroups ? '-group' : ''}`, {
    ...settingKeys(ruleset),
    ...(isGroups && {
      campaign: () => ({ anyOf: [{ type: 'string' }, { $ref: campaign }] }),
      catalogue: () => ({ $ref: `${campaign}/properties/catalogue` }),
    }),
    ...described(id, HEADER_FIELDS),
    format: () => ({ const: ENCOUNTER_FORMAT }),
    ...described(id, { objectives: OBJECTIVES, players: PLAYERS }),
    map: (at) => mapping(id, at, described(id, MAP_KEY_FIELDS)),
    combatants: (at) => ({
      type: 'array',
      minItems: 1,
      maxItems: MAX_COMBATANTS,
      items: { ...mapping(id, `${at}/items`, combatant), anyOf: needs('team', 'member') },
    }),
  });
}

const groupDefinitions = () =>
  RULESETS.flatMap((ruleset) => [
    [`${ruleset.id}-group`, withAnyItem(gameSchema(ruleset, true))],
    [`${ruleset.id}-campaign`, withAnyItem(campaignOf(ruleset))],
  ]);

const when = (condition: Schema, then: Schema, otherwise?: Schema) => ({
  if: condition,
  then,
  else: otherwise,
});

function fileSchema(
  title: string,
  needed: readonly Schema[],
  schemaOfGame: (id: string) => Schema,
  definitions: unknown[][],
): Schema {
  const keys = ['ruleset', spanish(undefined, 'keys', 'ruleset')];
  const isOfGame = (id: string) => ({
    anyOf: keys.map((key) => ({ required: [key], properties: { [key]: names(id, 'values', [id]) } })),
  });
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title,
    type: 'object',
    properties: Object.fromEntries(keys.map((key) => [key, names(undefined, 'values', RULESET_IDS)])),
    allOf: [...needed, ...RULESET_IDS.map((id) => when(isOfGame(id), schemaOfGame(id)))],
    definitions: Object.fromEntries(definitions),
  };
}

const defined = (name: string) => ({ $ref: `#/definitions/${name}` });

export const encounterSchema = (): Schema =>
  fileSchema(
    'Asalto encounter',
    [{ anyOf: needs('ruleset', 'campaign') }, ...needs('combatants')],
    (id) => when({ anyOf: needs('campaign', 'catalogue') }, defined(`${id}-group`), defined(id)),
    [...RULESETS.map((ruleset) => [ruleset.id, gameSchema(ruleset)]), ...groupDefinitions()],
  );

export const campaignSchema = (): Schema =>
  fileSchema('Asalto campaign', needs('ruleset'), (id) => defined(`${id}-campaign`), groupDefinitions());
