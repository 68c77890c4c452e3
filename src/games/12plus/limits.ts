import type { CodeTaking } from '../../engine/problem.js';
import { isWithin, type Place } from '../../space/distance.js';
import type { Arms } from './arms.js';
import type { Fighter, PlusState } from './game.js';
import type { Rush } from './manoeuvres/manoeuvre.js';
import { speedOf } from './modes.js';

// What forbids a strike. The rules and the tactics both ask here; the answers are bare codes, since a tactic asks
// about every foe and weapon.

/** P12: all that someone held may do. */
const WHILE_HELD = ['attack', 'total-defense', 'pass'];

export const isBarredByHold = ({ status }: Fighter, action: string): boolean =>
  status.heldBy !== null && !WHILE_HELD.includes(action);

/** P8, P12: what stops it from striking anyone with these arms. */
export function strikerFault({ status }: Fighter, arms: Arms): CodeTaking | null {
  if (status.grabbed) return 'grabbed';
  return status.holding && (arms === 'mount' || arms === 'talons') ? 'mount-holding' : null;
}

/** P9. */
export const hasRunUp = (state: PlusState, self: Fighter, target: Fighter, gap: number): boolean =>
  state.mapped ? !isWithin(gap, state.rules.reach) : !self.status.engaged.includes(target.id);

export const rushLength = ({ times }: Rush, self: Fighter): number => times * speedOf(self);

/** P9: what stops a rush at a target `gap` metres away. */
export function rushFault(
  state: PlusState,
  self: Fighter,
  from: Place,
  rush: Rush,
  target: Fighter,
  gap: number,
): 'too-far' | 'too-high' | 'no-run-up' | 'engaged' | null {
  if (!isWithin(gap, rushLength(rush, self))) return 'too-far';
  if (!isWithin(target.altitude, state.rules.reach) && !rush.endsAloft?.(self, from)) return 'too-high';
  if (!rush.needsRunUp || hasRunUp(state, self, target, gap)) return null;
  return state.mapped ? 'no-run-up' : 'engaged';
}
