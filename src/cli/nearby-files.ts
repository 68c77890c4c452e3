import { createHash } from 'node:crypto';
import { dirname, resolve } from 'node:path';
import { MOST_MAP_BYTES, type Picture, readPicture } from '../formats/maps/picture.js';
import { readUniversalVtt } from '../formats/maps/universal-vtt.js';
import type { NearbyFiles } from '../formats/reader.js';

/** Opens the maps and pictures that an encounter names, relative to its file, and keeps each picture by its hash. */
export class FilesBeside implements NearbyFiles {
  readonly pictures = new Map<string, Picture>();

  constructor(
    private readonly file: string,
    private readonly readBytes: (file: string, limit: number) => Uint8Array,
  ) {}

  picture(path: string): string {
    return this.keep(readPicture(this.bytesOf(path)));
  }

  map(path: string, metresPerSquare?: number) {
    const { map, picture } = readUniversalVtt(this.bytesOf(path), metresPerSquare);
    return picture ? { ...map, image: this.keep(picture) } : map;
  }

  private bytesOf(path: string): Uint8Array {
    return this.readBytes(resolve(dirname(this.file), path), MOST_MAP_BYTES);
  }

  private keep(picture: Picture): string {
    const hash = createHash('sha256').update(picture.bytes).digest('hex');
    this.pictures.set(hash, picture);
    return hash;
  }
}
