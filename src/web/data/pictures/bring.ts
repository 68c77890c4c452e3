/** Reads the files that bring a map or a portrait. Nothing is stored until all of a file has been read. */

import { MOST_MAP_BYTES, MOST_MAP_MEGABYTES, readPicture, readUniversalVtt } from '../../../formats/index.js';
import { rewriting } from '../../../host/index.js';
import { inFile, type Problem, refuse } from '../../../schema/index.js';
import { type BattleMap, emptyMap } from '../../../space/index.js';
import { pointAt } from '../../map/editing/pieces.js';
import { client } from '../client.js';
import { decoded, faceOf, scaled } from './sizes.js';

const FIRST_SIDE = 40;
const PORTRAIT_PIXELS = 512;
const VTT_NAME = /\.(dd2vtt|df2vtt|uvtt|json)$/i;

export interface Brought {
  readonly map: BattleMap;
  /** A bare picture says nothing of its scale. */
  readonly needsScale: boolean;
  readonly warnings?: readonly Problem[];
}

async function bytesOf(file: File): Promise<Uint8Array<ArrayBuffer>> {
  if (file.size > MOST_MAP_BYTES)
    refuse(VTT_NAME.test(file.name) ? 'map-too-large' : 'picture-too-large', { max: MOST_MAP_MEGABYTES });
  return new Uint8Array(await file.arrayBuffer());
}

/** It is decoded first, since a sound header may hide a damaged picture. */
async function keep(bytes: Uint8Array) {
  const picture = new Blob([new Uint8Array(bytes)], { type: readPicture(bytes).mediaType });
  const bitmap = await decoded(picture);
  const shape = bitmap.height / bitmap.width;
  bitmap.close();
  return { shape, image: await client.addPicture(picture) };
}

function isPicture(bytes: Uint8Array): boolean {
  try {
    return Boolean(readPicture(bytes));
  } catch {
    return false;
  }
}

async function mapIn(file: File, current: BattleMap | undefined): Promise<Brought> {
  const bytes = await bytesOf(file);
  const isJson = new TextDecoder().decode(bytes.subarray(0, 100)).trim().startsWith('{');
  const { fog, wallHeight, setting } = current ?? {};
  if (isJson || (VTT_NAME.test(file.name) && !isPicture(bytes))) {
    const { map, picture, warnings } = readUniversalVtt(bytes);
    const image = picture && (await keep(picture.bytes)).image;
    return {
      map: {
        ...map,
        ...(image && { image }),
        ...(fog && { fog }),
        ...(wallHeight && { wallHeight }),
        ...(setting && { setting }),
      },
      needsScale: false,
      warnings,
    };
  }
  const { shape, image } = await keep(bytes);
  const width = current?.size[0] ?? FIRST_SIDE * Math.min(1, 1 / shape);
  const size = pointAt(Math.max(1, width), Math.max(1, width * shape));
  return { map: { ...(current ?? emptyMap(size)), size, image }, needsScale: true };
}

/** A Universal VTT file takes the place of the `current` map; a picture goes under what is drawn on it. */
export const bringMap = (file: File, current?: BattleMap): Promise<Brought> =>
  mapIn(file, current).catch(rewriting((fault) => ({ file: file.name, ...fault })));

/** Resolves to its hash. */
export async function bringPortrait(file: File): Promise<string> {
  const bytes = await bytesOf(file);
  inFile(file.name, () => readPicture(bytes));
  return client.addPicture(await scaled(await faceOf(file), PORTRAIT_PIXELS));
}
