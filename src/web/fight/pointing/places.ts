import { present, type State } from '../../../engine/index.js';
import { describePoint, type Speaker } from '../../../text/index.js';
import type { Frame, Pixel } from '../../map/layout.js';

const NEAR_METRES = 3;

/** For someone who cannot see the map: the place, and who is next to it. */
export function describePlace(speaker: Speaker, state: State, at: Pixel): string {
  const away = ({ x, y }: Pixel) => Math.hypot(x - at.x, y - at.y);
  const [nearest] = present(state)
    .filter((one) => away(one) <= NEAR_METRES)
    .sort((a, b) => away(a) - away(b));
  const place = describePoint(speaker, at);
  return nearest
    ? speaker.say(['{place}, junto a {target}', '{place}, next to {target}'], { place, target: nearest.id })
    : place;
}

/** Where to mark a pixel: there, or else at the frame's edge on the way to it, with that way's angle in radians. */
export function withinFrame(
  { x, y }: Pixel,
  { width, height }: Frame,
  margin: number,
): Pixel & { angle?: number } {
  if (Math.min(x, y, width - x, height - y) >= 0) return { x, y };
  const [across, down] = [x - width / 2, y - height / 2];
  const share = Math.min((width / 2 - margin) / Math.abs(across), (height / 2 - margin) / Math.abs(down));
  return { x: width / 2 + across * share, y: height / 2 + down * share, angle: Math.atan2(down, across) };
}
