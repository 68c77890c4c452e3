/** Zip archives of any size, a file at a time. */
import { Deflate, Inflate, Zip, type ZipInputFile, ZipPassThrough } from 'fflate';
import { refuse } from '../../schema/problem.js';
import { pacer } from '../pacing.js';
import type { LargeFile } from './large-file.js';

export interface FileToZip {
  readonly name: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly compress: boolean;
}

export interface ZippedFile {
  readonly name: string;
  readonly size: number;
  /** Refuses what does not match its checksum. */
  read(): Promise<Uint8Array>;
}

const [STORED, DEFLATED] = [0, 8];
const PIECE_BYTES = 64 * 1024;
/** Deflate grows about a thousandfold at most, so a false size is found out before much comes of it. */
const DEFLATED_PIECE_BYTES = 16 * 1024;

function* piecesOf<Memory extends ArrayBufferLike>(bytes: Uint8Array<Memory>, length = PIECE_BYTES) {
  for (let start = 0; start === 0 || start < bytes.length; start += length)
    yield { piece: bytes.subarray(start, start + length), isLast: start + length >= bytes.length };
}

/** fflate works CRC-32 out only for a file that it is zipping. */
async function checksumOf(bytes: Uint8Array, rest: () => Promise<void>): Promise<number> {
  const file = new ZipPassThrough('');
  file.ondata = () => {};
  for (const { piece, isLast } of piecesOf(bytes)) {
    file.push(piece, isLast);
    await rest();
  }
  return file.crc >>> 0;
}

export async function* zipped(files: AsyncIterable<FileToZip>): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  const rest = pacer();
  const ready: Uint8Array<ArrayBuffer>[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    if (chunk.length > 0) ready.push(chunk);
  });
  for await (const { name, bytes, compress } of files) {
    // Not a `ZipDeflate`, whose buffers the archive would hold on to until its end.
    const file: ZipInputFile = {
      filename: name,
      size: bytes.length,
      crc: await checksumOf(bytes, rest),
      compression: compress ? DEFLATED : STORED,
    };
    zip.add(file);
    const push = (chunk: Uint8Array<ArrayBuffer>, isLast: boolean) => file.ondata?.(null, chunk, isLast);
    const sink = compress ? new Deflate({ level: 3 }, push) : { push };
    for (const { piece, isLast } of piecesOf(bytes)) {
      sink.push(piece, isLast);
      yield* ready.splice(0);
      await rest();
    }
  }
  zip.end();
  yield* ready;
}

const SIGNATURES = { entry: 0x02014b50, end: 0x06054b50, zip64Locator: 0x07064b50 };
const LENGTHS = { header: 30, entry: 46, end: 22, zip64Locator: 20, zip64End: 56, longestComment: 0xffff };
/** In place of a number that needs 64 bits, and is given elsewhere. */
const IN_ZIP64 = 0xffffffff;

/** A zip's little-endian numbers. One that lies past the end throws a `RangeError`. */
async function recordAt(file: LargeFile, start: number, length: number) {
  const bytes = await file.read(start, start + length);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return {
    bytes,
    u16: (at: number) => view.getUint16(at, true),
    u32: (at: number) => view.getUint32(at, true),
    u64: (at: number) => Number(view.getBigUint64(at, true)),
  };
}

async function directoryOf(file: LargeFile) {
  const length = Math.min(file.size, LENGTHS.zip64Locator + LENGTHS.end + LENGTHS.longestComment);
  const tail = await recordAt(file, file.size - length, length);
  let end = length - LENGTHS.end;
  while (tail.u32(end) !== SIGNATURES.end) end--;
  const locator = end - LENGTHS.zip64Locator;
  if (locator < 0 || tail.u32(locator) !== SIGNATURES.zip64Locator)
    return recordAt(file, tail.u32(end + 16), tail.u32(end + 12));
  const zip64 = await recordAt(file, tail.u64(locator + 8), LENGTHS.zip64End);
  return recordAt(file, zip64.u64(48), zip64.u64(40));
}

async function inflated(packed: Uint8Array, size: number, rest: () => Promise<void>): Promise<Uint8Array> {
  const bytes = new Uint8Array(size);
  let length = 0;
  const inflate = new Inflate((chunk) => {
    bytes.set(chunk, length);
    length += chunk.length;
  });
  for (const { piece, isLast } of piecesOf(packed, DEFLATED_PIECE_BYTES)) {
    inflate.push(piece, isLast);
    await rest();
  }
  return bytes;
}

async function filesIn(file: LargeFile): Promise<ZippedFile[]> {
  const rest = pacer();
  const { bytes: directory, u16, u32, u64 } = await directoryOf(file);
  const files: ZippedFile[] = [];
  for (let at = 0; at < directory.length; at += LENGTHS.entry + u16(at + 28) + u16(at + 30) + u16(at + 32)) {
    if (u32(at) !== SIGNATURES.entry) throw new RangeError('Not an entry');
    const extras = at + LENGTHS.entry + u16(at + 28);
    // Some tools of Windows write backslashes.
    const name = new TextDecoder()
      .decode(directory.subarray(at + LENGTHS.entry, extras))
      .replaceAll('\\', '/');
    let zip64 = extras;
    while (zip64 < extras + u16(at + 30) && u16(zip64) !== 1) zip64 += 4 + u16(zip64 + 2);
    let wide = 0;
    const [size = 0, packedSize = 0, start = 0] = [24, 20, 42].map((field) =>
      u32(at + field) === IN_ZIP64 ? u64(zip64 + 4 + 8 * wide++) : u32(at + field),
    );
    const [method, checksum] = [u16(at + 10), u32(at + 16)];
    const unpack = async () => {
      const header = await recordAt(file, start, LENGTHS.header);
      const from = start + LENGTHS.header + header.u16(26) + header.u16(28);
      const packed = await file.read(from, from + packedSize);
      const bytes = method === STORED ? packed : await inflated(packed, size, rest);
      return (await checksumOf(bytes, rest)) === checksum ? bytes : undefined;
    };
    const read = async () => (await unpack().catch(() => {})) ?? refuse('backup-part-damaged', { name });
    files.push({ name, size: Math.max(size, packedSize), read });
  }
  return files;
}

/**
 * By the directory at the archive's end. fflate's streaming reader checks no checksum, and finds a file's end by looking
 * for four bytes that a gigabyte of pictures is likely to hold.
 */
export const unzipped = (file: LargeFile): Promise<ZippedFile[]> =>
  filesIn(file).catch(() => refuse('backup-incomplete'));
