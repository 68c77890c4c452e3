import { type Unzipped, unzipSync, zipSync } from 'fflate';
import { fromBase64, picturesIn } from '../../formats/pictures/carried.js';
import { readPicture } from '../../formats/pictures/picture.js';
import { isData } from '../../schema/data.js';
import type { Carried } from '../../schema/pictures.js';
import { inPart, refuse } from '../../schema/problem.js';
import { readTiles, type TileGrid } from '../../space/fog/tiles.js';
import { mapPaced, Queue } from '../pacing.js';
import { CarriedPictures } from './carried-pictures.js';
import type { PictureHolds } from './picture-holds.js';
import {
  MOST_TILES_AT_ONCE,
  PICTURE_SIZES,
  type PictureSize,
  type ServedPicture,
  type Tiles,
  tilesOf,
} from './picture-sizes.js';
import type { PictureStore } from './store.js';

async function hashOf(bytes: Uint8Array): Promise<string> {
  // A page that a static host serves over plain HTTP is given none.
  if (!crypto.subtle) refuse('pictures-need-https');
  const digest = await crypto.subtle.digest('SHA-256', new Uint8Array(bytes));
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

const sizeNamed = (name: string): PictureSize =>
  PICTURE_SIZES.find((size) => size === name) ?? refuse('not-found');

const isTiles = (name: string): name is Tiles => name.startsWith('tiles:');
const ZIP = 'application/zip';
/** Every zip bears the same date, so that the same tiles are always the same bytes. */
const PACKING = { level: 0, mtime: '2000-01-02' } as const;

function tilesIn(zip: Uint8Array, wanted: readonly number[]): Unzipped {
  const names = new Set(wanted.map(String));
  try {
    return unzipSync(zip, { filter: ({ name }) => names.has(name) });
  } catch {
    return refuse('picture-kind');
  }
}

/** Refuses what is no picture, or not the one that this hash names. */
export async function checkPicture(hash: string, bytes: Uint8Array): Promise<void> {
  if ((await hashOf(bytes)) !== hash) refuse('carried-picture-damaged', {}, ['pictures']);
  inPart(['pictures'], () => readPicture(bytes));
}

/** The pictures that a file carries, by hash, once each is checked. */
export async function checkCarried(carried: unknown = {}): Promise<Map<string, Uint8Array>> {
  if (!isData(carried)) refuse('expected-record', {}, ['pictures']);
  const pictures = new Map<string, Uint8Array>();
  for (const [hash, text] of Object.entries(carried)) {
    const bytes = typeof text === 'string' ? fromBase64(text) : undefined;
    if (!bytes) refuse('carried-picture-damaged', {}, ['pictures']);
    await checkPicture(hash, bytes);
    pictures.set(hash, bytes);
  }
  return pictures;
}

/** The picture of a map under fog, and the list of its tiles that some players may have. */
export interface FoggedPicture {
  readonly hash: string;
  readonly grid: TileGrid;
  readonly seen: string;
}

/** Every picture, kept once under the SHA-256 of its bytes, which is all that encounters and events hold. */
export class Pictures {
  /** The originals that someone is still using, so that six phones share one reading of a large one. */
  private readonly inUse = new Map<string, WeakRef<Uint8Array<ArrayBuffer>>>();
  private readonly reading = new Queue();

  constructor(
    private readonly store: PictureStore,
    private readonly holds: PictureHolds,
  ) {}

  async add(bytes: Uint8Array): Promise<string> {
    readPicture(bytes);
    const hash = await hashOf(bytes);
    await this.holds.holdUploads([hash]);
    await this.addChecked(new Map([[hash, bytes]]));
    return hash;
  }

  /** Takes what `checkCarried` gives. */
  async addChecked(pictures: ReadonlyMap<string, Uint8Array>): Promise<void> {
    for (const [hash, bytes] of pictures)
      if (!(await this.sizesOf(hash)).includes('original'))
        await this.store.writePicture(hash, 'original', bytes);
  }

  /** A browser makes the smaller sizes and the tiles, so that no table needs to decode a picture. */
  async addSize(hash: string, name: string, bytes: Uint8Array): Promise<void> {
    const size = isTiles(name) ? name : sizeNamed(name);
    if (isTiles(size)) tilesIn(bytes, []);
    else readPicture(bytes);
    if (size === 'original' || !(await this.sizesOf(hash)).includes('original')) refuse('not-found');
    await this.store.writePicture(hash, size, bytes);
  }

  sizesOf(hash: string): Promise<PictureSize[]> {
    return this.store.listPictureSizes(hash);
  }

  /** In that size, or else the next larger one that there is. */
  async read(hash: string, name: string): Promise<ServedPicture> {
    if (isTiles(name)) {
      const bytes = (await this.store.readPicture(hash, name)) ?? refuse('not-found');
      return { bytes, size: name, mediaType: ZIP };
    }
    for (const size of PICTURE_SIZES.slice(PICTURE_SIZES.indexOf(sizeNamed(name)))) {
      const bytes = await (size === 'original' ? this.original(hash) : this.store.readPicture(hash, size));
      if (bytes) return { bytes, size, mediaType: readPicture(bytes).mediaType };
    }
    return refuse('not-found');
  }

  /** B8: the tiles that a seat asks for, if they are all among those `seen`. There are none until a browser has cut them. */
  async readTiles({ hash, grid, seen }: FoggedPicture, size: string): Promise<ServedPicture> {
    if (!isTiles(size)) refuse('not-allowed');
    const [wanted, allowed] = [readTiles(size, grid), new Set(readTiles(seen, grid))];
    if (wanted.length > MOST_TILES_AT_ONCE || !wanted.every((tile) => allowed.has(tile)))
      refuse('not-allowed');
    const { bytes } = await this.read(hash, tilesOf(grid));
    return { bytes: new Uint8Array(zipSync(tilesIn(bytes, wanted), PACKING)), size, mediaType: ZIP };
  }

  /** The same file, carrying the pictures that it shows. */
  async packed<T extends object>(file: T): Promise<T & { readonly pictures?: Carried }> {
    const hashes = new Set<string>();
    // A long fight has thousands of entries to look through, and other tables must not wait for that.
    await mapPaced(
      Object.entries(file).flatMap(([key, part]) => (Array.isArray(part) ? part : { [key]: part })),
      (part) => picturesIn(part, hashes),
    );
    const found = new Map<string, Uint8Array>();
    for (const hash of hashes) {
      const bytes = await this.original(hash);
      if (bytes) found.set(hash, bytes);
    }
    return found.size > 0 ? { ...file, pictures: CarriedPictures.of(found) } : file;
  }

  /** Has `open` read a file without its pictures, and keeps them unless it refuses. */
  async unpacking<T>(file: unknown, open: (bare: unknown) => T | Promise<T>): Promise<T> {
    if (!isData(file) || file.pictures === undefined) return open(file);
    const { pictures: carried, ...bare } = file;
    const pictures = await checkCarried(carried);
    const opened = await open(bare);
    await this.holds.holdUploads(pictures.keys());
    await this.addChecked(pictures);
    return opened;
  }

  private original(hash: string): Promise<Uint8Array<ArrayBuffer> | undefined> {
    return this.reading.run(async () => {
      if (!(await this.sizesOf(hash)).includes('original')) return undefined;
      const bytes = this.inUse.get(hash)?.deref() ?? (await this.store.readPicture(hash, 'original'));
      if (bytes) this.inUse.set(hash, new WeakRef(bytes));
      return bytes;
    });
  }
}
