import { carriedFor, fromBase64, picturesIn } from '../../formats/maps/carried.js';
import { readPicture } from '../../formats/maps/picture.js';
import { isData } from '../../schema/data.js';
import type { Carried } from '../../schema/pictures.js';
import { refuse, under, withProblems } from '../../schema/problem.js';
import { mapPaced } from '../pacing.js';
import { PICTURE_SIZES, type PictureSize, type ServedPicture } from './picture-sizes.js';
import type { PictureStore } from './store.js';

async function hashOf(bytes: Uint8Array): Promise<string> {
  // A page that a static host serves over plain HTTP is given none.
  if (!crypto.subtle) refuse('pictures-need-https');
  const digest = await crypto.subtle.digest('SHA-256', new Uint8Array(bytes));
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

const sizeNamed = (name: string): PictureSize =>
  PICTURE_SIZES.find((size) => size === name) ?? refuse('not-found');

/** The pictures that a file carries, by hash, once each is known to be a picture, and the one that its hash names. */
export async function checkCarried(carried: unknown = {}): Promise<Map<string, Uint8Array>> {
  if (!isData(carried)) refuse('expected-record', {}, ['pictures']);
  const pictures = new Map<string, Uint8Array>();
  for (const [hash, text] of Object.entries(carried)) {
    const bytes = typeof text === 'string' ? fromBase64(text) : undefined;
    if (!bytes || (await hashOf(bytes)) !== hash) refuse('carried-picture-damaged', {}, ['pictures']);
    withProblems(
      (problems) => problems.map((fault) => under(['pictures'], fault)),
      () => readPicture(bytes),
    );
    pictures.set(hash, bytes);
  }
  return pictures;
}

/** Every picture, kept once under the SHA-256 of its bytes, which is all that encounters and events hold. */
export class Pictures {
  constructor(private readonly store: PictureStore) {}

  async add(bytes: Uint8Array): Promise<string> {
    readPicture(bytes);
    const hash = await hashOf(bytes);
    await this.addChecked(new Map([[hash, bytes]]));
    return hash;
  }

  /** Takes what `checkCarried` gives. */
  async addChecked(pictures: ReadonlyMap<string, Uint8Array>): Promise<void> {
    for (const [hash, bytes] of pictures)
      if (!(await this.sizesOf(hash)).includes('original'))
        await this.store.writePicture(hash, 'original', bytes);
  }

  /** A browser makes the smaller sizes, so that no table needs to decode a picture. */
  async addSize(hash: string, name: string, bytes: Uint8Array): Promise<void> {
    const size = sizeNamed(name);
    readPicture(bytes);
    if (size === 'original' || !(await this.sizesOf(hash)).includes('original')) refuse('not-found');
    await this.store.writePicture(hash, size, bytes);
  }

  sizesOf(hash: string): Promise<PictureSize[]> {
    return this.store.listPictureSizes(hash);
  }

  /** In that size, or else the next larger one that there is. */
  async read(hash: string, name: string): Promise<ServedPicture> {
    for (const size of PICTURE_SIZES.slice(PICTURE_SIZES.indexOf(sizeNamed(name)))) {
      const bytes = await this.store.readPicture(hash, size);
      if (bytes) return { bytes, size, mediaType: readPicture(bytes).mediaType };
    }
    return refuse('not-found');
  }

  /** The same file, carrying the pictures that it shows. */
  async packed<T extends object>(file: T): Promise<T & { readonly pictures?: Carried }> {
    const hashes = new Set<string>();
    // A backup has hundreds of fights to look through, and other tables must not wait for that.
    await mapPaced(
      Object.entries(file).flatMap(([key, part]) => (Array.isArray(part) ? part : { [key]: part })),
      (part) => picturesIn(part, hashes),
    );
    return { ...file, ...(await carriedFor(hashes, (hash) => this.store.readPicture(hash, 'original'))) };
  }

  /** Has `open` read a file without its pictures, and keeps them unless it refuses. */
  async unpacking<T>(file: unknown, open: (bare: unknown) => T | Promise<T>): Promise<T> {
    if (!isData(file) || file.pictures === undefined) return open(file);
    const { pictures: carried, ...bare } = file;
    const pictures = await checkCarried(carried);
    const opened = await open(bare);
    await this.addChecked(pictures);
    return opened;
  }
}
