import { Document, isPair, visit } from 'yaml';
import { inFile, type Problem, problem, refuse, withProblems } from '../engine/problem.js';
import { type EncounterFile, type ReadEncounter, readEncounter } from './encounter-file.js';
import { kindOfText } from './file-kinds.js';
import { plainText, unfenced } from './plain-text.js';
import { type NearbyFiles, Reader } from './reader.js';
import { YamlDocument } from './yaml-document.js';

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

/** Reads the text of an encounter file, YAML or JSON. */
export function parseEncounter(source: string, file?: string, files?: NearbyFiles): ParsedEncounter {
  // Only once it has failed, since a long note at the top of an encounter can look like rows.
  return withProblems(
    (problems) => (kindOfText(source) === 'roster' ? [{ ...problem('is-a-roster'), file }] : problems),
    () => parseYaml(source, file, files),
  );
}

function parseYaml(source: string, file?: string, files?: NearbyFiles): ParsedEncounter {
  return inFile(file, () => {
    const kind = kindOfText(source);
    if (kind === 'save' || kind === 'backup') refuse(`is-a-${kind}`);
    refuseLargeEncounter(source.length);
    const document = new YamlDocument(asPasted(plainText(source)));
    const reader = new Reader();
    reader.files = files;
    const locate = (problem: Problem): Problem => {
      if (!problem.path || problem.line) return { file, ...problem };
      const path = reader.asWritten(problem.path);
      return { file, ...problem, path, ...document.positionOf(path) };
    };
    for (const fault of document.problems) reader.report(fault);
    const byLine = (a: Problem, b: Problem) => (a.line ?? Number.MAX_VALUE) - (b.line ?? Number.MAX_VALUE);
    const read = withProblems(
      (problems) => problems.map(locate).sort(byLine),
      () => readEncounter(document.data, reader),
    );
    return { ...read, locate };
  });
}

/** An encounter as YAML, with each weapon, position and short list on one line. */
export function encounterYaml(file: EncounterFile): string {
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
