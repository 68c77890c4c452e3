import { unzipSync } from 'fflate';
import { FOGGED_PICTURE, MOST_TILES_AT_ONCE } from '../../../host/index.js';
import { refuse } from '../../../schema/index.js';
import { readTiles, type TileGrid, writeTiles } from '../../../space/index.js';
import { client } from '../client.js';
import { mapSize, type Patch, seatTokenHere } from './usePicture.js';

/** A patch has this many tiles a side. Thousands of tiles would be slow to pan, and one picture slow to add to. */
const PATCH = 8;
/** It runs this many pixels under the next ones, so that no seam shows between them. */
const OVERLAP = 3;
const QUALITY = 0.93;
const PHONE_PIXELS = 3072;

/** The tiles of a picture that a player's device has been given, put back together. */
export class Mosaic {
  private readonly tiles = new Map<number, Blob>();
  /** By the number of their first tile. */
  private readonly patches = new Map<number, Patch>();

  constructor(private readonly grid: TileGrid) {}

  /** Fetches those of the listed tiles that it lacks, and draws again the patches that they are in. */
  async grow(list: string): Promise<Patch[]> {
    const { grid } = this;
    const missing = readTiles(list, grid).filter((tile) => !this.tiles.has(tile));
    while (missing.length > 0) {
      const batch = missing.splice(0, MOST_TILES_AT_ONCE);
      const marks = new Uint8Array(grid.columns * grid.rows);
      for (const tile of batch) marks[tile] = 1;
      const zip = await client.readPicture(FOGGED_PICTURE, `tiles:${writeTiles(marks)}`, seatTokenHere());
      for (const [tile, bytes] of Object.entries(unzipSync(new Uint8Array(await zip.arrayBuffer()))))
        this.tiles.set(Number(tile), new Blob([new Uint8Array(bytes)]));
      await Promise.all(
        [...new Set(batch.flatMap((tile) => this.patchesWith(tile)))].map((first) => this.draw(first)),
      );
    }
    return [...this.patches].sort(([a], [b]) => a - b).map(([, patch]) => patch);
  }

  discard(): void {
    for (const { href } of this.patches.values()) URL.revokeObjectURL(href);
  }

  /** Its own, and any that overlap it. */
  private patchesWith(tile: number): number[] {
    const { columns } = this.grid;
    const starts = (place: number) => [place, Math.max(0, place - 1)].map((each) => each - (each % PATCH));
    return starts(Math.floor(tile / columns)).flatMap((row) =>
      starts(tile % columns).map((column) => row * columns + column),
    );
  }

  private async draw(first: number): Promise<void> {
    const { columns, rows } = this.grid;
    const [left, top] = [first % columns, Math.floor(first / columns)];
    const decoding = [];
    for (let down = 0; down <= PATCH; down++)
      for (let across = 0; across <= PATCH && left + across < columns; across++) {
        const tile = this.tiles.get(first + down * columns + across);
        if (tile) decoding.push(createImageBitmap(tile).then((bitmap) => ({ bitmap, across, down })));
      }
    const tiles = await Promise.all(decoding);
    const sample = tiles[0]?.bitmap;
    if (!sample) return;
    const longest = Math.max(sample.width * columns, sample.height * rows);
    const share = mapSize() === 'phone' ? Math.min(1, PHONE_PIXELS / longest) : 1;
    const [width, height] = [Math.ceil(sample.width * share), Math.ceil(sample.height * share)];
    const canvas = new OffscreenCanvas(PATCH * width + OVERLAP, PATCH * height + OVERLAP);
    const context = canvas.getContext('2d', { willReadFrequently: true }) ?? refuse('picture-kind');
    for (const { bitmap, across, down } of tiles) {
      context.drawImage(bitmap, across * width, down * height, width, height);
      bitmap.close();
    }
    // JPEG is by far the quickest to write. The tiles that are missing come out black, under the fog.
    const href = URL.createObjectURL(await canvas.convertToBlob({ type: 'image/jpeg', quality: QUALITY }));
    const before = this.patches.get(first);
    this.patches.set(first, {
      href,
      left: left / columns,
      top: top / rows,
      width: canvas.width / width / columns,
      height: canvas.height / height / rows,
    });
    // What is on screen has been loaded, and stays there.
    if (before) URL.revokeObjectURL(before.href);
  }
}
