import { approach, approachLevel, atAltitude, distance, isWithin, type Place } from './distance.js';
import type { Gait, Space, Way } from './space.js';

const NONE: readonly never[] = [];

export const directWay = (from: Place, end: Place): Way => ({
  via: NONE,
  end,
  length: distance(from, end),
  doors: NONE,
});

/** Where a move to a place ends: only a flyer changes its altitude. */
export const endFor = (from: Place, to: Place, gait: Gait): Place =>
  atAltitude(to, gait === 'fly' ? to.altitude : from.altitude);

/** The ground of a fight with no map: level, empty and endless. */
export const OPEN_PLANE: Space = {
  sees: () => true,
  screenBetween: () => undefined,
  hasCover: () => false,
  faultAt: () => undefined,
  floorAt: () => 0,
  way(from, to, gait, limit = Number.POSITIVE_INFINITY) {
    const whole = directWay(from, endFor(from, to, gait));
    return isWithin(whole.length, limit) ? whole : directWay(from, approach(from, whole.end, limit));
  },
  toward: (from, goal, gait, limit, gap) =>
    directWay(
      from,
      gait === 'fly' ? approach(from, goal, limit, gap) : approachLevel(from, goal, limit, gap),
    ),
  straight: (from, to, gait) => ({ end: endFor(from, to, gait) }),
  doorsWithin: () => NONE,
  shelters: () => NONE,
};
