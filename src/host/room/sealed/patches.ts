/**
 * A view differs little from the one before, so it travels as what to copy from that one and what to write between.
 * Deflating with the old view as a dictionary would reach back only 32 kB, less than a large map.
 */

/** Text to write, or the place and the length of text to copy. */
type Patch = (string | [from: number, length: number])[];

/** JSON, cut before each record and list. */
const piecesOf = (text: string) => text.split(/(?=[{[])/);
/** A shorter piece is found in too many places to say where copying should go on. */
const SHORTEST_SOUGHT = 12;

export function patchBetween(before: string, after: string): Patch {
  if (!before) return [after];
  const places = new Map<string, number>();
  let place = 0;
  for (const piece of piecesOf(before)) {
    if (piece.length >= SHORTEST_SOUGHT && !places.has(piece)) places.set(piece, place);
    place += piece.length;
  }
  const patch: Patch = [];
  for (const piece of piecesOf(after)) {
    const last = patch.at(-1);
    const from = places.get(piece);
    if (Array.isArray(last) && before.startsWith(piece, last[0] + last[1])) last[1] += piece.length;
    else if (from !== undefined) patch.push([from, piece.length]);
    else if (typeof last === 'string') patch[patch.length - 1] = last + piece;
    else patch.push(piece);
  }
  return patch;
}

export const patched = (before: string, patch: Patch): string =>
  patch.map((step) => (typeof step === 'string' ? step : before.slice(step[0], step[0] + step[1]))).join('');
