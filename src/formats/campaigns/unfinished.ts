/** A stored campaign may be half typed. What is unfinished stops only whatever uses it. */
import type { Ruleset } from '../../engine/core/ruleset.js';
import { RULESETS } from '../../games/index.js';
import { originalId } from '../../schema/copies.js';
import { type Data, isData, recordsIn } from '../../schema/data.js';
import { InputError, type Path, type Problem, problem, under, withProblems } from '../../schema/problem.js';
import { Reader } from '../reading/reader.js';
import { catalogueFields, type WrittenCatalogue } from './catalogue.js';
import { type CampaignSetting, openCampaign, readGame, readSetting } from './setting.js';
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
  const gear = Object.entries(ruleset.equipment ?? {}).flatMap(([section, { key, items }]) =>
    [whole[key] ?? []]
      .flat()
      .map(asItem)
      .flatMap((item) => {
        const id = originalId(String(item.id));
        return [tag(section, id), ...usedBy(ruleset, { ...items[id], ...item })];
      }),
  );
  return [tag(PARTY, data.member), tag('combatants', data.from), ...gear];
}

function read(file: DraftCampaign) {
  const reader = new Reader();
  const campaign = openCampaign(reader, file, []);
  return { setting: readSetting(reader, readGame(reader, RULESETS, file, [campaign]), campaign), reader };
}

function prune(draft: DraftCampaign): FinishedPart {
  let { setting, reader } = read(draft);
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
    ({ setting, reader } = read(file));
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

/** Only a cache: a campaign is never changed in place. */
const known = new WeakMap<DraftCampaign, FinishedPart>();

export function finishedPart(file: DraftCampaign): FinishedPart {
  const part = known.get(file) ?? prune(file);
  known.set(file, part);
  return part;
}

/** One of a stored campaign's encounters with its `campaign`, ready to be read. Refused if it uses something unfinished. */
export function inCampaign<T extends object>(campaign: DraftCampaign | undefined, encounter: T): T {
  if (!campaign) return encounter;
  const { file, faultOf } = withProblems(
    (problems) => problems.map((fault) => under(['campaign'], fault)),
    () => finishedPart(campaign),
  );
  const faults = recordsIn(isData(encounter) && encounter.combatants).flatMap((line, index) => {
    const fault = faultOf(line);
    return fault ? under(['combatants', index, line.member === undefined ? 'from' : 'member'], fault) : [];
  });
  if (faults.length > 0) throw new InputError(faults);
  return { ...encounter, campaign: file };
}
