/** What a fight's map keeps in sight. */

import { type Combatant, goalOf, isOfType, type Logged, type State } from '../../../engine/index.js';
import type { FightView } from '../../../host/index.js';
import { type BattleMap, distance } from '../../../space/index.js';
import { type Bounds, boundsOf, type Focus } from '../../map/framing.js';
import type { Pixel } from '../../map/layout.js';

/** In metres, round whoever the view is on. */
const ELBOW_ROOM = 4;
/** A blow is still the action for this many events. */
const RECENT_EVENTS = 12;

const around = ({ x, y }: Pixel): Pixel[] =>
  [-ELBOW_ROOM, ELBOW_ROOM].map((metres) => ({ x: x + metres, y: y + metres }));

const byNearness = ({ combatants }: State, self: Combatant) =>
  combatants.filter(({ out }) => !out).sort((a, b) => distance(self, a) - distance(self, b));

export const nearestEnemy = (state: State, self: Combatant): Combatant | undefined =>
  byNearness(state, self).find(({ profile }) => profile.team !== self.profile.team);

/** Under fog, the rooms that the team knows. Out of doors, what it has seen does not end at walls. */
function groundOf(map: BattleMap, standing: readonly Pixel[], isFogged: boolean): Bounds {
  const [right, top] = map.size;
  const lines = [...map.walls, ...map.windows, ...map.doors.map(({ line }) => line)];
  if (!isFogged || lines.length === 0 || map.setting === 'country' || map.setting === 'sky')
    return { left: 0, bottom: 0, right, top };
  const known = boundsOf([...lines.flat().map(([x, y]) => ({ x, y })), ...standing.flatMap(around)]);
  return {
    left: Math.max(0, known.left),
    bottom: Math.max(0, known.bottom),
    right: Math.min(right, known.right),
    top: Math.min(top, known.top),
  };
}

/**
 * The view is on a phone's own combatant, or else on whoever decides or has just struck. It holds that one's nearest
 * enemy, and then as many others as fit: those of the last blow, and the nearest. Once the fight is over, it
 * holds everyone who is left.
 */
export function focusOf(
  { state, seat, decision, deciding, fog }: FightView,
  events: readonly Logged[],
): Focus {
  const standing = state.combatants.filter(({ out }) => !out);
  const among = (ids: readonly (string | null | undefined)[]) =>
    ids.flatMap((id) => standing.filter((combatant) => combatant.id === id));
  const blow = events.slice(-RECENT_EVENTS).findLast((event) => isOfType(event, 'attack'));
  const struck = among(blow ? [blow.target, blow.by] : []);
  const [self = struck[0]] = among([decision?.by, ...(seat ?? []), deciding]);
  const goals = state.objectives?.flatMap((objective) => goalOf(state, objective) ?? []) ?? [];
  const ground = state.map && groundOf(state.map, standing, fog !== undefined);
  if (!self || state.outcome) return { needed: standing, wanted: goals, ground };
  return {
    needed: [...around(self), nearestEnemy(state, self) ?? self],
    wanted: [...struck, ...goals, ...byNearness(state, self)],
    ground,
  };
}
