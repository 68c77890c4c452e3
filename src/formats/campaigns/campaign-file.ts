import type { Ruleset } from '../../engine/core/ruleset.js';
import { equipped, type GroupCatalogue } from '../../engine/sheets/catalogue.js';
import { entrantOf } from '../../engine/sheets/entrants.js';
import { RULESETS } from '../../games/index.js';
import { type Data, isData } from '../../schema/data.js';
import { InputError, type Path, refuse } from '../../schema/problem.js';
import { type EncounterFile, readEncounter } from '../encounters/encounter-file.js';
import { Reader } from '../reading/reader.js';
import { catalogueFields, itemsIn, type WrittenCatalogue } from './catalogue.js';
import { byReference, differences } from './references.js';
import { CAMPAIGN_FORMAT, type Member, openCampaign, readGame, readSetting } from './setting.js';
import { withinLimits } from './wear.js';

export const MAX_ENCOUNTERS = 500;

/** Marks an encounter that was unfinished when its campaign was downloaded, so that it does not keep the rest from opening. */
const DRAFT = '$draft';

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
  readonly encounters?: readonly CampaignEncounter[];
}

/** What `catalogue` must say for `below` to become `whole`. */
function catalogueOver(below: Ruleset, whole: GroupCatalogue = {}): { catalogue?: WrittenCatalogue } {
  const fields = catalogueFields(equipped(below, whole));
  const fieldsBelow = catalogueFields(below);
  const sections = Object.entries(whole).map(([section, items = []]): [string, Data[]] => [
    section,
    items.map((item) =>
      differences(
        byReference(fields[section] ?? {}, item),
        byReference(fieldsBelow[section] ?? {}, itemsIn(below, section)[item.id] ?? {}),
      ),
    ),
  ]);
  return sections.length > 0 ? { catalogue: Object.fromEntries(sections) } : {};
}

/** Runs something that reads one part of a file, and adds its problems to the whole file's. */
function reading<T>(reader: Reader, place: (path: Path) => Path, read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    for (const fault of error.problems) reader.report({ ...fault, path: place(fault.path ?? []) });
    return undefined;
  }
}

function readOwnEncounter(
  reader: Reader,
  campaign: CampaignFile,
  ruleset: Ruleset,
  value: unknown,
  path: Path,
) {
  if (!isData(value)) return reader.fail('expected-record', {}, path);
  const { [DRAFT]: isDraft, ...draft } = value;
  if (isDraft && Array.isArray(draft.combatants))
    return { ...draft, ruleset: campaign.ruleset, combatants: draft.combatants.filter(isData) };
  const own = new Reader();
  own.filesAt = () => reader.filesAt(path);
  const place = (inner: Path) =>
    inner[0] === 'campaign' ? inner.slice(1) : [...path, ...own.asWritten(inner)];
  return reading(reader, place, (): CampaignEncounter => {
    const { file, given } = readEncounter({ ...draft, campaign }, own);
    const { houseRules: _rules, catalogue: whole, ...rest } = file;
    const { sheetFields } = equipped(ruleset, whole);
    const sections = Object.entries(catalogueOver(ruleset, whole).catalogue ?? {})
      .map(([section, items = []]): [string, Data[]] => [
        section,
        items.filter((item) => Object.keys(item).length > 1),
      ])
      .filter(([, items]) => items.length > 0);
    return {
      ...rest,
      ...(given.houseRules && { houseRules: given.houseRules }),
      ...(sections.length > 0 && { catalogue: Object.fromEntries(sections) }),
      combatants: given.combatants.map((line) => byReference(sheetFields, line)),
    };
  });
}

/** Validates a campaign given as data, its encounters too. Throws an `InputError` with every problem in it. */
export function readCampaign(data: unknown, reader = new Reader()): CampaignFile {
  if (data === null || data === undefined) refuse('file-empty');
  if (typeof data === 'string') refuse('expected-record');
  const campaign = openCampaign(reader, data, []);
  const game = readGame(reader, RULESETS, data, [campaign]);
  const setting = readSetting(reader, game, campaign);
  const { ruleset, houseRules, party = [] } = setting;
  reader.finish();
  for (const [index, member] of party.entries())
    reading(
      reader,
      (path) => ['party', index, ...path],
      () => entrantOf(ruleset, withinLimits(ruleset, member, setting.rules), setting.rules),
    );
  reader.finish();
  const file = {
    format: CAMPAIGN_FORMAT,
    ruleset: game.id,
    ...campaign.header,
    ...(houseRules && { houseRules }),
    ...catalogueOver(game, setting.catalogue),
    party: party.map((member) => byReference(ruleset.sheetFields, member)),
  };
  const encounters = reader.items(
    campaign.known.encounters ?? [],
    MAX_ENCOUNTERS,
    ['encounters'],
    (value, path) => readOwnEncounter(reader, file, ruleset, value, path),
  );
  reader.finish();
  return { ...file, encounters };
}

/** One file with a campaign's encounters in it. */
export function bundled(file: CampaignFile, encounters: readonly CampaignEncounter[]): CampaignFile {
  const isFinished = (encounter: CampaignEncounter) =>
    reading(
      new Reader(),
      (path) => path,
      () => readEncounter({ ...encounter, campaign: file }),
    );
  return {
    format: CAMPAIGN_FORMAT,
    ...file,
    encounters: encounters.map((encounter) =>
      isFinished(encounter) ? encounter : { [DRAFT]: true, ...encounter },
    ),
  };
}
