import { sumOf } from '../../collections/numbers.js';
import { type WrittenMap, writtenMapOf } from '../../engine/battlefield/map-fields.js';
import type { Ruleset } from '../../engine/core/ruleset.js';
import { atOnce } from '../../engine/core/steps.js';
import type { Objective } from '../../engine/scenes/objectives.js';
import { type GroupCatalogue, namesOf } from '../../engine/sheets/catalogue.js';
import type { Encounter, Entrant } from '../../engine/sheets/encounter.js';
import {
  baseIdOf,
  combatantFields,
  entrantOf,
  numbered,
  type WrittenCombatant,
} from '../../engine/sheets/entrants.js';
import { firstSpellings } from '../../engine/sheets/spellings.js';
import { RULESETS } from '../../games/index.js';
import { termOf } from '../../games/words.js';
import { type Data, isBlank } from '../../schema/data.js';
import { ID, MAX_COMBATANTS, PROSE, text, whole } from '../../schema/fields.js';
import { type Path, refuse, tried, under } from '../../schema/problem.js';
import { spreadPlaces } from '../../space/formation.js';
import { fold } from '../../text/language.js';
import { byReference } from '../campaigns/references.js';
import {
  type CampaignSetting,
  isCampaign,
  type Member,
  memberCalled,
  openCampaign,
  readGame,
  readingSetting,
} from '../campaigns/setting.js';
import { checkUses, type FinishedPart, partForScenes, readDraft } from '../campaigns/unfinished.js';
import { fitToFight, withWearOf } from '../campaigns/wear.js';
import { checkStart, readMap } from '../maps/map-key.js';
import { DRAFT, isMarkedDraft } from '../reading/draft-mark.js';
import { Reader } from '../reading/reader.js';
import { freeLabels } from './made-up-ids.js';
import { readObjectives } from './objectives.js';
import { readPlayerTeams } from './players.js';
import { readScript, scriptOf, type WrittenScript } from './scripts.js';

export const ENCOUNTER_FORMAT = 1;
export const SEED = whole(0, Number.MAX_SAFE_INTEGER);

export const HEADER_FIELDS = {
  format: whole(1, Number.MAX_SAFE_INTEGER),
  name: text(),
  notes: PROSE,
  seed: SEED,
};
/** What editors note for themselves; a fight ignores it. */
const TOOL_KEYS = ['$schema', '$editor', DRAFT];
const KEYS = [
  ...Object.keys(HEADER_FIELDS),
  'ruleset',
  'campaign',
  'houseRules',
  'catalogue',
  'map',
  'objectives',
  'players',
  'combatants',
  ...TOOL_KEYS,
];

/** An encounter file in its canonical form: English keys, no default filled in, and all that it takes from a campaign or a catalogue written in. */
export interface EncounterFile {
  readonly format?: number;
  readonly ruleset: string;
  readonly name?: string;
  readonly notes?: string;
  readonly seed?: number;
  readonly houseRules?: Data;
  readonly catalogue?: GroupCatalogue;
  /** Spelled out, with its picture as a hash. */
  readonly map?: WrittenMap;
  readonly objectives?: readonly Objective[];
  readonly players?: readonly string[];
  readonly combatants: readonly WrittenCombatant[];
}

export interface ReadEncounter {
  readonly file: EncounterFile;
  readonly encounter: Encounter;
}

/** What the encounter says itself, without its campaign. */
interface Given {
  readonly houseRules?: Data;
  readonly combatants: readonly WrittenCombatant[];
}

/** One item of `combatants`, as far as it could be read. */
interface Item {
  readonly path: Path;
  readonly known: Data;
  readonly written: WrittenCombatant;
  /** G2: its `member`, and the keys that hold for this fight only. */
  readonly asMember?: WrittenCombatant;
  readonly entrant?: Entrant;
}

/** A ready combatant with no name of its own is called as the catalogue calls it, in the language that was typed. */
function templateName(ruleset: Ruleset, { from, id, name }: WrittenCombatant, typed: string) {
  if (from === undefined || id !== undefined || name !== undefined) return {};
  const [own, label] = [namesOf(ruleset.templates)[from], termOf(ruleset.id, 'values', from)];
  if (own !== undefined || !label) return own === undefined ? {} : { id: from, name: own };
  const [spanish, english] = label;
  return { id: from, name: [from, english].map(fold).includes(fold(typed)) ? english : spanish };
}

/** G2: a member as it now stands, under what a scene says of it. */
function asItStands({ ruleset, rules }: CampaignSetting, member: Member, own: WrittenCombatant) {
  const worn = withWearOf(ruleset, member, own, byReference(ruleset.sheetFields, own));
  return fitToFight(ruleset, { name: member.id, ...member, ...worn }, rules);
}

function readItem(
  reader: Reader,
  setting: CampaignSetting,
  spell: (team: string) => string,
  value: unknown,
  path: Path,
): Item[] {
  const { ruleset, rules } = setting;
  const fields = combatantFields(ruleset);
  const before = reader.faults;
  const known = reader.keys([...Object.keys(fields), 'member', 'script'], value, path);
  if (!known) return [];
  const called = isBlank(known.member) ? undefined : reader.read(ID, known.member, [...path, 'member']);
  const member =
    called === undefined ? undefined : memberCalled(reader, setting, called, [...path, 'member']);
  if (!member && !isBlank(known.member)) return [];
  const own: WrittenCombatant = reader.values(
    member?.team ? { ...fields, team: text() } : fields,
    known,
    path,
  );
  const read = member ? asItStands(setting, member, own) : own;
  const written = {
    ...templateName(ruleset, read, String(known.from)),
    ...read,
    ...(read.team !== undefined && { team: spell(read.team) }),
  };
  const item = { path, known, written, ...(member && { asMember: { member: member.id, ...own } }) };
  const lostTemplate = known.from !== undefined && written.from === undefined;
  const wasRead = reader.faults === before;
  if (lostTemplate && !wasRead) return [item];
  const { value: entrant, problems = [] } = tried(() => entrantOf(ruleset, written, rules));
  for (const fault of problems) reader.report(under(path, fault));
  if (!entrant || !wasRead) return [item];
  return [{ ...item, entrant: member ? { ...entrant, member: member.id } : entrant }];
}

const copiesOf = <T>(count: number | undefined, one: T, copy: (number: number) => T): T[] =>
  count === undefined || count === 1 ? [one] : Array.from({ length: count }, (_, index) => copy(index + 1));

function withFreeLabels(items: readonly Item[]): Item[] {
  // A member's id yields to one that was typed here, and to no other.
  const ranked = items.toSorted((a, b) => Number(!a.asMember) - Number(!b.asMember));
  const labels = freeLabels(ranked.map(({ known, written }) => ({ written, isTyped: !isBlank(known.id) })));
  return items.map((item) => {
    const { written, entrant } = item;
    const label = labels[ranked.indexOf(item)];
    if (!label) return item;
    const renamed = entrant && {
      ...entrant,
      id: label.id,
      profile: { ...entrant.profile, name: label.name },
    };
    return { ...item, written: { ...written, ...label }, entrant: renamed };
  });
}

/** C5 and the ids: what no combatant shows alone. Leaves the reader knowing whom scripts may name. */
function checkRoster(reader: Reader, items: readonly Item[]): void {
  const mapped = items.some(({ known }) => !isBlank(known.at));
  const roster = new Map<string, string>();
  const members = new Set<unknown>();
  for (const { path, known, written, asMember } of items) {
    if (asMember && (members.has(asMember.member) || (written.count ?? 1) > 1))
      reader.fail('member-twice', { id: String(asMember.member) }, [...path, 'member']);
    members.add(asMember?.member);
    if (mapped && isBlank(known.at)) reader.fail('at-missing', {}, [...path, 'at']);
    if (written.id === undefined && written.name === undefined && written.from === undefined) continue;
    const base = baseIdOf(written);
    for (const id of copiesOf(written.count, base, (number) => `${base}-${number}`)) {
      if (roster.has(id)) reader.fail('id-twice', { id }, [...path, 'id']);
      roster.set(id, id === base ? (written.name ?? id) : id);
    }
  }
  reader.roster = [...roster].map(([id, name]) => ({ id, name }));
}

function readItems(reader: Reader, setting: CampaignSetting, value: unknown): Item[] {
  const path = ['combatants'];
  const tooMany = () => reader.fail('too-many-combatants', { max: MAX_COMBATANTS }, path) ?? [];
  if (value === undefined || value === null) return reader.fail('missing', { key: 'combatants' }, path) ?? [];
  if (!Array.isArray(value)) return reader.fail('expected-list', {}, path) ?? [];
  if (value.length === 0) return reader.fail('no-combatants', {}, path) ?? [];
  if (value.length > MAX_COMBATANTS) return tooMany();
  // As two teams, "Piratas" and "piratas" would fight each other.
  const spell = firstSpellings();
  const items = value.flatMap((item, index) => readItem(reader, setting, spell, item, [...path, index]));
  if (sumOf(items, ({ written }) => written.count ?? 1) > MAX_COMBATANTS) return tooMany();
  const labelled = withFreeLabels(items);
  checkRoster(reader, labelled);
  return labelled;
}

/** With a group's catalogue, it carries its ready combatant's statistics, so that no reader of the file has to look them up. */
function selfContained({ ruleset, catalogue }: CampaignSetting, written: WrittenCombatant): WrittenCombatant {
  const { from, ...own } = written;
  if (!catalogue || from === undefined) return written;
  return { ...ruleset.templates[from], id: baseIdOf(written), name: own.id ?? from, ...own };
}

/** Validates an encounter given as data. Throws an `InputError` with every problem in it. */
export const readEncounter = (data: unknown, reader = new Reader(), rulesets = RULESETS) =>
  readWith(reader, rulesets, data);

/** The same for an encounter of a stored campaign, which may be unfinished in whatever this one does not use. */
export const readScene = (campaign: FinishedPart, scene: object, reader = new Reader()) =>
  readWith(reader, RULESETS, scene, campaign);

function readWith(reader: Reader, rulesets: typeof RULESETS, data: unknown, stored?: FinishedPart) {
  if (data === null || data === undefined) refuse('file-empty');
  if (isCampaign(data)) refuse('is-a-campaign');
  const known = reader.keys(KEYS, data, []) ?? {};
  const header = reader.values(HEADER_FIELDS, known, []);
  // A later format may mean anything by its other keys, so this is the only thing worth saying about it.
  if (header.format !== undefined && header.format > ENCOUNTER_FORMAT)
    refuse('format-too-new', { found: header.format, known: ENCOUNTER_FORMAT }, ['format']);
  const draft = isMarkedDraft(known.campaign) && readDraft(new Reader(), known.campaign).file;
  const part = stored ?? (draft ? partForScenes(draft) : undefined);
  if (part) checkUses(part, known);
  const written = part?.file ?? known.campaign;
  const campaign = isBlank(written) ? undefined : openCampaign(reader, written, ['campaign']);
  const own = { known, path: [] };
  const game = readGame(reader, rulesets, data, campaign ? [campaign, own] : [own]);
  return readInSetting(
    reader,
    atOnce(readingSetting(reader, game, campaign, own, part?.setting)),
    known,
    header,
  );
}

/** The rest of an encounter, once its game, rules and catalogue are settled. `known` has canonical keys. */
export function readInSetting(
  reader: Reader,
  setting: CampaignSetting,
  known: Data,
  header: Pick<EncounterFile, keyof typeof HEADER_FIELDS> = {},
): ReadEncounter & { given: Given } {
  const { ruleset, catalogue, houseRules, rules } = setting;
  const items = readItems(reader, setting, known.combatants);
  const map = isBlank(known.map) ? undefined : readMap(reader, known.map, ['map']);
  for (const { entrant, path } of items) if (map && entrant) checkStart(reader, map, entrant, path);
  const teams = [...new Set(items.flatMap(({ written }) => written.team ?? []))];
  const players = readPlayerTeams(reader, known.players, teams);
  const objectives = readObjectives(reader, known.objectives, {
    teams,
    mapped: items.some(({ written }) => written.at),
    map,
  });
  const scripts = items.map(({ known: { script }, entrant, path }): WrittenScript | undefined =>
    isBlank(script) ? undefined : readScript(reader, ruleset, entrant?.sheet, script, [...path, 'script']),
  );
  reader.finish();

  const lines = (lineOf: (item: Item) => WrittenCombatant) =>
    items.map((item, index) => ({ ...lineOf(item), ...(scripts[index] && { script: scripts[index] }) }));
  const groups = items.map(({ entrant, written }) => ({
    at: entrant?.at ?? ([0, 0] as const),
    count: written.count ?? 1,
  }));
  const places = map?.spread && spreadPlaces(map, groups);
  const entrants = items.flatMap(({ entrant, written }, index) => {
    const script = scripts[index];
    const model = { ...(entrant as Entrant), ...(script && { script: scriptOf(ruleset, script, index) }) };
    return copiesOf(written.count, model, (number) => ({
      ...numbered(model, number),
      ...(places && { at: places[index]?.[number - 1] ?? model.at }),
    }));
  });
  return {
    file: {
      format: ENCOUNTER_FORMAT,
      ruleset: ruleset.id,
      ...header,
      ...(houseRules && { houseRules }),
      ...(map && { map: writtenMapOf(map) }),
      ...(catalogue && { catalogue }),
      ...(objectives && { objectives }),
      ...(players && { players }),
      combatants: lines(({ written }) => selfContained(setting, written)),
    },
    given: {
      houseRules: setting.ownRules,
      combatants: lines(({ asMember, written }) => asMember ?? written),
    },
    encounter: {
      ruleset: ruleset.id,
      name: header.name,
      seed: header.seed,
      rules,
      ...(catalogue && { catalogue }),
      ...(map && { map }),
      ...(objectives && { objectives }),
      ...(players && { players }),
      entrants,
    },
  };
}
