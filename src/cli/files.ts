import {
  closeSync,
  existsSync,
  fsyncSync,
  openSync,
  readFileSync,
  readSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { InputError } from '../engine/problem.js';
import { EXAMPLE_IDS, exampleText } from '../examples/index.js';
import { MAX_ENCOUNTER_BYTES, type ParsedEncounter, parseEncounter } from '../formats/encounter-text.js';
import { looksLikeSave } from '../formats/save.js';
import { suggest } from '../formats/suggest.js';
import type { Language } from '../text/language.js';

function failure(code: string, file: string, error: unknown): InputError {
  return new InputError([
    { code, file, params: { reason: (error as NodeJS.ErrnoException).code ?? String(error) } },
  ]);
}

/** A file's bytes. It stops one byte past `limit`, so that a huge file is refused quickly; a save has no limit. */
export function readBytes(file: string, limit = MAX_ENCOUNTER_BYTES): Uint8Array {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(file, 'r');
    const head = Buffer.alloc(limit + 1);
    let length = 0;
    for (let read = 1; read > 0 && length < head.length; length += read) {
      read = readSync(descriptor, head, length, head.length - length, null);
    }
    return length > limit && looksLikeSave(head)
      ? Buffer.concat([head, readFileSync(descriptor)])
      : head.subarray(0, length);
  } catch (error) {
    throw failure('file-unreadable', file, error);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** What a command's FILE names: a path, or else an example. */
export function readSource(file: string, language: Language): string | Uint8Array {
  if (existsSync(file)) return readBytes(file);
  const example = exampleText(file, language);
  if (example !== undefined) return example;
  throw new InputError([
    { code: 'file-not-found', file, params: { suggestion: suggest(file, EXAMPLE_IDS) } },
  ]);
}

export const loadEncounterFile = (file: string, language: Language): ParsedEncounter =>
  parseEncounter(readSource(file, language), file);

/** All or nothing: a kill in the middle leaves the previous file whole. */
export function writeWhole(file: string, content: string | Uint8Array): void {
  const draft = `${file}.${process.pid}.tmp`;
  try {
    const descriptor = openSync(draft, 'w');
    try {
      writeFileSync(descriptor, content);
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    renameSync(draft, file);
  } catch (error) {
    if (existsSync(draft)) rmSync(draft);
    throw failure('file-unwritable', file, error);
  }
}
