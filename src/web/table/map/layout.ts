export interface Pixel {
  readonly x: number;
  readonly y: number;
}

export const TOKEN_RADIUS = 14;
const SPACING = 2 * TOKEN_RADIUS + 4;
const GOLDEN_ANGLE = 2.399963;
/** Past this, the frame is taken to be full. */
const TURNS_INSIDE = 400;

/** Where to draw each token so that none covers another: at its place, or on a spiral around it, within the frame. */
export function spreadOut(places: readonly Pixel[], frame: { width: number; height: number }): Pixel[] {
  const isInside = ({ x, y }: Pixel) => Math.min(x, y, frame.width - x, frame.height - y) >= TOKEN_RADIUS;
  const drawn: Pixel[] = [];
  const nextTurn = new Map<string, number>();
  for (const place of places) {
    const spot = `${Math.round(place.x)} ${Math.round(place.y)}`;
    for (let turn = nextTurn.get(spot) ?? 0; ; turn++) {
      const radius = SPACING * 0.45 * Math.sqrt(turn);
      const at = {
        x: place.x + radius * Math.cos(turn * GOLDEN_ANGLE),
        y: place.y + radius * Math.sin(turn * GOLDEN_ANGLE),
      };
      if (isInside(place) && !isInside(at) && turn < TURNS_INSIDE) continue;
      if (drawn.some((other) => (other.x - at.x) ** 2 + (other.y - at.y) ** 2 < SPACING ** 2)) continue;
      drawn.push(at);
      nextTurn.set(spot, turn + 1);
      break;
    }
  }
  return drawn;
}

/** "Orco 12" is O12, "Jinete de lobo" is JL, and "Capitana" is Ca. */
export function initials(name: string): string {
  const [first = '', ...rest] = name.split(/[\s-]+/).filter(Boolean);
  const last = rest.at(-1);
  const letters = [...first];
  if (last && /^×?\d{1,3}$/.test(last)) return `${letters[0]?.toUpperCase()}${last}`;
  return last ? `${letters[0]}${[...last][0]}`.toUpperCase() : letters.slice(0, 2).join('');
}

/** A round number of metres, 1, 2 or 5 times a power of ten, that is at least this long. */
export function roundLength(metres: number): number {
  const power = 10 ** Math.floor(Math.log10(metres));
  return power * ([1, 2, 5].find((step) => step * power >= metres) ?? 10);
}
