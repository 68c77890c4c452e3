import { Document, isPair, visit } from 'yaml';
import { isData } from '../../schema/data.js';
import { inFile, type Path, type Problem, problem, refuse, withProblems } from '../../schema/problem.js';
import { type CampaignFile, readCampaign } from '../campaigns/campaign-file.js';
import { mayBeCampaign } from '../campaigns/setting.js';
import { withoutPictures } from '../maps/carried.js';
import { kindOfText } from '../reading/file-kinds.js';
import { plainText, unfenced } from '../reading/plain-text.js';
import { type NearbyFiles, Reader } from '../reading/reader.js';
import { idSpelt } from '../reading/spellings.js';
import { YamlDocument } from '../reading/yaml-document.js';
import { type EncounterFile, type ReadEncounter, readEncounter } from './encounter-file.js';

const MAX_MEGABYTES = 2;
export const MAX_ENCOUNTER_BYTES = MAX_MEGABYTES * 1024 * 1024;

export interface ParsedEncounter extends ReadEncounter {
  /** Adds the file and line to a problem found later, such as a scripted order that the rules forbid. */
  locate(problem: Problem): Problem;
}

export function refuseLargeEncounter(bytes: number): void {
  if (bytes > MAX_ENCOUNTER_BYTES) refuse('file-too-large', { max: MAX_MEGABYTES });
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
  readonly document: YamlDocument;
  readonly files?: NearbyFiles;
}

interface Options {
  readonly files?: NearbyFiles;
  /** Fetches the campaign that an encounter names by its path. Without it, a path is refused. */
  openCampaign?(path: string): { readonly file: string; readonly text: string; readonly files?: NearbyFiles };
  /** The text is a campaign's, and this is the number of the encounter to read from it. */
  readonly scene?: number;
}

function sourceOf(whole: string, file?: string, files?: NearbyFiles): Source {
  return inFile(file, () => {
    const { text } = withoutPictures(whole);
    const kind = kindOfText(text);
    if (kind === 'save' || kind === 'backup') refuse(`is-a-${kind}`);
    refuseLargeEncounter(text.length);
    return { file, files, document: new YamlDocument(asPasted(plainText(text))) };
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
  if (!isData(data) || typeof path !== 'string' || !openCampaign)
    return located([source], here, (reader) => readEncounter(data, reader));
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

/** Reads the text of a campaign file, with its encounters. */
export function parseCampaign(text: string, file?: string, files?: NearbyFiles): CampaignFile {
  const source = sourceOf(text, file, files);
  return located(
    [source],
    (path) => [source, path],
    (reader) => readCampaign(source.document.data, reader),
  ).read;
}

/** A text that cannot be parsed is refused as an encounter's would be. */
export const isCampaignText = (text: string, file?: string): boolean =>
  kindOfText(text) !== 'roster' && mayBeCampaign(sourceOf(text, file).document.data);

/** With each weapon, position and short list on one line. */
export function fileText(file: object): string {
  const document = new Document(file, { aliasDuplicateObjects: false });
  const isLeaf = (value: object) => Object.values(value).every((inner) => typeof inner !== 'object');
  visit(document, {
    Collection(_key, node, path) {
      // Below the document, the root, `combatants` and its list, a combatant itself stays a block.
      if (path.length > 4 && isLeaf(node.toJSON())) node.flow = true;
      // A map's size takes one line, and so does each of its walls, doors and areas.
      const isInMap = path.some((step) => isPair(step) && String(step.key) === 'map');
      if (isInMap && (path.length > 5 || (path.length > 3 && isLeaf(node.toJSON())))) node.flow = true;
    },
  });
  return document.toString({ lineWidth: 0 });
}

export const encounterYaml = (file: EncounterFile): string => fileText(file);

export const campaignYaml = (file: CampaignFile): string => fileText(file);
