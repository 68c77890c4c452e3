import { useEffect, useMemo, useState } from 'react';
import type { FightView } from '../../../host/index.js';
import { tileGridOf } from '../../../space/index.js';
import type { Mosaic } from './mosaic.js';
import { mayPass, type Patch, RETRY_MS } from './usePicture.js';

/** One at a time, each once the one before has ended. */
interface Growing {
  mosaic?: Mosaic;
  last: Promise<unknown>;
}

/** B8: on the game master's screen, has the picture of a map under fog cut into tiles, if nobody has yet. */
function useCutting({ master, state: { map } }: FightView): void {
  const hash = master && map?.fog ? map.image : undefined;
  const grid = map && tileGridOf(map.size);
  const [tries, setTries] = useState(0);
  useEffect(() => {
    if (!hash || !grid) return;
    import('./tile-cutting.js')
      .then(({ cutTiles }) => cutTiles(hash, grid))
      .catch((error) => mayPass(error) && setTimeout(() => setTries(tries + 1), RETRY_MS));
  }, [hash, grid?.columns, grid?.rows, tries]);
}

/** What players have seen of the picture of a map under fog. Until it has been cut, they see the map drawn. */
export function useTiles(view: FightView): readonly Patch[] | undefined {
  useCutting(view);
  const { tiles, drawing, picture } = view.fog ?? {};
  const size = view.state.map?.size;
  const name = `${view.id} ${drawing} ${size}`;
  const growing = useMemo<Growing>(() => ({ last: Promise.resolve() }), [name]);
  const [shown, setShown] = useState<{ of: Growing; patches: readonly Patch[] }>();
  const [tries, setTries] = useState(0);
  useEffect(() => () => void growing.last.then(() => growing.mosaic?.discard()), [growing]);
  useEffect(() => {
    if (!tiles || !size) return;
    let isWanted = true;
    const grow = async () => {
      growing.mosaic ??= new (await import('./mosaic.js')).Mosaic(tileGridOf(size), name, picture);
      if (isWanted) setShown({ of: growing, patches: await growing.mosaic.grow(tiles) });
    };
    growing.last = growing.last
      .then(grow)
      .catch(() => setTimeout(() => isWanted && setTries(tries + 1), RETRY_MS));
    return () => {
      isWanted = false;
    };
  }, [growing, tiles, tries]);
  return tiles && shown?.of === growing ? shown.patches : undefined;
}
