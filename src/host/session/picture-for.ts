import { refuse } from '../../schema/problem.js';
import type { Host, Viewer } from '../host.js';
import { FOGGED_PICTURE, type ServedPicture } from '../storage/picture-sizes.js';

/** A whole picture; or, for a seat under fog, some of the tiles that it has seen. */
export async function pictureFor(
  host: Host,
  viewer: Viewer,
  hash: string,
  size: string,
): Promise<ServedPicture> {
  if (viewer === 'master' || hash !== FOGGED_PICTURE) return host.picture(viewer, hash, size);
  const player = await host.join(viewer, 'current');
  return host.pictures.readTiles((await player.foggedPicture()) ?? refuse('not-allowed'), size);
}
