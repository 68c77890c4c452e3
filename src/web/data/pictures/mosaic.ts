import { unzipSync } from 'fflate';
import { FOGGED_PICTURE, MOST_TILES_AT_ONCE } from '../../../host/index.js';
import { refuse } from '../../../schema/index.js';
import { readTiles, type TileGrid, writeTiles } from '../../../space/index.js';
import { client } from '../client.js';
import { cache } from './picture-cache.js';
import { mapSize, type Patch, seatTokenHere } from './usePicture.js';

/** A patch has this many tiles a side. Thousands of tiles would be slow to pan, and one picture slow to add to. */
const PATCH = 8;
/** It runs this many pixels under the next ones, so that no seam shows between them. */
const OVERLAP = 3;
const QUALITY = 0.93;
const PHONE_PIXELS = 3072;

const tilesIn = async (zip: Blob) =>
  Object.entries(unzipSync(new Uint8Array(await zip.arrayBuffer()))).map(
    ([tile, bytes]) => [Number(tile), new Uint8Array(bytes)] as const,
  );

/** The tiles of a picture that a player's device has been given, put back together. */
export class Mosaic {
  private readonly tiles = new Map<number, Blob>();
  /** By the number of their first tile. */
  private readonly patches = new Map<number, Patch>();
  /** What its tiles are cached under. */
  private key: string | undefined;

  /** `drawing` names the fight, and which of its maps this is. */
  constructor(
    private readonly grid: TileGrid,
    private readonly drawing: string,
    private readonly picture: string = FOGGED_PICTURE,
  ) {}

  /** Fetches those of the listed tiles that it lacks, and draws again the patches that they are in. */
  async grow(list: string): Promise<Patch[]> {
    const listed = readTiles(list, this.grid);
    this.key ??= await this.restore(listed);
    const missing = listed.filter((tile) => !this.tiles.has(tile));
    while (missing.length > 0) {
      const batch = missing.splice(0, MOST_TILES_AT_ONCE);
      const zip = await this.fetch(batch);
      cache.write(`${this.key}${batch[0]}`, zip);
      await this.add(await tilesIn(zip));
    }
    return [...this.patches].sort(([a], [b]) => a - b).map(([, patch]) => patch);
  }

  discard(): void {
    for (const { href } of this.patches.values()) URL.revokeObjectURL(href);
  }

  /**
   * Takes the listed tiles that the device has cached, and returns their key. Players are not told the picture's hash,
   * and after an undo the same drawing can have another picture: so one tile is fetched again, and must be the same.
   */
  private async restore(listed: readonly number[]): Promise<string> {
    const base = `tiles ${this.drawing} `;
    const pointer = await (await cache.read(`${base}key`))[0]?.text();
    const zips = pointer ? await cache.read(pointer) : [];
    const wanted = new Set(listed);
    const kept = (await Promise.all(zips.map(tilesIn))).flat().filter(([tile]) => wanted.has(tile));
    const sample = kept[kept.length >> 1];
    if (pointer && sample && String(await tilesIn(await this.fetch([sample[0]]))) === String(sample)) {
      await this.add(kept);
      return pointer;
    }
    const key = `${base}${Date.now()} `;
    await cache.write(`${base}key`, new Blob([key]));
    return key;
  }

  private fetch(tiles: readonly number[]): Promise<Blob> {
    const marks = new Uint8Array(this.grid.columns * this.grid.rows);
    for (const tile of tiles) marks[tile] = 1;
    return client.readPicture(this.picture, `tiles:${writeTiles(marks)}`, seatTokenHere());
  }

  private async add(tiles: Awaited<ReturnType<typeof tilesIn>>): Promise<void> {
    for (const [tile, bytes] of tiles) this.tiles.set(tile, new Blob([bytes]));
    const changed = new Set(tiles.flatMap(([tile]) => this.patchesWith(tile)));
    await Promise.all([...changed].map((first) => this.draw(first)));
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
