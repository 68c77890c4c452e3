/** P9, B3: where a rush ends. */
import { groundOf } from '../../../engine/battlefield/ground.js';
import { approach, approachLevel, atAltitude, type Place } from '../../../space/distance.js';
import type { Straight } from '../../../space/space.js';
import type { PlusCombatant, PlusState } from '../game.js';
import type { Manoeuvre, Rush } from '../manoeuvres/manoeuvre.js';
import { type Footing, isAloft } from './modes.js';

const NO_LIMIT = Number.POSITIVE_INFINITY;

/** The ground on which it ends, if not in the air: its own, or its target's when it comes from above. */
export const landingLevel = (from: Footing, target: Footing): number =>
  isAloft(from) ? target.floor : from.floor;

function endInTheAir(state: PlusState, from: Footing, target: Footing): Place {
  const { reach, lowestFlight } = state.rules;
  const lowest = target.floor + lowestFlight;
  const nearest = approach(from, target, NO_LIMIT, reach);
  const end =
    nearest.altitude >= lowest ? nearest : approachLevel(atAltitude(from, lowest), target, NO_LIMIT, reach);
  return atAltitude(end, Math.max(end.altitude, groundOf(state).floorAt(end) + lowestFlight));
}

function endOnTheGround(state: PlusState, from: Footing, target: Footing): Place {
  const ground = groundOf(state);
  const level = landingLevel(from, target);
  const end = approachLevel(atAltitude(from, level), target, NO_LIMIT, state.rules.reach);
  // From above, it comes down on its target rather than short of a tower's edge or in a river.
  const hasNoFooting = isAloft(from) && (ground.floorAt(end) !== level || ground.faultAt(end));
  return hasNoFooting ? atAltitude(target, level) : end;
}

/** The nearest point within reach of the target, or as far toward it as the line is clear. */
export function rushLine(
  state: PlusState,
  self: PlusCombatant,
  from: Footing,
  { catches }: Manoeuvre,
  rush: Rush,
  target: PlusCombatant,
): Straight {
  const aloft = rush.endsAloft?.(self, from) === true;
  const end = aloft ? endInTheAir(state, from, target) : endOnTheGround(state, from, target);
  if (!state.map) return { end };
  const ground = groundOf(state);
  const line = ground.straight(from, end, aloft || isAloft(from) ? 'fly' : 'walk');
  if (line.stoppedBy || catches !== 'seized') return line;
  // Its victim is pulled to it, which cannot be through a window.
  return { end: line.end, stoppedBy: ground.straight(end, target, 'fly').stoppedBy };
}
