/** A portrait small enough to travel in one message, as base64. */
import { fromBase64, MOST_PHOTO_LETTERS, toBase64 } from '../../formats/index.js';
import { refuse } from '../../schema/index.js';
import { faceOf, scaled } from '../data/pictures/sizes.js';

export async function photoOf(picture: Blob): Promise<string> {
  const face = await faceOf(picture);
  for (const side of [320, 200, 120]) {
    const small = await scaled(face, side, 'image/jpeg');
    const photo = toBase64(new Uint8Array(await small.arrayBuffer()));
    if (photo.length <= MOST_PHOTO_LETTERS) return photo;
  }
  return refuse('picture-kind');
}

export const pictureOf = (photo: string): Blob => new Blob([fromBase64(photo) ?? '']);
