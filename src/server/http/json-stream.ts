import { Readable } from 'node:stream';
import { pacer } from '../../host/pacing.js';
import { CarriedPictures } from '../../host/storage/carried-pictures.js';
import { isData } from '../../schema/data.js';

const CHUNK_LENGTH = 64 * 1024;
/** A multiple of 3, so that the pieces' base64 can be joined. */
const PIECE_BYTES = 48 * 1024;

function* picturePieces(pictures: ReadonlyMap<string, Uint8Array>): Generator<string> {
  yield '{';
  for (const [index, [hash, bytes]] of [...pictures].entries()) {
    yield `${index > 0 ? ',' : ''}"${hash}":"`;
    for (let start = 0; start < bytes.length; start += PIECE_BYTES)
      yield Buffer.from(bytes.subarray(start, start + PIECE_BYTES)).toString('base64');
    yield '"';
  }
  yield '}';
}

/** A value's JSON, with a piece for each item of its outermost lists. */
function* piecesOf(value: unknown): Generator<string> {
  if (Array.isArray(value)) {
    yield '[';
    for (const [index, item] of value.entries())
      yield `${index > 0 ? ',' : ''}${JSON.stringify(item) ?? 'null'}`;
    yield ']';
  } else if (value instanceof CarriedPictures) yield* picturePieces(value.bytes);
  else if (isData(value)) {
    yield '{';
    const entries = Object.entries(value).filter(([, inner]) => inner !== undefined);
    for (const [index, [key, inner]] of entries.entries()) {
      yield `${index > 0 ? ',' : ''}${JSON.stringify(key)}:`;
      yield* piecesOf(inner);
    }
    yield '}';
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
