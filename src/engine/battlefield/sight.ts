/** B2, B5: what walls and cover do to an attack. */

import { type Problem, problem } from '../../schema/problem.js';
import { distance, isWithin, type Place } from '../../space/distance.js';
import { isWaived } from '../combat/adjustments.js';
import type { GameEvent } from '../core/events.js';
import type { Ruleset } from '../core/ruleset.js';
import type { Combatant, State } from '../core/state.js';
import { groundOf } from './ground.js';

export const sees = (state: State, from: Place, to: Place): boolean =>
  !state.map || groundOf(state).sees(from, to);

/** Whether a place is in sight and within that range, or else within melee reach. */
export const reaches = (state: State, from: Place, to: Place, range = state.rules.reach): boolean =>
  isWithin(distance(from, to), range) && sees(state, from, to);

export const screenCode = (state: State, from: Place, to: Place) =>
  groundOf(state).screenBetween(from, to) === 'door' ? 'behind-door' : 'behind-wall';

/** Why an attack cannot be made on a target, or on a point if there is none. A waived range waives this too. */
export function sightFault(
  state: State,
  by: string,
  from: Place,
  to: Place,
  target?: string,
): Problem | null {
  if (sees(state, from, to) || isWaived(state, by)) return null;
  return target === undefined ? problem('point-unseen') : problem(screenCode(state, from, to), { target });
}

/** How much harder cover makes a shot; undefined when it does not. */
export const coverAgainst = (state: State, shooter: Place, target: Place): number | undefined =>
  state.map && state.rules.cover > 0 && groundOf(state).hasCover(shooter, target)
    ? state.rules.cover
    : undefined;

export const seesAnEnemy = (state: State, self: Combatant): boolean =>
  state.combatants.some(
    (other) =>
      !other.out && !other.hidden && other.profile.team !== self.profile.team && sees(state, self, other),
  );

/** Those who are standing; with none left, the fallen, so that the end of a fight is not played in the dark. Never one who has yet to arrive. */
export function eyesOf({ combatants }: State, team: string): Combatant[] {
  const members = combatants.filter(
    ({ out, profile }) => profile.team === team && out !== 'removed' && out !== 'expected',
  );
  return members.some(({ out }) => !out) ? members.filter(({ out }) => !out) : members;
}

export const CHANGES_WHO_IS_SEEN: ReadonlySet<string> = new Set(['joined', 'arrived', 'revealed', 'edited']);
const CHANGES_SIGHT = new Set([
  ...CHANGES_WHO_IS_SEEN,
  'concealed',
  'moved',
  'door',
  'map-redrawn',
  'out',
  'returned',
]);

/** Any of a game's own events may move someone, as mounting or being dropped does. */
export const mayChangeSight = ({ disclosure }: Ruleset, { type }: GameEvent): boolean =>
  CHANGES_SIGHT.has(type) || type in disclosure.events;

/** C7, B8: whether someone's team does not know that the target is there. */
export function isUnseen(state: State, self: Combatant, target: Combatant): boolean {
  if (target.hidden) return true;
  const { team } = self.profile;
  const spots = (other: Combatant) => !other.out && other.profile.team === team && sees(state, other, target);
  return state.map?.fog === true && !state.combatants.some(spots);
}
