import type { Point } from '../../space/index.js';

export interface Pixel {
  readonly x: number;
  readonly y: number;
}

export interface Frame {
  readonly width: number;
  readonly height: number;
}

const RADIUS_METRES = 0.62;
const RADIUS_PIXELS = { least: 9, usual: 14, most: 34 };
const GOLDEN_ANGLE = 2.399963;
/** Past this, the frame or the room is taken to be full. */
const TURNS_INSIDE = 400;

/** In pixels. It grows with the map, and among walls it may be smaller, so as to stay in its room. */
export function tokenRadius(scale: number, hasWalls: boolean): number {
  const { least, usual, most } = RADIUS_PIXELS;
  const smallest = hasWalls ? Math.max(least, Math.min(usual, 0.9 * scale)) : usual;
  return Math.round(Math.min(most, Math.max(smallest, RADIUS_METRES * scale)));
}

export const rounded = ({ x, y }: Pixel): Point => [Math.round(x * 10) / 10, Math.round(y * 10) / 10];

/** Where to draw each token so that none covers another: at its place, or with a `shift` along a spiral around it. */
export function spreadOut<T extends Pixel>(
  places: readonly T[],
  frame: Frame,
  radius: number,
  staysInRoom: (place: T, shift: Pixel) => boolean,
): (T & { readonly shift?: Pixel })[] {
  const spacing = 2 * radius + 1;
  const isInside = ({ x, y }: Pixel) => Math.min(x, y, frame.width - x, frame.height - y) >= radius;
  const drawn: (T & { shift?: Pixel })[] = [];
  const nextTurn = new Map<string, number>();
  for (const place of places) {
    const spot = `${Math.round(place.x)} ${Math.round(place.y)}`;
    for (let turn = nextTurn.get(spot) ?? 0; ; turn++) {
      const away = spacing * 0.3 * Math.sqrt(turn);
      const shift = { x: away * Math.cos(turn * GOLDEN_ANGLE), y: away * Math.sin(turn * GOLDEN_ANGLE) };
      const at = { x: place.x + shift.x, y: place.y + shift.y };
      if (isInside(place) && !isInside(at) && turn < TURNS_INSIDE) continue;
      if (drawn.some((other) => (other.x - at.x) ** 2 + (other.y - at.y) ** 2 < spacing ** 2)) continue;
      if (turn < TURNS_INSIDE && !staysInRoom(place, shift)) continue;
      drawn.push(turn === 0 ? place : { ...place, ...at, shift });
      nextTurn.set(spot, turn + 1);
      break;
    }
  }
  return drawn;
}

/** A place itself, or else the nearest that is `room` away from all the others; first tried in the direction `angle`. */
export function clearOf(others: readonly Pixel[], room: number, place: Pixel, angle: number): Pixel {
  const isClear = ({ x, y }: Pixel) => others.every((other) => Math.hypot(other.x - x, other.y - y) >= room);
  if (isClear(place)) return place;
  const around = [0.35, 0.7, 1.05, 1.5, 2, 3].flatMap((rooms) =>
    [0, 4, 2, 6, 1, 3, 5, 7].map((eighths) => ({
      x: place.x + rooms * room * Math.cos(angle + (eighths * Math.PI) / 4),
      y: place.y + rooms * room * Math.sin(angle + (eighths * Math.PI) / 4),
    })),
  );
  return around.find(isClear) ?? place;
}

/** A round number of metres, 1, 2 or 5 times a power of ten, that is at least this long. */
export function roundLength(metres: number): number {
  const power = 10 ** Math.floor(Math.log10(metres));
  return power * ([1, 2, 5].find((step) => step * power >= metres) ?? 10);
}
