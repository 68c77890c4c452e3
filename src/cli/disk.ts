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
import { type CodeTaking, InputError, problem } from '../schema/problem.js';

function failure(code: CodeTaking<'reason'>, file: string, error: unknown): InputError {
  const reason = String(error instanceof Error && 'code' in error ? error.code : error);
  return new InputError([{ ...problem(code, { reason }), file }]);
}

/** A file's bytes. It stops one byte past `limit`, so that a huge file is refused quickly, unless `goesOn` says so. */
export function readBytes(file: string, limit: number, goesOn?: (head: Uint8Array) => boolean): Uint8Array {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(file, 'r');
    const head = Buffer.alloc(limit + 1);
    let length = 0;
    for (let read = 1; read > 0 && length < head.length; length += read) {
      read = readSync(descriptor, head, length, head.length - length, null);
    }
    return length > limit && goesOn?.(head)
      ? Buffer.concat([head, readFileSync(descriptor)])
      : head.subarray(0, length);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw failure('file-unreadable', file, error);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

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
