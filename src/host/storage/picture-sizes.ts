/** From the smallest up. */
export const PICTURE_SIZES = ['token', 'phone', 'screen', 'original'] as const;
export type PictureSize = (typeof PICTURE_SIZES)[number];

export interface ServedPicture {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly mediaType: string;
  readonly size: PictureSize;
}

/** The part of a `Client` that deals in bytes. A refusal rejects with an `InputError`. */
export interface PictureClient {
  /** Resolves to its hash. */
  addPicture(picture: Blob): Promise<string>;
  addPictureSize(hash: string, size: PictureSize, picture: Blob): Promise<void>;
  listPictureSizes(hash: string): Promise<PictureSize[]>;
  /** In that size or the next larger. With a seat's token, only one that shows in what that seat sees. */
  readPicture(hash: string, size: PictureSize, seatToken?: string): Promise<Blob>;
}
