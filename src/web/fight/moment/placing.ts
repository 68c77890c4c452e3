import type { Frame, Pixel } from '../../map/layout.js';

/** The card's greatest size in ems, as in its styles. */
const CARD = { width: 25, height: 5 };
const MARGIN = 6;
/** In pixels: the map's buttons at the right, and on a large map its title above and its scale below. */
const TOOLS = 46;
const EDGE = 40;
const SMALL_HEIGHT = 380;
/** Round a token: its name, and the damage over it. */
const AROUND = 30;

export interface Spot {
  readonly left: number;
  readonly top: number;
  readonly fontSize: number;
}

/** Where the card may go on a map, the best first: along the bottom and along the top. */
export function spotsIn({ width, height }: Frame): Spot[] {
  const room = width - TOOLS - MARGIN;
  const fontSize = Math.min(room / CARD.width, Math.max(12, Math.min(18, height / 30)));
  const spare = room - CARD.width * fontSize;
  const edge = height < SMALL_HEIGHT ? MARGIN : EDGE;
  return [Math.min(spare, (spare + TOOLS) / 2), 0, spare].flatMap((left) =>
    [height - edge - CARD.height * fontSize, edge].map((top) => ({ left: MARGIN + left, top, fontSize })),
  );
}

export const covers = ({ left, top, fontSize }: Spot, { x, y }: Pixel): boolean =>
  x > left - AROUND &&
  x < left + CARD.width * fontSize + AROUND &&
  y > top - AROUND &&
  y < top + CARD.height * fontSize + AROUND;

/** The spot that hides the least weight. It stays at its `last` for the sake of one bystander, so as not to hop about. */
export function clearest(
  spots: readonly Spot[],
  tokens: readonly (Pixel & { weight: number })[],
  last?: number,
): number {
  const costs = spots.map((spot, index) =>
    tokens.reduce(
      (cost, token) => cost + (covers(spot, token) ? token.weight : 0),
      index === last ? -1.5 : 0,
    ),
  );
  return costs.indexOf(Math.min(...costs));
}
