import { memo, useId, useMemo } from 'react';
import type { FightView } from '../../../host/protocol.js';
import type { Place } from '../../../space/distance.js';
import type { BattleMap } from '../../../space/map.js';
import { viewFrom } from '../../../space/polygons.js';
import type { Projection } from '../../map/MapCanvas.js';
import { InMetres, polygonsPath } from '../../map/shapes.js';

type Viewpoints = NonNullable<FightView['fog']>;

interface SeenArea {
  readonly outline: string;
  readonly shadows: string;
}

/** Past the map's edge, so that no rim of it shows. */
const BLEED = 2;

/** What each viewpoint sees is worked out once, for as long as the walls stay the same. */
function useSights(map: BattleMap) {
  const known = useMemo(() => new Map<string, SeenArea>(), [map.walls]);
  return (at: Place, open: readonly string[]): SeenArea => {
    const key = JSON.stringify([at.x, at.y, at.altitude, open]);
    let sight = known.get(key);
    if (!sight) {
      const doors = map.doors.map((door) => ({ ...door, open: open.includes(door.id) }));
      const isAsNow = doors.every((door, index) => door.open === map.doors[index]?.open);
      const { outline, shadows } = viewFrom(isAsNow ? map : { ...map, doors }, at);
      sight = { outline: polygonsPath([outline]), shadows: polygonsPath(shadows) };
      known.set(key, sight);
    }
    return sight;
  };
}

/** In a mask, the ground that any of these sees. */
function Seen({ sights, className }: { sights: readonly SeenArea[]; className: string }) {
  const id = useId();
  const fromAbove = sights.filter(({ shadows }) => shadows);
  return (
    <g className={className}>
      <path d={sights.map(({ outline, shadows }) => (shadows ? '' : outline)).join('')} />
      {fromAbove.map(({ outline, shadows }, index) => (
        <g key={index} mask={`url(#${id}${index})`}>
          <mask id={`${id}${index}`} stroke="none">
            <path d={outline} fill="#fff" />
            <path d={shadows} fill="#000" />
          </mask>
          <path d={outline} />
        </g>
      ))}
    </g>
  );
}

const Veil = memo(
  ({ map, fog }: { map: BattleMap; fog: Viewpoints }) => {
    const id = useId();
    const sightFrom = useSights(map);
    const openNow = map.doors.filter(({ open }) => open).map((door) => door.id);
    const box = { x: -BLEED, y: -BLEED, width: map.size[0] + 2 * BLEED, height: map.size[1] + 2 * BLEED };
    return (
      <>
        <mask id={id} maskUnits="userSpaceOnUse" {...box}>
          <rect {...box} fill="#fff" />
          <Seen className="remembered" sights={fog.seen.map(({ at, open }) => sightFrom(at, open))} />
          <Seen className="in-sight" sights={fog.eyes.map((eye) => sightFrom(eye, openNow))} />
        </mask>
        <rect className="veil" {...box} mask={`url(#${id})`} />
      </>
    );
  },
  (before, now) => before.map === now.map && JSON.stringify(before.fog) === JSON.stringify(now.fog),
);

/** B8: dark over what the party has never seen, and dim over what it no longer sees. */
export function Fog({ map, fog, on }: { map: BattleMap; fog: Viewpoints; on: Projection }) {
  return (
    <InMetres on={on} className="fog">
      <Veil map={map} fog={fog} />
    </InMetres>
  );
}
