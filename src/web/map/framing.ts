import type { Size } from '../../space/index.js';
import type { Frame, Pixel } from './layout.js';

/** Pixels to the metre, and the place that is in the middle. */
interface Framing {
  readonly scale: number;
  readonly centre: Pixel;
}

const MARGIN = 76;
const MAP_MARGIN = 8;
/** The buttons, at the right. */
const TOOLS = 44;
const CLOSEST = { open: 34, map: 24 };
/** A map is shown whole if a metre of it then takes this many pixels. */
const LEGIBLE = 15;

function around(places: readonly Pixel[], { width, height }: Frame, closest: number): Framing {
  const [xs, ys] = [places.map(({ x }) => x), places.map(({ y }) => y)];
  const [left, right, bottom, top] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const room = (length: number) => Math.max(0.65 * length, length - 2 * MARGIN);
  const scale = Math.min(closest, room(width - TOOLS) / (right - left), room(height) / (top - bottom));
  return { scale, centre: { x: (left + right + TOOLS / scale) / 2, y: (bottom + top) / 2 } };
}

/** The view that shows all these places; of a map, the whole of it unless that would be too small to play on. */
export function framing(places: readonly Pixel[], frame: Frame, map?: Size): Framing {
  if (!map) return around(places.length > 0 ? places : [{ x: 0, y: 0 }], frame, CLOSEST.open);
  const [width, height] = [frame.width - 2 * MAP_MARGIN, frame.height - 2 * MAP_MARGIN];
  const whole = {
    scale: Math.min(width / map[0], height / map[1]),
    centre: { x: map[0] / 2, y: map[1] / 2 },
  };
  if (places.length === 0 || whole.scale >= LEGIBLE) return whole;
  const { scale, centre } = around(places, frame, CLOSEST.map);
  if (scale <= whole.scale) return whole;
  // No room is spent on what lies past the map's edge.
  const within = (at: number, side: number, shown: number) =>
    shown >= side ? side / 2 : Math.min(side - shown / 2, Math.max(shown / 2, at));
  return {
    scale,
    centre: {
      x: within(centre.x, map[0] + TOOLS / scale, width / scale),
      y: within(centre.y, map[1], height / scale),
    },
  };
}
