import type { Point } from '../../space/index.js';

export interface Pixel {
  readonly x: number;
  readonly y: number;
}

export interface Frame {
  readonly width: number;
  readonly height: number;
}

export interface Disc extends Pixel {
  readonly radius: number;
}

/** How far from its centre a token keeps others: the corners of some teams' shapes pass its radius. */
export const clearanceOf = (radius: number): number => 1.14 * radius + 2;

/** The way that each arrow key goes on the ground, where y is north. */
export const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

export const rounded = ({ x, y }: Pixel): Point => [Math.round(x * 10) / 10, Math.round(y * 10) / 10];

/** A place itself, or else the nearest that is `room` clear of all the others; first tried in the direction `angle`. */
export function clearOf(others: readonly Disc[], room: number, place: Pixel, angle: number): Pixel {
  const isClear = ({ x, y }: Pixel) =>
    others.every((other) => Math.hypot(other.x - x, other.y - y) >= room + other.radius);
  if (isClear(place)) return place;
  const around = [0.7, 1.4, 2.1, 3, 4, 6].flatMap((rooms) =>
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
