import { Readable } from 'node:stream';
import { pacer } from '../../host/pacing.js';
import { isData } from '../../schema/data.js';

const CHUNK_LENGTH = 64 * 1024;

/** A value's JSON, with a piece for each item of its outermost lists. */
function* piecesOf(value: unknown): Generator<string> {
  if (Array.isArray(value)) {
    yield '[';
    for (const [index, item] of value.entries())
      yield `${index > 0 ? ',' : ''}${JSON.stringify(item) ?? 'null'}`;
    yield ']';
  } else if (isData(value)) {
    yield '{';
    const entries = Object.entries(value).filter(([, inner]) => inner !== undefined);
    for (const [index, [key, inner]] of entries.entries()) {
      yield `${index > 0 ? ',' : ''}${JSON.stringify(key)}:`;
      yield* piecesOf(inner);
    }
    yield '}';
  } else if (typeof value === 'string') {
    // A picture's base64 can be 100 MB. The halves of a character that is cut in two are escaped, and join up again.
    yield '"';
    for (let start = 0; start < value.length; start += CHUNK_LENGTH)
      yield JSON.stringify(value.slice(start, start + CHUNK_LENGTH)).slice(1, -1);
    yield '"';
  } else yield JSON.stringify(value);
}

async function* chunksOf(value: unknown): AsyncGenerator<Buffer> {
  const rest = pacer();
  let chunk = '';
  for (const piece of piecesOf(value)) {
    chunk += piece;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield Buffer.from(chunk);
    chunk = '';
    await rest();
  }
  yield Buffer.from(chunk);
}

/** Written a little at a time, so that a long log holds no table up. The value must not change. */
export const jsonStream = (value: unknown) => Readable.toWeb(Readable.from(chunksOf(value)));
