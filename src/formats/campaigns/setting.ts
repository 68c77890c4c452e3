/** What an encounter takes from its campaign (G1, G2), and lays over it. */

import type { Ruleset } from '../../engine/core/ruleset.js';
import type { Steps } from '../../engine/core/steps.js';
import { equipped, type GroupCatalogue } from '../../engine/sheets/catalogue.js';
import { baseIdOf, combatantFields, type WrittenCombatant } from '../../engine/sheets/entrants.js';
import { type CommonRules, withDefaults } from '../../engine/sheets/house-rules.js';
import { type Data, isBlank, isData } from '../../schema/data.js';
import { type Fields, MAX_COMBATANTS, PROSE, text, whole } from '../../schema/fields.js';
import { InputError, type Path, refuse, under } from '../../schema/problem.js';
import { DRAFT } from '../reading/draft-mark.js';
import type { Reader } from '../reading/reader.js';
import { idSpelt } from '../reading/spellings.js';
import { type Layer, readingCatalogue } from './catalogue.js';

export const CAMPAIGN_FORMAT = 1;

export const CAMPAIGN_HEADER = { format: whole(1, Number.MAX_SAFE_INTEGER), name: text(), notes: PROSE };

export const CAMPAIGN_KEYS = [
  ...Object.keys(CAMPAIGN_HEADER),
  'ruleset',
  'houseRules',
  'catalogue',
  'party',
  'players',
  'encounters',
  '$schema',
  DRAFT,
];

export type Member = WrittenCombatant & { readonly id: string };

export interface CampaignSetting {
  /** With the catalogue in it. */
  readonly ruleset: Ruleset;
  readonly catalogue?: GroupCatalogue;
  /** Those that were written. */
  readonly houseRules?: Data;
  /** Those that the encounter itself wrote. */
  readonly ownRules?: Data;
  readonly rules: CommonRules;
  /** Undefined with no campaign. */
  readonly party?: readonly Member[];
}

/** A file's top-level keys, with their values still unread. */
interface Part {
  readonly known: Data;
  readonly path: Path;
}

/** A combatant's, but for what belongs to one encounter. */
export function memberFields(ruleset: Ruleset): Fields {
  const {
    count: _count,
    at: _at,
    surprised: _surprised,
    arrives: _arrives,
    ...fields
  } = combatantFields(ruleset);
  return { ...fields, team: text() };
}

const isAmong = (key: string, keys: readonly string[]) => idSpelt(undefined, key, 'keys', keys) !== undefined;

const hasKey = (data: unknown, ...keys: string[]) =>
  isData(data) && Object.keys(data).some((key) => isAmong(key, keys));

export const isCampaign = (data: unknown): boolean =>
  !hasKey(data, 'combatants') && hasKey(data, 'party', 'encounters');

/** With nothing but rules or gear in it, it could also be an encounter that lacks its combatants. */
export const mayBeCampaign = (data: unknown): boolean =>
  isCampaign(data) ||
  (isData(data) &&
    hasKey(data, 'houseRules', 'catalogue') &&
    Object.keys(data).every((key) => isAmong(key, CAMPAIGN_KEYS)));

export function openCampaign(reader: Reader, value: unknown, path: Path) {
  if (typeof value === 'string') refuse('campaign-path', { value }, path);
  if (hasKey(value, 'combatants')) refuse('not-a-campaign', {}, path);
  const known = reader.keys(CAMPAIGN_KEYS, value, path) ?? {};
  const header = reader.values(CAMPAIGN_HEADER, known, path);
  if (header.format !== undefined && header.format > CAMPAIGN_FORMAT)
    refuse('format-too-new', { found: header.format, known: CAMPAIGN_FORMAT }, [...path, 'format']);
  return { known, path, header };
}

/** Either of an encounter and its campaign may name the game. Without one, nothing else can be read. */
export function readGame(
  reader: Reader,
  games: readonly Ruleset[],
  data: unknown,
  parts: readonly Part[],
): Ruleset {
  const values = games.map(({ id }) => id);
  const named = parts.filter(({ known }) => known.ruleset);
  const ids = named.map(({ known, path }) =>
    reader.oneOf(known.ruleset, 'values', values, [...path, 'ruleset']),
  );
  if (named.length === 0 && isData(data)) reader.fail('missing-ruleset', { values }, ['ruleset']);
  const [theirs, ours = theirs] = ids;
  if (theirs && ours && theirs !== ours) refuse('campaign-other-game', { theirs, ours }, ['ruleset']);
  reader.ruleset = ours;
  const game = games.find(({ id }) => id === ours);
  if (!game) throw new InputError(reader.problems);
  return game;
}

function readParty(reader: Reader, ruleset: Ruleset, { value, path }: Layer): Member[] {
  const party: Member[] = [];
  reader.items(value ?? [], MAX_COMBATANTS, path, (item, at) => {
    const written: WrittenCombatant | undefined = reader.record(memberFields(ruleset), item, at);
    if (!written) return;
    const id = baseIdOf(written);
    if (party.some((other) => other.id === id)) reader.fail('id-twice', { id }, [...at, 'id']);
    else party.push({ ...written, id });
  });
  return party;
}

/** Within a group such as a range table, likewise key by key. */
function layered(fields: Fields, below: Data, above: Data): Data {
  const merged = Object.entries(above).map(([key, value]) => {
    const [field, earlier] = [fields[key], below[key]];
    return [
      key,
      field?.kind === 'record' && isData(earlier) && isData(value)
        ? layered(field.fields, earlier, value)
        : value,
    ];
  });
  return { ...below, ...Object.fromEntries(merged) };
}

/**
 * The encounter's own house rules and catalogue win over the campaign's, key by key, and those over ours.
 * `alone` is what the campaign comes to by itself, if that is known: it saves reading its catalogue for every scene.
 */
export function* readingSetting(
  reader: Reader,
  game: Ruleset,
  campaign?: Part,
  encounter?: Part,
  alone?: CampaignSetting,
): Steps<CampaignSetting> {
  const layersOf = (key: string): Layer[] =>
    [campaign, encounter].flatMap((part) =>
      part && !isBlank(part.known[key]) ? { value: part.known[key], path: [...part.path, key] } : [],
    );
  const given = layersOf('houseRules');
  const written = given.flatMap<Data>(({ value, path }) => reader.record(game.ruleFields, value, path) ?? []);
  const houseRules =
    written.length > 0
      ? written.reduce((below: Data, above) => layered(game.ruleFields, below, above), {})
      : undefined;
  const rules = withDefaults(game.ruleFields, houseRules);
  for (const fault of game.checkRules?.(rules) ?? []) {
    const culprit = given[written.findLastIndex((layer) => String(fault.path?.[0]) in layer)] ?? given.at(-1);
    reader.report(under(culprit?.path ?? [], fault));
  }
  const ownRules = isBlank(encounter?.known.houseRules) ? undefined : written.at(-1);
  if (alone && isBlank(encounter?.known.catalogue)) return { ...alone, houseRules, ownRules, rules };
  const catalogue = yield* readingCatalogue(reader, game, layersOf('catalogue'), alone?.catalogue);
  const ruleset = equipped(game, catalogue);
  const party =
    campaign &&
    readParty(reader, ruleset, { value: campaign.known.party, path: [...campaign.path, 'party'] });
  return { ruleset, catalogue, houseRules, ownRules, rules, party };
}

/** G2: only its id finds a member. */
export function memberCalled(
  reader: Reader,
  { party }: CampaignSetting,
  id: string,
  path: Path,
): Member | undefined {
  if (!party) return reader.fail('member-needs-campaign', {}, path);
  const values = party.map((member) => member.id);
  return (
    party.find((member) => member.id === id) ??
    reader.fail(
      values.length > 0 ? 'unknown-member' : 'party-empty',
      { id, values, suggestion: reader.guess(id, 'values', values) },
      path,
    )
  );
}
