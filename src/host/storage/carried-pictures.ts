import { toBase64 } from '../../formats/pictures/carried.js';
import type { Carried } from '../../schema/pictures.js';

type ByHash = ReadonlyMap<string, Uint8Array>;

const NONE: Carried = {};

/** A file's `pictures`, each turned into base64 only when it is read. The server streams them from `bytes` instead. */
export class CarriedPictures {
  readonly #bytes: ByHash;

  static of(bytes: ByHash): Carried {
    return Object.assign(new CarriedPictures(bytes), NONE);
  }

  private constructor(bytes: ByHash) {
    this.#bytes = bytes;
    for (const [hash, picture] of bytes)
      Object.defineProperty(this, hash, { enumerable: true, get: () => toBase64(picture) });
  }

  get bytes(): ByHash {
    return this.#bytes;
  }
}
