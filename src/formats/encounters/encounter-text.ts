import { RULESETS } from '../../games/index.js';
import { isData, recordsIn } from '../../schema/data.js';
import { inFile, type Path, type Problem, problem, refuse, withProblems } from '../../schema/problem.js';
import { type CampaignFile, readCampaign } from '../campaigns/campaign-file.js';
import { mayBeCampaign, readGame } from '../campaigns/setting.js';
import { type Hero, readCharacterFile } from '../characters/character-file.js';
import { carriesPictures, withoutPictures } from '../pictures/carried.js';
import { isMarkedDraft, unmarked } from '../reading/draft-mark.js';
import { kindOfText, refuseOtherKinds } from '../reading/file-kinds.js';
import { plainText, unfenced } from '../reading/plain-text.js';
import { type NearbyFiles, Reader } from '../reading/reader.js';
import { idSpelt } from '../reading/spellings.js';
import { YamlDocument } from '../reading/yaml-document.js';
import { type EncounterFile, type ReadEncounter, readEncounter } from './encounter-file.js';

const MAX_MEGABYTES = 2;
const MEGABYTE = 1024 * 1024;
export const MAX_ENCOUNTER_BYTES = MAX_MEGABYTES * MEGABYTE;
/** For a campaign. One in JSON has no limit. */
const MAX_YAML_MEGABYTES = 20;
const CAMPAIGN_KEY = /^(party|encounters|grupo|encuentros):|"(party|encounters|grupo|encuentros)"\s*:/m;

export interface ParsedEncounter extends ReadEncounter {
  /** Adds the file and line to a problem found later, such as a scripted order that the rules forbid. */
  locate(problem: Problem): Problem;
}

export function refuseLargeEncounter(bytes: number): void {
  if (bytes > MAX_ENCOUNTER_BYTES) refuse('file-too-large', { max: MAX_MEGABYTES });
}

/** Whether a file that begins like this may be over that limit. A backup is named before its size is. */
export function mayBeLarge(head: string): boolean {
  const kind = kindOfText(head);
  return kind === 'save' || kind === 'backup' || carriesPictures(head) || CAMPAIGN_KEY.test(head);
}

/**
 * Undoes what a forum or a chat does to pasted text, keeping every line and column in place: the fence of a code
 * block, spaces that do not break, and the comments that editors allow in JSON.
 */
function asPasted(text: string): string {
  const spaced = unfenced(text).replace(/[\u00a0\u202f]/g, ' ');
  const isJson = /^(?:\s|\/\/[^\n]*\n)*\{/.test(spaced.slice(0, 10_000));
  return isJson ? spaced.replace(/^([ \t]*)\/\//gm, '$1# ') : spaced;
}

/** A file's data, and where in it each path leads. */
interface Source {
  readonly file?: string;
  readonly document: Pick<YamlDocument, 'data' | 'problems' | 'positionOf'>;
  readonly files?: NearbyFiles;
}

interface Options {
  readonly files?: NearbyFiles;
  /** Fetches the campaign that an encounter names by its path. Without it, a path is refused. */
  openCampaign?(path: string): { readonly file: string; readonly text: string; readonly files?: NearbyFiles };
  /** The text is a campaign's, and this is the number of the encounter to read from it. */
  readonly scene?: number;
}

/** A large campaign as Asalto writes it, whose problems are placed by their path alone. Undefined if it is not JSON. */
function largeJson(text: string): Source['document'] | undefined {
  try {
    return { data: JSON.parse(text), problems: [], positionOf: () => ({}) };
  } catch {
    return undefined;
  }
}

function documentOf(text: string): Source['document'] {
  if (!CAMPAIGN_KEY.test(text)) refuseLargeEncounter(text.length);
  const json = text.length > MAX_ENCOUNTER_BYTES && largeJson(text);
  if (json) return json;
  if (text.length > MAX_YAML_MEGABYTES * MEGABYTE) refuse('file-too-large', { max: MAX_YAML_MEGABYTES });
  return new YamlDocument(asPasted(plainText(text)));
}

function sourceOf(whole: string, file?: string, files?: NearbyFiles): Source {
  return inFile(file, () => {
    const { text } = withoutPictures(whole);
    refuseOtherKinds(kindOfText(text));
    return { file, files, document: documentOf(text) };
  });
}

/** `place` finds the source that a path, as it was written, lies in. */
function located<T>(
  sources: readonly Source[],
  place: (path: Path) => [Source, Path],
  read: (reader: Reader) => T,
) {
  const reader = new Reader();
  reader.filesAt = (path) => place(reader.asWritten(path))[0].files;
  const locate = (problem: Problem): Problem => {
    if (!problem.path || problem.line) return { file: sources[0]?.file, ...problem };
    const [{ file, document }, path] = place(reader.asWritten(problem.path));
    return { file, ...problem, path, ...document.positionOf(path) };
  };
  for (const { file, document } of sources)
    for (const fault of document.problems) reader.report({ file, ...fault });
  const byLine = (a: Problem, b: Problem) => (a.line ?? Number.MAX_VALUE) - (b.line ?? Number.MAX_VALUE);
  return {
    locate,
    read: withProblems(
      (problems) => problems.map(locate).sort(byLine),
      () => read(reader),
    ),
  };
}

const inOneSource = <T>(source: Source, read: (data: unknown, reader: Reader) => T) =>
  located(
    [source],
    (path) => [source, path],
    (reader) => read(source.document.data, reader),
  );

const keyIn = (data: unknown, key: string) =>
  isData(data) ? Object.keys(data).find((written) => idSpelt(undefined, written, 'keys', [key])) : undefined;

function parseScene(source: Source, scene: number) {
  const { data } = source.document;
  const key = keyIn(data, 'encounters') ?? '';
  const scenes = isData(data) && Array.isArray(data[key]) ? data[key] : [];
  const chosen: unknown = scenes[scene - 1];
  if (!isData(chosen)) return inFile(source.file, () => refuse('no-such-scene', { count: scenes.length }));
  return located(
    [source],
    (path) => [source, path[0] === 'campaign' ? path.slice(1) : [key, scene - 1, ...path]],
    (reader) => readEncounter({ ...chosen, campaign: data }, reader),
  );
}

function parseWithCampaign(source: Source, { openCampaign }: Options) {
  const { data } = source.document;
  const key = keyIn(data, 'campaign') ?? '';
  const path = isData(data) ? data[key] : undefined;
  const here = (at: Path): [Source, Path] => [source, at];
  if (!isData(data) || typeof path !== 'string' || !openCampaign) return inOneSource(source, readEncounter);
  const { read: campaign } = located(
    [source],
    () => here([key]),
    () => {
      const { file, text, files } = openCampaign(path);
      return sourceOf(text, file, files);
    },
  );
  return located(
    [source, campaign],
    (at) => (at[0] === key ? [campaign, at.slice(1)] : here(at)),
    (reader) =>
      readEncounter({ ...data, [key]: isData(campaign.document.data) ? campaign.document.data : [] }, reader),
  );
}

/** Reads the text of an encounter file, YAML or JSON. */
export function parseEncounter(text: string, file?: string, options: Options = {}): ParsedEncounter {
  // Only once it has failed, since a long note at the top of an encounter can look like rows.
  return withProblems(
    (problems) => (kindOfText(text) === 'roster' ? [{ ...problem('is-a-roster'), file }] : problems),
    () => {
      const source = sourceOf(text, file, options.files);
      const { read, locate } =
        options.scene === undefined ? parseWithCampaign(source, options) : parseScene(source, options.scene);
      return { file: read.file, encounter: read.encounter, locate };
    },
  );
}

const campaignIn = (source: Source): CampaignFile => inOneSource(source, readCampaign).read;

/** Reads the text of a campaign file, with its encounters. */
export const parseCampaign = (text: string, file?: string, files?: NearbyFiles): CampaignFile =>
  campaignIn(sourceOf(text, file, files));

/** Reads the text of a character's file, for a table of that game. */
export function parseCharacter(text: string, file: string, game: string): Hero {
  const source = { file, document: inFile(file, () => documentOf(text)) };
  return inOneSource(source, (data, reader) => readCharacterFile(reader, data, game)).read;
}

/** Either kind of file, to be kept and edited: so an encounter that is marked as a draft is taken as it stands. */
export function parseToEdit(
  text: string,
  file?: string,
): { campaign: CampaignFile } | { encounter: EncounterFile } {
  if (kindOfText(text) === 'roster') return { encounter: parseEncounter(text, file).file };
  const source = sourceOf(text, file);
  const { data } = source.document;
  if (mayBeCampaign(data)) return { campaign: campaignIn(source) };
  if (!isMarkedDraft(data)) return { encounter: parseWithCampaign(source, {}).read.file };
  const { id } = inFile(file, () => readGame(new Reader(), RULESETS, data, [{ known: data, path: [] }]));
  return { encounter: { ...unmarked(data), ruleset: id, combatants: recordsIn(data.combatants) } };
}

/** A text that cannot be parsed is refused as an encounter's would be. */
export const isCampaignText = (text: string, file?: string): boolean =>
  kindOfText(text) !== 'roster' && mayBeCampaign(sourceOf(text, file).document.data);
