import { clearanceOf, type Disc, type Frame, type Pixel } from '../layout.js';

const LETTER_WIDTH = 6;
export const LINE_HEIGHT = 12;
/** A caption is this far from other tokens and captions, so as not to be taken for theirs. */
const CLEARANCE = 6;
/** Below, beside and above. At a corner, a caption would be taken for a neighbour's. */
// biome-ignore format: one line is easier to read
const SIDES = [[0, 1], [1, 0], [-1, 0], [0, -1]] as const;

export interface Box extends Pixel {
  readonly halfWidth: number;
  readonly halfHeight: number;
}

/** Its middle, from its token's centre. */
export interface Caption extends Pixel {
  readonly lines: readonly string[];
}

const overlap = (a: Box, b: Box) =>
  Math.abs(a.x - b.x) < a.halfWidth + b.halfWidth && Math.abs(a.y - b.y) < a.halfHeight + b.halfHeight;

const gapBetween = (box: Box, { x, y }: Pixel) =>
  Math.hypot(
    Math.max(0, Math.abs(box.x - x) - box.halfWidth),
    Math.max(0, Math.abs(box.y - y) - box.halfHeight),
  );

/**
 * For each token, its lines wherever they cover no token, no other caption and nothing `reserved`. Where there is
 * no room they are dropped, from the first. The first tokens have the first pick.
 */
export function placeCaptions(
  tokens: readonly (Disc & { readonly lines: readonly string[] })[],
  frame: Frame,
  reserved: readonly Box[] = [],
): (Caption | undefined)[] {
  const taken = [...reserved];
  const place = (token: Disc, lines: readonly string[]): Caption | undefined => {
    if (lines.length === 0) return undefined;
    const halfWidth = (Math.max(...lines.map(({ length }) => length)) * LETTER_WIDTH) / 2 + 2;
    const halfHeight = (lines.length * LINE_HEIGHT) / 2;
    for (const [across, down] of SIDES) {
      const out = clearanceOf(token.radius) + 3;
      const side = { x: across * (out + halfWidth), y: down * (out + halfHeight) };
      const box = { x: token.x + side.x, y: token.y + side.y, halfWidth, halfHeight };
      const isCut =
        Math.min(box.x, frame.width - box.x) < halfWidth ||
        Math.min(box.y, frame.height - box.y) < halfHeight;
      const isNear = (other: Disc) =>
        other !== token && gapBetween(box, other) < clearanceOf(other.radius) + CLEARANCE;
      if (isCut || tokens.some(isNear) || taken.some((other) => overlap(box, other))) continue;
      taken.push({ ...box, halfWidth: halfWidth + CLEARANCE, halfHeight: halfHeight + CLEARANCE });
      return { ...side, lines };
    }
    return place(token, lines.slice(1));
  };
  return tokens.map((token) => place(token, token.lines));
}
