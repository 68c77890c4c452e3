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

/** A file beside the real one, which replaces it only once it is whole: a kill in the middle leaves the previous file. */
function draftOf(file: string) {
  const path = `${file}.${process.pid}.tmp`;
  let descriptor: number | undefined;
  const close = () => {
    if (descriptor !== undefined) closeSync(descriptor);
    descriptor = undefined;
  };
  return {
    add(content: string | Uint8Array) {
      descriptor ??= openSync(path, 'w');
      writeFileSync(descriptor, content);
    },
    finish() {
      if (descriptor !== undefined) fsyncSync(descriptor);
      close();
      renameSync(path, file);
    },
    abandon(error: unknown): never {
      close();
      if (existsSync(path)) rmSync(path);
      throw error instanceof InputError ? error : failure('file-unwritable', file, error);
    },
  };
}

/** All or nothing. */
export function writeWhole(file: string, content: string | Uint8Array): void {
  const draft = draftOf(file);
  try {
    draft.add(content);
    draft.finish();
  } catch (error) {
    draft.abandon(error);
  }
}

/** Likewise, for what need not fit in memory. */
export async function writeWholeStream(file: string, chunks: AsyncIterable<Uint8Array>): Promise<void> {
  const draft = draftOf(file);
  try {
    for await (const chunk of chunks) draft.add(chunk);
    draft.finish();
  } catch (error) {
    draft.abandon(error);
  }
}
