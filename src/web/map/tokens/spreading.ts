/** Where to draw tokens so that none covers another. */

import { clearanceOf, type Disc, type Frame, type Pixel } from '../layout.js';

const GOLDEN_ANGLE = 2.399963;
/** Tokens swell over the first rounds: pushed at their full size, one would jump over another. */
const ROUNDS = { swelling: 16, most: 60 };
/** In pixels: pushes aim this much wider than they must, since they only come close. */
const SLACK = 0.5;
/** Past this, the frame or the room is taken to be full. */
const TURNS_INSIDE = 400;

interface Place extends Disc {
  /** It pushes nobody, and takes the room that is left. */
  readonly yields?: boolean;
  readonly altitude?: number;
}

const isInside = ({ x, y }: Pixel, radius: number, { width, height }: Frame) =>
  Math.min(x, y, width - x, height - y) >= radius;

/** Those that overlap push each other away, so whoever stands to the left of another is still drawn there. */
function pushedApart(places: readonly Place[], frame: Frame): Pixel[] {
  // Of those at the same place, the higher one goes up the screen.
  const discs = places.map(({ x, y, radius, altitude = 0, yields }, index) => ({
    x: x + 0.001 * Math.cos(index * GOLDEN_ANGLE),
    y: y + 0.001 * (Math.sin(index * GOLDEN_ANGLE) - Math.sqrt(altitude) * 2),
    room: clearanceOf(radius),
    pushes: !yields && isInside({ x, y }, 0, frame),
  }));
  const pushing = discs.filter(({ pushes }) => pushes);
  for (let round = 0, isCrowded = true; isCrowded && round < ROUNDS.most; round++) {
    const swollen = Math.min(1, (round + 1) / ROUNDS.swelling);
    isCrowded = swollen < 1;
    for (const one of pushing)
      for (const other of pushing) {
        if (other === one) break;
        const [x, y, needed] = [one.x - other.x, one.y - other.y, swollen * (one.room + other.room)];
        if (x * x + y * y >= needed * needed) continue;
        isCrowded = true;
        const share = ((needed + SLACK) / (Math.hypot(x, y) || 1) - 1) / 2;
        one.x += share * x;
        one.y += share * y;
        other.x -= share * x;
        other.y -= share * y;
      }
  }
  return discs;
}

/**
 * Each at its place, or with the `shift` that took it from there. One that pushing would put through a wall or
 * out of the frame takes the nearest free spot instead.
 */
export function spreadOut<T extends Place>(
  places: readonly T[],
  frame: Frame,
  staysInRoom: (place: T, shift: Pixel) => boolean,
): (T & { readonly shift?: Pixel })[] {
  const taken: Disc[] = [];
  const tryAt = (place: T, at: Pixel, isFussy = true) => {
    const shift = { x: at.x - place.x, y: at.y - place.y };
    const isShifted = Math.hypot(shift.x, shift.y) > 0.2;
    const { x, y } = isShifted ? at : place;
    const room = clearanceOf(place.radius) - SLACK;
    const isFree = !taken.some(
      (other) => (other.x - x) ** 2 + (other.y - y) ** 2 < (room + clearanceOf(other.radius)) ** 2,
    );
    const leavesFrame = isInside(place, place.radius, frame) && !isInside(at, place.radius, frame);
    if (!isFree || (isShifted && isFussy && (leavesFrame || !staysInRoom(place, shift)))) return undefined;
    const drawn = isShifted ? { ...place, x, y, shift } : place;
    taken.push(drawn);
    return drawn;
  };
  const nextTurn = new Map<string, number>();
  const alongSpiral = (place: T) => {
    const spot = `${Math.round(place.x)} ${Math.round(place.y)} ${place.radius}`;
    for (let turn = nextTurn.get(spot) ?? 0; ; turn++) {
      const [away, angle] = [0.6 * clearanceOf(place.radius) * Math.sqrt(turn), turn * GOLDEN_ANGLE];
      const at = { x: place.x + away * Math.cos(angle), y: place.y + away * Math.sin(angle) };
      const drawn = tryAt(place, at, turn < TURNS_INSIDE);
      if (!drawn) continue;
      nextTurn.set(spot, turn + 1);
      return drawn;
    }
  };
  const pushed = pushedApart(places, frame);
  const settled = places.map((place, index) =>
    place.yields ? undefined : tryAt(place, pushed[index] ?? place),
  );
  return places.map((place, index) => settled[index] ?? alongSpiral(place));
}
