import { clamp } from '../../../collections/numbers.js';
import type { BattleMap } from '../../../space/index.js';

/** How thick a wall is drawn, in metres. Everything else is measured in it. */
export const thicknessOn = ({ size }: BattleMap): number => Math.max(0.36, Math.max(...size) / 220);

/** The height of a label's letters, in pixels. */
export const letteringOn = (map: BattleMap, scale: number): number =>
  clamp(2.3 * thicknessOn(map) * scale, 9, 22);
