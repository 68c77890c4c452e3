import { clamp } from '../../collections/numbers.js';
import type { Frame, Pixel } from './layout.js';

/** In metres. */
export interface Bounds {
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
}

/** What a view is to show. */
export interface Focus {
  /** However far that takes the view. With none, the whole ground. */
  readonly needed: readonly Pixel[];
  /** In this order, each if the map can still be read with it in sight. */
  readonly wanted?: readonly Pixel[];
  /** No room is spent on what lies past it: a map, or what is known of one. */
  readonly ground?: Bounds;
}

/** Pixels to the metre, the place that is in the middle, and the places that have to stay in sight. */
interface Framing {
  readonly scale: number;
  readonly centre: Pixel;
  readonly kept: readonly Pixel[];
}

const MARGIN = 64;
const GROUND_MARGIN = 8;
/** The buttons, at the right. */
export const TOOLS = 44;
/** In pixels to the metre: the nearest view, and the farthest for the whole ground, for everyone, and for a part of the fight. */
const SCALES = { closest: 40, whole: 22, everyone: 11, part: 18 };
/** A view that is far already goes back to this share of its scale to take in others. */
const GIVE = 0.7;

export function boundsOf(places: readonly Pixel[]): Bounds {
  const [xs, ys] = [places.map(({ x }) => x), places.map(({ y }) => y)];
  return { left: Math.min(...xs), right: Math.max(...xs), bottom: Math.min(...ys), top: Math.max(...ys) };
}

const middleOf = ({ left, right, bottom, top }: Bounds) => ({ x: (left + right) / 2, y: (bottom + top) / 2 });
const scaleFor = ({ left, right, bottom, top }: Bounds, width: number, height: number) =>
  Math.min(width / (right - left), height / (top - bottom));

export function framing({ needed, wanted = [], ground }: Focus, frame: Frame): Framing {
  const [width, height] = [frame.width - 2 * GROUND_MARGIN, frame.height - 2 * GROUND_MARGIN];
  const everyone = [...needed, ...wanted];
  const whole = ground && {
    scale: scaleFor(ground, width, height),
    centre: middleOf(ground),
    kept: everyone,
  };
  if (whole && needed.length === 0) return whole;
  if (whole && whole.scale >= SCALES.whole) {
    // So that the view widens when more of the ground becomes known.
    const corners = [
      { x: ground.left + 1, y: ground.bottom + 1 },
      { x: ground.right - 1, y: ground.top - 1 },
    ];
    return { ...whole, scale: Math.min(SCALES.closest, whole.scale), kept: corners };
  }

  const room = (length: number) => Math.max(0.74 * length, length - 2 * MARGIN);
  const scaleOf = (places: readonly Pixel[]) =>
    Math.min(SCALES.closest, scaleFor(boundsOf(places), room(frame.width - TOOLS), room(frame.height)));
  let shown = everyone.length > 0 ? everyone : [{ x: 0, y: 0 }];
  if (scaleOf(shown) < SCALES.everyone) {
    const farthest = Math.min(SCALES.part, GIVE * scaleOf(needed));
    shown = [...needed];
    for (const place of wanted) if (scaleOf([...shown, place]) >= farthest) shown.push(place);
  }
  const scale = scaleOf(shown);
  if (whole && scale <= whole.scale) return whole;

  const middle = middleOf(boundsOf(shown));
  const centre = { x: middle.x + TOOLS / scale / 2, y: middle.y };
  const kept = shown.length === everyone.length ? everyone : needed;
  if (!ground) return { scale, centre, kept };
  const within = (at: number, from: number, to: number, half: number) =>
    2 * half >= to - from ? (from + to) / 2 : clamp(at, from + half, to - half);
  const x = within(centre.x, ground.left, ground.right + TOOLS / scale, width / scale / 2);
  return { scale, centre: { x, y: within(centre.y, ground.bottom, ground.top, height / scale / 2) }, kept };
}
