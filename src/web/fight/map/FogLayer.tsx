import { memo, useId } from 'react';
import { cached } from '../../../collections/memo.js';
import type { BattleMap, SightArea } from '../../../space/index.js';
import type { Projection } from '../../map/MapCanvas.js';
import { InMetres, polygonsPath } from '../../map/shapes.js';
import { sightFrom } from '../../map/terrain/sights.js';

/** Past the map's edge, so that no rim of it shows. */
const BLEED = 2;

const pathsOf = cached(({ outline, shadows }: SightArea) => ({
  outline: polygonsPath([outline]),
  shadows: polygonsPath(shadows),
}));

/** In a mask, the ground that any of these sees. */
function Seen({ sights, className }: { sights: readonly ReturnType<typeof pathsOf>[]; className: string }) {
  const id = useId();
  // A path for each: as one, all of them would be stroked again for every tile of the screen.
  return (
    <g className={className}>
      {sights.map(({ outline, shadows }, index) =>
        shadows ? (
          <g key={index} mask={`url(#${id}${index})`}>
            <mask id={`${id}${index}`} stroke="none">
              <path d={outline} fill="#fff" />
              <path d={shadows} fill="#000" />
            </mask>
            <path d={outline} />
          </g>
        ) : (
          <path key={index} d={outline} />
        ),
      )}
    </g>
  );
}

/** The last of the map's viewpoints are the team's `eyes`. */
const Veil = memo(({ map, eyes }: { map: BattleMap; eyes: number }) => {
  const id = useId();
  const sights = map.seen?.map((viewpoint) => pathsOf(sightFrom(map, viewpoint))) ?? [];
  const box = { x: -BLEED, y: -BLEED, width: map.size[0] + 2 * BLEED, height: map.size[1] + 2 * BLEED };
  return (
    <>
      <mask id={id} maskUnits="userSpaceOnUse" {...box}>
        <rect {...box} fill="#fff" />
        <Seen className="remembered" sights={sights.slice(0, sights.length - eyes)} />
        <Seen className="in-sight" sights={sights.slice(sights.length - eyes)} />
      </mask>
      <rect className="veil" {...box} mask={`url(#${id})`} />
    </>
  );
});

/** B8: dark over what the party has never seen, and dim over what it no longer sees. */
export function FogLayer({ map, eyes, on }: { map: BattleMap; eyes: number; on: Projection }) {
  return (
    <InMetres on={on} className="fog">
      <Veil map={map} eyes={eyes} />
    </InMetres>
  );
}
