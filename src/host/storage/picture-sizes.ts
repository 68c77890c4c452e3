import type { TileGrid } from '../../space/fog/tiles.js';

/** From the smallest up. */
export const PICTURE_SIZES = ['token', 'phone', 'screen', 'original'] as const;
export type PictureSize = (typeof PICTURE_SIZES)[number];

/**
 * Some tiles of a map's picture, as a zip in which each is named by its number. A picture is stored with all those of
 * a grid (`tiles:48x27`), which can always be cut again; a seat asks for a list (`tiles:3-7,12`) of `FOGGED_PICTURE`.
 */
export type Tiles = `tiles:${string}`;
export const FOGGED_PICTURE = 'map';
export const MOST_TILES_AT_ONCE = 256;
export const tilesOf = ({ columns, rows }: TileGrid): Tiles => `tiles:${columns}x${rows}`;

export interface ServedPicture {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly mediaType: string;
  readonly size: PictureSize | Tiles;
}

/** The part of a `Client` that deals in bytes. A refusal rejects with an `InputError`. */
export interface PictureClient {
  /** Resolves to its hash. */
  addPicture(picture: Blob): Promise<string>;
  addPictureSize(hash: string, size: PictureSize | Tiles, picture: Blob): Promise<void>;
  listPictureSizes(hash: string): Promise<PictureSize[]>;
  /** In that size or the next larger. With a seat's token, only one that shows in what that seat sees. */
  readPicture(hash: string, size: PictureSize | Tiles, seatToken?: string): Promise<Blob>;
}
