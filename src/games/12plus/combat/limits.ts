import { screenCode, sees } from '../../../engine/battlefield/sight.js';
import type { CodeTaking } from '../../../schema/problem.js';
import { distance, isWithin, type Place } from '../../../space/distance.js';
import type { PlusRules } from '../fields.js';
import type { PlusCombatant, PlusState } from '../game.js';
import type { Manoeuvre, Rush } from '../manoeuvres/manoeuvre.js';
import type { Footing } from '../movement/modes.js';
import { landingLevel, rushLine } from '../movement/rushes.js';
import type { Arms } from './arms.js';

// What forbids a strike. The rules and the tactics both ask here; the answers are bare codes, since a tactic asks
// about every foe and weapon.

/** P12: all that someone held may do. */
const WHILE_HELD = ['attack', 'use', 'reload', 'total-defense', 'pass'];

export const isBarredByHold = ({ status }: PlusCombatant, action: string): boolean =>
  status.heldBy !== null && !WHILE_HELD.includes(action);

/** P8, P12: what stops it from striking anyone with these arms. */
export function strikerFault({ status }: PlusCombatant, arms: Arms): CodeTaking | null {
  if (status.grabbed) return 'grabbed';
  return status.holding && (arms === 'mount' || arms === 'doubled' || arms === 'talons')
    ? 'mount-holding'
    : null;
}

export const rushLength = (rules: PlusRules, { length }: Rush, speed: number): number =>
  rules.rushes[length] * speed;

/** P9: what stops a rush at a target that is near enough. */
function rushFault(
  state: PlusState,
  self: PlusCombatant,
  from: Footing,
  rush: Rush,
  target: PlusCombatant,
  gap: number,
): CodeTaking<'target'> | null {
  const rise = target.altitude - landingLevel(from, target);
  if (!isWithin(Math.abs(rise), state.rules.reach) && !rush.endsAloft?.(self, from))
    return rise > 0 ? 'too-high' : 'line-blocked';
  if (!rush.needsRunUp) return null;
  if (state.mapped) return isWithin(gap, state.rules.reach) ? 'no-run-up' : null;
  return self.status.engaged.includes(target.id) ? 'engaged' : null;
}

/** P7, P9: a swoop comes from above. Once it is under way, height no longer matters. */
function heightFault(
  state: PlusState,
  self: PlusCombatant,
  manoeuvre: Manoeuvre,
  target: PlusCombatant,
): CodeTaking<'target'> | null {
  if (!state.rules.windUpMoves || self.status.windup) return null;
  return manoeuvre.checkHeight?.(state, self, target) ?? null;
}

/** What is wrong with where the two are, `gap` metres apart, for a strike that goes `limit` metres. */
export function placeFault(
  state: PlusState,
  self: PlusCombatant,
  from: Footing,
  manoeuvre: Manoeuvre,
  rush: Rush | undefined,
  limit: number,
  target: PlusCombatant,
  gap: number,
): 'too-far' | CodeTaking<'target'> | null {
  if (!isWithin(gap, limit)) return 'too-far';
  // P12: its own victim comes along on a move made first.
  if (target.status.heldBy !== self.id && !sees(state, from, target)) return screenCode(state, from, target);
  const fault =
    (rush && rushFault(state, self, from, rush, target, gap)) ?? heightFault(state, self, manoeuvre, target);
  if (fault || !rush || !state.map) return fault;
  return rushLine(state, self, from, manoeuvre, rush, target).stoppedBy ? 'line-blocked' : null;
}

/** P7: backing up or climbing never puts a target out of reach, so it counts from the nearer of the two places. */
export function gapWhileWinding(self: PlusCombatant, target: Place): number {
  const origin = self.status.windup?.origin;
  const gap = distance(self, target);
  return origin ? Math.min(gap, distance(origin, target)) : gap;
}
