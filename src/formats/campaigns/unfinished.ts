/** A stored campaign may be half typed. What is unfinished stops only whatever uses it. */

import { cached, Memo } from '../../collections/memo.js';
import type { Ruleset } from '../../engine/core/ruleset.js';
import { atOnce, type Steps } from '../../engine/core/steps.js';
import { RULESETS } from '../../games/index.js';
import { originalId } from '../../schema/copies.js';
import { type Data, isData, recordsIn } from '../../schema/data.js';
import {
  InputError,
  inPart,
  type Path,
  type Problem,
  problem,
  refuse,
  refuseFaults,
  under,
} from '../../schema/problem.js';
import { unmarked } from '../reading/draft-mark.js';
import { Reader } from '../reading/reader.js';
import { catalogueFields, gearSections, itemsIn, keysInto, type WrittenCatalogue } from './catalogue.js';
import {
  CAMPAIGN_KEYS,
  type CampaignSetting,
  type Member,
  openCampaign,
  readGame,
  readingSetting,
} from './setting.js';
import { asItem } from './wear.js';

export interface DraftCampaign {
  readonly ruleset: string;
  readonly catalogue?: WrittenCatalogue;
  readonly party?: readonly Data[];
}

export interface FinishedPart {
  /** Without the unfinished items and members, and those that use them. */
  readonly file: DraftCampaign;
  readonly setting: CampaignSetting;
  /** Why an encounter's line cannot be played, if it uses any of those. */
  faultOf(line: Data): Problem | undefined;
}

const PARTY = 'party';
const tag = (section: string, id: unknown) => `${section} ${id}`;
const nameOf = ({ name, member, id, from }: Data) => String(name ?? member ?? id ?? from);

/** The member, ready combatant and gear that a sheet or an item names, with all that those carry. */
function usedBy(ruleset: Ruleset, data: Data): string[] {
  const whole: Data = { ...ruleset.templates[String(data.from)], ...data };
  const gear = gearSections(ruleset).flatMap((section) =>
    keysInto(ruleset, section)
      .flatMap((key) => whole[key] ?? [])
      .map(asItem)
      .flatMap((item) => {
        const id = originalId(String(item.id));
        return [tag(section, id), ...usedBy(ruleset, { ...itemsIn(ruleset, section)[id], ...item })];
      }),
  );
  const ofMount = isData(whole.attack) ? usedBy(ruleset, whole.attack) : [];
  return [tag(PARTY, data.member), tag('combatants', data.from), ...gear, ...ofMount];
}

function* reading(file: DraftCampaign) {
  const reader = new Reader();
  const campaign = openCampaign(reader, file, []);
  return {
    setting: yield* readingSetting(reader, readGame(reader, RULESETS, file, [campaign]), campaign),
    reader,
  };
}

function* pruning(draft: DraftCampaign): Steps<FinishedPart> {
  let { setting, reader } = yield* reading(draft);
  let file = draft;
  const { ruleset } = setting;
  /** For each thing that is left out, the name of what is unfinished: itself, or an item that it uses. */
  const causes = new Map<string, { readonly name: string; readonly item?: string }>();
  const causeIn = (data: Data) => usedBy(ruleset, data).flatMap((used) => causes.get(used) ?? [])[0];
  const finished = (section: string, path: Path, items: readonly Data[] = []) =>
    items.filter((data, index) => {
      const isHere = (fault: Problem) => [...path, index].every((step, at) => fault.path?.[at] === step);
      const used = causeIn(data)?.item;
      if (used === undefined && !reader.problems.some(isHere)) return true;
      const name = nameOf(data);
      causes.set(tag(section, data.id), { name, item: used ?? (section === PARTY ? undefined : name) });
      return false;
    });
  // A reader tells only so many problems at a time.
  while (reader.faults > 0) {
    const { catalogue = {}, party } = file;
    const sections = Object.keys(catalogueFields(ruleset)).map((section) => [
      section,
      finished(section, ['catalogue', section], catalogue[section]),
    ]);
    const pruned = {
      ...file,
      catalogue: Object.fromEntries(sections),
      party: finished(PARTY, [PARTY], party),
    };
    // What is left is in the house rules, which everything uses.
    if (sizeOf(pruned) === sizeOf(file)) reader.finish();
    file = pruned;
    ({ setting, reader } = yield* reading(file));
  }
  const faultOf = (line: Data) => {
    const cause = causeIn(line);
    if (!cause) return undefined;
    const name = line.member === undefined ? nameOf(line) : cause.name;
    return cause.item === undefined
      ? problem('unfinished-member', { name })
      : problem('unfinished-item', { name, item: cause.item });
  };
  return { file, setting, faultOf };
}

const sizeOf = ({ catalogue = {}, party = [] }: DraftCampaign) =>
  [...Object.values(catalogue), party].flat().length;

const byText = new Memo<string, FinishedPart>(8);

/** Kept by its text, since a store gives a new copy of the same campaign each time that a phone asks. */
function* finding(file: DraftCampaign): Steps<FinishedPart> {
  const text = JSON.stringify(file);
  return byText.get(text) ?? byText.keep(text, yield* pruning(file));
}

export const finishedPart = cached((file: DraftCampaign) => atOnce(finding(file)));

/** The same in steps. Undefined while the house rules are half typed, since everything uses those. */
export function* findingFinishedPart(file: DraftCampaign): Steps<FinishedPart | undefined> {
  try {
    return yield* finding(file);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Refuses one of the campaign's encounters if it uses something unfinished. */
export function checkUses({ faultOf }: FinishedPart, encounter: object): void {
  const faults = recordsIn(isData(encounter) && encounter.combatants).flatMap((line, index) => {
    const fault = faultOf(line);
    return fault ? under(['combatants', index, line.member === undefined ? 'from' : 'member'], fault) : [];
  });
  refuseFaults(faults);
}

/** The finished part, with any problem placed as an encounter's `campaign`. */
export const partForScenes = (campaign: DraftCampaign): FinishedPart =>
  inPart(['campaign'], () => finishedPart(campaign));

/** One of a stored campaign's encounters with its `campaign`, ready to be read. */
export function inCampaign<T extends object>(campaign: DraftCampaign | undefined, encounter: T): T {
  if (!campaign) return encounter;
  const part = partForScenes(campaign);
  checkUses(part, encounter);
  return { ...encounter, campaign: part.file };
}

const isListOfRecords = (value: unknown) => Array.isArray(value) && value.every(isData);

/** A draft passes, so long as its lists can be gone through and its members told apart. */
export function checkDraft(
  file: unknown,
): asserts file is Omit<DraftCampaign, 'party'> & { party?: readonly Member[] } {
  const { party = [], catalogue = {} }: Data = isData(file) ? file : {};
  if (!isData(catalogue)) refuse('expected-record', {}, ['catalogue']);
  for (const [section, items] of Object.entries(catalogue))
    if (!isListOfRecords(items)) refuse('expected-list', {}, ['catalogue', section]);
  if (!isListOfRecords(party)) refuse('expected-list', {}, ['party']);
  const ids = recordsIn(party).map(({ id }) => id);
  for (const [index, id] of ids.entries()) {
    if (typeof id !== 'string' || id === '') refuse('missing', { key: 'id' }, ['party', index, 'id']);
    if (ids.indexOf(id) < index) refuse('id-twice', { id }, ['party', index, 'id']);
  }
}

/** A campaign that is marked as a draft, as it stands, and apart from it its encounters. */
export function readDraft(reader: Reader, data: Data) {
  // Only for its format: a name that is too long is one more thing to finish.
  openCampaign(new Reader(), data, []);
  const known = reader.keys(CAMPAIGN_KEYS, data, []) ?? {};
  const { encounters, $schema: _schema, ...rest } = unmarked(known);
  const file: unknown = { ...rest, ruleset: readGame(reader, RULESETS, data, [{ known, path: [] }]).id };
  reader.finish();
  checkDraft(file);
  return { file, encounters };
}
