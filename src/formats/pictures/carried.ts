/** Finding, reading and writing the pictures that a file carries with it. */
import { type Carried, isPictureHash } from '../../schema/pictures.js';
import { refuse } from '../../schema/problem.js';

const PICTURE_KEYS = ['image', 'portrait'];
const BYTES_A_CALL = 0x8000;
const BLOCK = /^pictures:[ \t]*\r?\n(?=[ \t]+"?[0-9a-f]{64}"?:)/m;

/** The hashes of the pictures that anything in it shows. */
export function picturesIn(value: unknown, found = new Set<string>()): Set<string> {
  if (typeof value !== 'object' || value === null) return found;
  for (const [key, inner] of Object.entries(value)) {
    if (typeof inner !== 'string') picturesIn(inner, found);
    else if (PICTURE_KEYS.includes(key) && isPictureHash(inner)) found.add(inner);
  }
  return found;
}

export function toBase64(bytes: Uint8Array): string {
  let binary = '';
  for (let start = 0; start < bytes.length; start += BYTES_A_CALL)
    binary += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(start, start + BYTES_A_CALL));
  return btoa(binary);
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> | undefined {
  let binary: string;
  try {
    binary = atob(text);
  } catch {
    return undefined;
  }
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/** What a file that shows these pictures needs to carry, if anything. A picture that `read` cannot find is left out. */
export async function carriedFor(
  hashes: Iterable<string>,
  read: (hash: string) => Promise<Uint8Array | undefined>,
): Promise<{ pictures?: Carried }> {
  const pictures: Record<string, string> = {};
  for (const hash of hashes) {
    const bytes = await read(hash);
    if (bytes) pictures[hash] = toBase64(bytes);
  }
  return Object.keys(pictures).length > 0 ? { pictures } : {};
}

/** The end of a YAML file. */
export function picturesYaml(pictures: Carried = {}): string {
  const lines = Object.entries(pictures).map(([hash, text]) => `  "${hash}": ${text}\n`);
  return lines.length > 0 ? `pictures:\n${lines.join('')}` : '';
}

export const carriesPictures = (text: string): boolean => BLOCK.test(text);

/** Takes the pictures out of a YAML file's text, so that neither the parser nor the size limit meets them. */
export function withoutPictures(source: string): { text: string; pictures: Carried } {
  const block = BLOCK.exec(source);
  if (!block) return { text: source, pictures: {} };
  const lines = source.slice(block.index + block[0].length).split('\n');
  const end = lines.findIndex((line) => !/^[ \t]/.test(line));
  const own = end < 0 ? lines : lines.slice(0, end);
  const pictures = own
    .filter((line) => line.trim() !== '')
    .map((line) => {
      const [head = '', hash = ''] =
        /^\s+"?([0-9a-f]{64})"?:/.exec(line) ?? refuse('carried-picture-damaged');
      return [hash, line.slice(head.length).trim()];
    });
  // Blank lines stand in, so that whatever was typed after them keeps its line numbers.
  const after = ['', ...lines.map((line, index) => (index < own.length ? '' : line))];
  return { text: source.slice(0, block.index) + after.join('\n'), pictures: Object.fromEntries(pictures) };
}
