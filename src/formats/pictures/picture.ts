import { imageDimensionsFromData } from 'image-dimensions';
import { refuse } from '../../schema/problem.js';

export const MOST_MAP_MEGABYTES = 100;
export const MOST_MAP_BYTES = MOST_MAP_MEGABYTES * 1024 * 1024;
const MOST_PIXELS_A_SIDE = 16_384;

const HEADER_BYTES = 1024 * 1024;

const MEDIA_TYPES = ['image/png', 'image/jpeg', 'image/webp'] as const;

export interface Picture {
  readonly bytes: Uint8Array;
  readonly mediaType: (typeof MEDIA_TYPES)[number];
  /** As stored: a photograph's own note that it is turned is not applied. */
  readonly width: number;
  readonly height: number;
}

/** Judges a picture by its header, whatever its name says. Its pixels are not decoded. */
export function readPicture(bytes: Uint8Array): Picture {
  if (bytes.length > MOST_MAP_BYTES) refuse('picture-too-large', { max: MOST_MAP_MEGABYTES });
  // The library copies all that it is given. Only a JPEG with a great deal of metadata needs more than the start.
  const header = imageDimensionsFromData(bytes.subarray(0, HEADER_BYTES)) ?? imageDimensionsFromData(bytes);
  const { type, width = 0, height = 0 } = header ?? {};
  const mediaType = MEDIA_TYPES.find((known) => known === `image/${type}`);
  if (!mediaType || width === 0 || height === 0) refuse('picture-kind');
  if (Math.max(width, height) > MOST_PIXELS_A_SIDE)
    refuse('picture-too-wide', { width, height, max: MOST_PIXELS_A_SIDE });
  return { bytes, mediaType, width, height };
}
