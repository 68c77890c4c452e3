import { useMemo } from 'react';
import { mapIn } from '../../formats/index.js';
import { usePicture } from '../data/pictures/usePicture.js';
import type { Pixel } from '../map/layout.js';
import Terrain from '../map/terrain/Terrain.js';

/** About as wide as it is shown, so that its lines are as thick as they were meant to be. */
const WIDTH = 300;

/** A whole map in small, without its labels, and with the smallest size of its picture. */
export default function MapSketch({ written }: { written: unknown }) {
  const map = useMemo(() => mapIn(written), [written]);
  const href = usePicture(map?.image);
  if (!map) return <span />;
  const scale = WIDTH / map.size[0];
  const height = scale * map.size[1];
  const toPixel = ({ x, y }: Pixel) => ({ x: x * scale, y: height - y * scale });
  return (
    <svg viewBox={`0 0 ${WIDTH} ${height}`} preserveAspectRatio="xMidYMid slice" aria-hidden>
      <Terrain
        map={{ ...map, image: undefined, labels: [] }}
        on={{ scale, toPixel }}
        patches={href ? [{ href, left: 0, top: 0, width: 1, height: 1 }] : undefined}
      />
    </svg>
  );
}
