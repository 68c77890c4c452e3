/** The game master's browser cuts a map's picture into the tiles that players get under fog. */
import { type Zippable, zipSync } from 'fflate';
import { tilesOf } from '../../../host/index.js';
import { refuse } from '../../../schema/index.js';
import type { TileGrid } from '../../../space/index.js';
import { client } from '../client.js';
import { problemsOf } from '../problems.js';
import { decoded, inTurn, QUALITY, SCREEN_PIXELS } from './sizes.js';

/** The picture's pixels for each tile, along one side. */
const pixelsOf = (side: number, tiles: number, share: number) =>
  Math.max(1, Math.round((side * share) / tiles));

async function isCut(hash: string, grid: TileGrid): Promise<boolean> {
  try {
    return Boolean(await client.readPicture(hash, tilesOf(grid)));
  } catch (error) {
    if (problemsOf(error)[0]?.code === 'not-found') return false;
    throw error;
  }
}

async function cut(hash: string, grid: TileGrid): Promise<void> {
  if (await isCut(hash, grid)) return;
  const { columns, rows } = grid;
  const original = await decoded(await client.readPicture(hash, 'original'));
  const share = Math.min(1, SCREEN_PIXELS / Math.max(original.width, original.height));
  const [width, height] = [pixelsOf(original.width, columns, share), pixelsOf(original.height, rows, share)];
  // Scaled first to whole pixels a tile, so that the tiles go back together with no seam.
  const whole = await createImageBitmap(original, {
    resizeWidth: width * columns,
    resizeHeight: height * rows,
    resizeQuality: 'high',
  });
  original.close();
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d', { willReadFrequently: true }) ?? refuse('picture-kind');
  context.globalCompositeOperation = 'copy';
  const tiles: Zippable = {};
  for (let row = 0; row < rows; row++) {
    const encoding = Array.from({ length: columns }, async (_, column) => {
      context.drawImage(whole, column * width, row * height, width, height, 0, 0, width, height);
      const tile = await canvas.convertToBlob({ type: 'image/webp', quality: QUALITY });
      tiles[row * columns + column] = new Uint8Array(await tile.arrayBuffer());
    });
    await Promise.all(encoding);
  }
  whole.close();
  await client.addPictureSize(hash, tilesOf(grid), new Blob([new Uint8Array(zipSync(tiles, { level: 0 }))]));
}

export const cutTiles = (hash: string, grid: TileGrid): Promise<void> => inTurn(() => cut(hash, grid));
