import { createHash } from 'node:crypto';
import { dirname, isAbsolute, join } from 'node:path';
import { readUniversalVtt } from '../formats/maps/universal-vtt.js';
import { MOST_MAP_BYTES, type Picture, readPicture } from '../formats/pictures/picture.js';
import type { NearbyFiles } from '../formats/reading/reader.js';
import type { Problem } from '../schema/problem.js';
import { readBytes } from './disk.js';

/** Where a path written in `file` leads. A file written on Windows is shared with other systems. */
export function pathFrom(file: string, written: string): string {
  const path = written.replaceAll('\\', '/');
  return isAbsolute(path) ? path : join(dirname(file), path);
}

/** Opens the maps and pictures that a file names. Each picture goes in `pictures` by its hash, and what a map lacks in `warnings`. */
export function filesBeside(
  file: string,
  pictures = new Map<string, Picture>(),
  warnings: Problem[] = [],
): NearbyFiles {
  const bytesOf = (written: string) => readBytes(pathFrom(file, written), MOST_MAP_BYTES);
  const keep = (picture: Picture) => {
    const hash = createHash('sha256').update(picture.bytes).digest('hex');
    pictures.set(hash, picture);
    return hash;
  };
  return {
    picture: (path) => keep(readPicture(bytesOf(path))),
    map(path, metresPerSquare) {
      const { map, picture, ...read } = readUniversalVtt(bytesOf(path), metresPerSquare);
      warnings.push(...read.warnings);
      return picture ? { ...map, image: keep(picture) } : map;
    },
  };
}
