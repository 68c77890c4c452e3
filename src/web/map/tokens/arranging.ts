import { clamp } from '../../../collections/numbers.js';
import { type Concealment, type Figure, groundOf } from '../../../engine/index.js';
import type { BattleMap } from '../../../space/index.js';
import type { Disc, Frame, Pixel } from '../layout.js';
import type { Box } from './captions.js';
import { spreadOut } from './spreading.js';

export interface Token extends Pixel {
  readonly id: string;
  readonly name: string;
  /** The team's index. */
  readonly team: number;
  readonly portrait?: string;
  readonly icon?: string;
  readonly figure?: Figure;
  /** In metres: the length of its figure, or with none its own. */
  readonly size?: number;
  /** In radians, anticlockwise from the east. */
  readonly facing?: number;
  readonly altitude?: number;
  readonly aloft?: boolean;
  /** From 0 to 1. */
  readonly health?: number;
  /** A letter or two for each thing that is happening to it, and all that in words. */
  readonly marks?: readonly string[];
  readonly notes?: readonly string[];
  /** As whoever is deciding sees it. */
  readonly sight?: Concealment;
  readonly out?: boolean;
  readonly hidden?: boolean;
  /** This screen's player plays it. */
  readonly own?: boolean;
  readonly active?: boolean;
  readonly aimed?: boolean;
  readonly fixed?: boolean;
}

/** A token where it is drawn, in pixels. */
export interface DrawnToken extends Disc {
  readonly token: Token;
  /** How far that is from where it stands. */
  readonly shift?: Pixel;
  /** It stands outside the frame, this many degrees clockwise from the right, and is drawn at the edge. */
  readonly away?: number;
}

const RADIUS_METRES = 0.55;
/** In pixels. The least is still large enough for a finger. */
const RADII = { least: 14, most: 34, largest: 90, fallen: 10, away: 12 };
/** However far the view is, a large creature's token is up to this many times the others'. */
const LARGER_FROM_AFAR = 1.3;
const MOST_AWAY = 6;
const AWAY_INSET = 26;

/** A person's, in pixels. */
export const tokenRadius = (scale: number): number =>
  Math.round(clamp(RADIUS_METRES * scale, RADII.least, RADII.most));

function radiusOf({ out, size, figure }: Token, scale: number): number {
  if (out) return RADII.fallen;
  if (!size || figure) return tokenRadius(scale);
  const fromAfar = RADII.least * clamp(size / 2 / RADIUS_METRES, 1, LARGER_FROM_AFAR);
  return Math.round(clamp((size * scale) / 2, fromAfar, RADII.largest));
}

const isUnder = (box: Box, { x, y }: Pixel, margin: number) =>
  Math.abs(x - box.x) < box.halfWidth + margin && Math.abs(y - box.y) < box.halfHeight + margin;

/** Where the line from the frame's middle to a place leaves it, or meets the buttons. */
function atEdge({ x, y }: Pixel, { width, height }: Frame, buttons: Box) {
  const [across, down] = [x - width / 2, y - height / 2];
  const share = (offset: number, side: number) => Math.abs(offset) / Math.max(1, side / 2 - AWAY_INSET);
  const times = Math.max(share(across, width), share(down, height));
  const edge = { x: width / 2 + across / times, y: height / 2 + down / times };
  return {
    x: isUnder(buttons, edge, RADII.away) ? width - buttons.halfWidth - AWAY_INSET : edge.x,
    y: edge.y,
    radius: RADII.away,
    away: (Math.atan2(down, across) * 180) / Math.PI,
  };
}

interface View {
  readonly scale: number;
  readonly frame: Frame;
  toPixel(place: Pixel): Pixel;
}

/**
 * Everyone by id, the standing first, none covering another. Given where the `buttons` are, the nearest of those
 * who are under them or outside the frame are drawn at its edge.
 */
export function arrange(
  tokens: readonly Token[],
  { scale, frame, toPixel }: View,
  map?: BattleMap,
  buttons?: Box,
): Map<string, DrawnToken> {
  const places = tokens
    .toSorted((a, b) => Number(a.out ?? false) - Number(b.out ?? false))
    .map((token) => ({
      token,
      ...toPixel(token),
      radius: radiusOf(token, scale),
      altitude: token.altitude,
      yields: token.out,
    }));
  const beyond = ({ x, y }: Pixel) => -Math.min(x, y, frame.width - x, frame.height - y);
  const away = places
    .filter((place) => !place.token.out && buttons && (beyond(place) > 0 || isUnder(buttons, place, 0)))
    .sort((a, b) => beyond(a) - beyond(b))
    .slice(0, MOST_AWAY);
  const drawn = spreadOut(
    places.map((place) =>
      buttons && away.includes(place) ? { ...place, ...atEdge(place, frame, buttons) } : place,
    ),
    frame,
    (place, shift) => {
      const { x, y, altitude = 0 } = place.token;
      const shown = { x: x + shift.x / scale, y: y - shift.y / scale, altitude };
      return 'away' in place || groundOf({ map }).sees({ x, y, altitude }, shown);
    },
  );
  return new Map(drawn.map((each) => [each.token.id, each]));
}
