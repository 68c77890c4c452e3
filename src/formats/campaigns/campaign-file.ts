import { isSameValue } from '../../collections/records.js';
import type { Ruleset } from '../../engine/core/ruleset.js';
import { atOnce, type Steps } from '../../engine/core/steps.js';
import { equipped, type GroupCatalogue, itemIn } from '../../engine/sheets/catalogue.js';
import { entrantOf } from '../../engine/sheets/entrants.js';
import { RULESETS } from '../../games/index.js';
import { type Data, isData, recordsIn } from '../../schema/data.js';
import { type Path, type Problem, problem, refuse, tried, unlessRefused } from '../../schema/problem.js';
import { type EncounterFile, readScene } from '../encounters/encounter-file.js';
import { DRAFT, isMarkedDraft, markedDraft } from '../reading/draft-mark.js';
import { MAX_ITEMS, Reader } from '../reading/reader.js';
import { catalogueFields, itemsIn, type WrittenCatalogue } from './catalogue.js';
import { type PlayerRecord, readPlayers } from './players.js';
import { byReference, differences } from './references.js';
import {
  CAMPAIGN_FORMAT,
  type CampaignSetting,
  type Member,
  openCampaign,
  readGame,
  readingSetting,
} from './setting.js';
import { type FinishedPart, findingFinishedPart, partForScenes, readDraft } from './unfinished.js';
import { withinLimits } from './wear.js';

/** How many can be added. A file may have more, since a copy that keeps two versions apart is never refused. */
export const MAX_ENCOUNTERS = 500;

/** An encounter as its campaign keeps it: with no `campaign`, and with its members and gear by their ids. */
type CampaignEncounter = Omit<EncounterFile, 'catalogue'> & { readonly catalogue?: WrittenCatalogue };

/** A campaign in its canonical form: English keys, and only what the group has set. */
export interface CampaignFile {
  readonly format?: number;
  readonly ruleset: string;
  readonly name?: string;
  readonly notes?: string;
  readonly houseRules?: Data;
  readonly catalogue?: WrittenCatalogue;
  readonly party?: readonly Member[];
  readonly players?: readonly PlayerRecord[];
  readonly encounters?: readonly CampaignEncounter[];
}

/** What `catalogue` must say for `below` to become `above`, which is equipped with `whole`. */
function catalogueOver(
  below: Ruleset,
  above: Ruleset,
  whole: GroupCatalogue = {},
): [section: string, items: Data[]][] {
  const [fields, fieldsBelow] = [catalogueFields(above), catalogueFields(below)];
  return Object.entries(whole).map(([section, items = []]) => {
    const earlier = itemsIn(below, section);
    const written = (item: Data & { id: string }) =>
      differences(
        byReference(fields[section] ?? {}, item),
        byReference(fieldsBelow[section] ?? {}, itemIn(earlier, item.id) ?? {}),
      );
    return [section, items.map(written)];
  });
}

const asCatalogue = (sections: readonly [string, Data[]][]) =>
  sections.length > 0 && { catalogue: Object.fromEntries(sections) };

/** Runs something that reads one part of a file, and adds its problems to the whole file's. */
function readPart<T>(reader: Reader, place: (path: Path) => Path, read: () => T): T | undefined {
  const { value, problems = [] } = tried(read);
  for (const fault of problems) reader.report({ ...fault, path: place(fault.path ?? []) });
  return value;
}

/** What an encounter's own `catalogue` changes in its campaign's. */
function sceneCatalogue({ ruleset, catalogue = {} }: CampaignSetting, whole: GroupCatalogue = {}) {
  const untouched = new Set(Object.values(catalogue).flat());
  const touched = Object.entries(whole).map(([section, items = []]) => [
    section,
    items.filter((item) => !untouched.has(item)),
  ]);
  return asCatalogue(
    catalogueOver(ruleset, equipped(ruleset, whole), Object.fromEntries(touched))
      .map(([section, items]): [string, Data[]] => [
        section,
        items.filter((item) => Object.keys(item).length > 1),
      ])
      .filter(([, items]) => items.length > 0),
  );
}

/** A campaign whose encounters are still unread. */
interface Opened {
  readonly file: CampaignFile;
  readonly encounters: unknown;
  /** What its encounters are read with, unless the house rules are half typed. */
  readonly part?: FinishedPart;
}

function readOwnEncounter(reader: Reader, campaign: Opened, value: unknown, path: Path) {
  if (!isData(value)) return reader.fail('expected-record', {}, path);
  if (value[DRAFT] === true)
    return { ...value, ruleset: campaign.file.ruleset, combatants: recordsIn(value.combatants) };
  const own = new Reader();
  own.filesAt = () => reader.filesAt(path);
  const place = (inner: Path) =>
    inner[0] === 'campaign' ? inner.slice(1) : [...path, ...own.asWritten(inner)];
  return readPart(reader, place, (): CampaignEncounter => {
    const part = campaign.part ?? partForScenes(campaign.file);
    const { file, given } = readScene(part, value, own);
    const { houseRules: _rules, catalogue: whole, ...rest } = file;
    const { ruleset, catalogue } = part.setting;
    const { sheetFields } = equipped(ruleset, whole);
    return {
      ...rest,
      ...(given.houseRules && { houseRules: given.houseRules }),
      ...(whole !== catalogue && sceneCatalogue(part.setting, whole)),
      combatants: given.combatants.map((line) => byReference(sheetFields, line)),
    };
  });
}

function checkMembers(reader: Reader, { ruleset, rules, party = [] }: CampaignSetting): void {
  for (const [index, member] of party.entries())
    readPart(
      reader,
      (path) => ['party', index, ...path],
      () => entrantOf(ruleset, withinLimits(ruleset, member, rules), rules),
    );
}

function* readingFinished(reader: Reader, data: unknown): Steps<Opened> {
  const campaign = openCampaign(reader, data, []);
  const game = readGame(reader, RULESETS, data, [campaign]);
  const setting = yield* readingSetting(reader, game, campaign);
  const { ruleset, catalogue, houseRules, party = [] } = setting;
  // A deleted member's record is kept only while Undo may bring it back.
  const players = readPlayers(campaign.known.players, reader).filter(({ member }) =>
    party.some(({ id }) => id === member),
  );
  reader.finish();
  checkMembers(reader, setting);
  reader.finish();
  yield;
  const file = {
    format: CAMPAIGN_FORMAT,
    ruleset: game.id,
    ...campaign.header,
    ...(houseRules && { houseRules }),
    ...asCatalogue(catalogueOver(game, ruleset, catalogue)),
    party: party.map((member) => byReference(ruleset.sheetFields, member)),
    ...(players.length > 0 && { players }),
  };
  return { file, encounters: campaign.known.encounters, part: { file, setting, faultOf: () => undefined } };
}

/**
 * Validates a campaign given as data, its encounters too. Throws an `InputError` with every problem in it.
 * Drafts keep their marks, so the result can be read again.
 */
export function* readingCampaign(data: unknown, reader = new Reader()): Steps<CampaignFile> {
  if (data === null || data === undefined) refuse('file-empty');
  if (typeof data === 'string') refuse('expected-record');
  const draft = isMarkedDraft(data) && readDraft(reader, data);
  const opened = draft
    ? { ...draft, part: yield* findingFinishedPart(draft.file) }
    : yield* readingFinished(reader, data);
  const encounters: CampaignEncounter[] = [];
  for (const [index, value] of reader.list(opened.encounters ?? [], MAX_ITEMS, ['encounters'])?.entries() ??
    []) {
    yield;
    const encounter = readOwnEncounter(reader, opened, value, ['encounters', index]);
    if (encounter) encounters.push(encounter);
  }
  reader.finish();
  return { ...(draft ? markedDraft(opened.file) : opened.file), encounters };
}

export const readCampaign = (data: unknown, reader?: Reader): CampaignFile =>
  atOnce(readingCampaign(data, reader));

/** What the marks in a campaign's file excuse: the faults of the campaign itself, and then each unfinished encounter. */
export function unfinishedIn({ encounters = [], ...file }: CampaignFile): Problem[] {
  const reader = new Reader();
  if (isMarkedDraft(file)) unlessRefused(() => atOnce(readingFinished(reader, file)));
  const scenes = encounters.flatMap((scene, index) =>
    isMarkedDraft(scene) ? problem('unfinished-scene', { number: index + 1 }) : [],
  );
  return [...reader.problems, ...scenes];
}

/** One file with a stored campaign's encounters in it, and a mark on whatever could not be read back without one. */
export function* bundling(file: CampaignFile, scenes: readonly CampaignEncounter[]): Steps<CampaignFile> {
  const part = yield* findingFinishedPart(file);
  const encounters: CampaignEncounter[] = [];
  for (const scene of scenes) {
    yield;
    encounters.push(part && unlessRefused(() => readScene(part, scene)) ? scene : markedDraft(scene));
  }
  const members = new Reader();
  if (part) checkMembers(members, part.setting);
  // The party goes before the catalogue, since it is what tells a large file from an encounter.
  const { catalogue, party = [], ...header } = file;
  const whole = { format: CAMPAIGN_FORMAT, ...header, party, ...(catalogue && { catalogue }), encounters };
  return isSameValue(part?.file, file) && members.faults === 0 ? whole : markedDraft(whole);
}
