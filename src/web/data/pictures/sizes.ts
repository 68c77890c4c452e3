/** Pictures are decoded and scaled here, in the game master's browser, so that a table needs no image library. */
import { refuse } from '../../../schema/index.js';
import { client } from '../client.js';

export const SCREEN_PIXELS = 6144;
/** The longest side of each. The last is always made, so it tells that the others have been seen to. */
const SIZES = [
  ['phone', 2048],
  ['screen', SCREEN_PIXELS],
  ['token', 256],
] as const;
export const QUALITY = 0.85;

export const decoded = (picture: Blob): Promise<ImageBitmap> =>
  createImageBitmap(picture).catch(() => refuse('picture-kind'));

/** A square from its middle, or from near the top of a tall one, where a face usually is. */
export async function faceOf(picture: Blob): Promise<ImageBitmap> {
  const whole = await decoded(picture);
  const side = Math.min(whole.width, whole.height);
  const square = await createImageBitmap(
    whole,
    (whole.width - side) / 2,
    (whole.height - side) / 6,
    side,
    side,
  );
  whole.close();
  return square;
}

/** A browser that cannot write WebP gives PNG. */
export function scaled(bitmap: ImageBitmap, longestSide: number, type = 'image/webp'): Promise<Blob> {
  const share = Math.min(1, longestSide / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.max(1, Math.round(side * share)));
  const canvas = new OffscreenCanvas(width ?? 1, height ?? 1);
  const context = canvas.getContext('2d') ?? refuse('picture-kind');
  // JPEG would make whatever is transparent black.
  context.fillStyle = type === 'image/jpeg' ? 'gray' : 'transparent';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type, quality: QUALITY });
}

async function make(hash: string): Promise<void> {
  if ((await client.listPictureSizes(hash)).includes('token')) return;
  const original = await client.readPicture(hash, 'original');
  const bitmap = await decoded(original);
  for (const [size, side] of SIZES) {
    if (size === 'token' || Math.max(bitmap.width, bitmap.height) > side)
      await client.addPictureSize(hash, size, await scaled(bitmap, side));
  }
  bitmap.close();
}

let queue: Promise<unknown> = Promise.resolve();

/** One picture is worked on at a time, since a large one takes much memory. */
export function inTurn(work: () => Promise<void>): Promise<void> {
  const made = queue.then(work);
  queue = made.catch(() => {});
  return made;
}

/** Gives a stored picture the smaller sizes that it lacks. */
export const makeSizes = (hash: string): Promise<void> => inTurn(() => make(hash));
