import { aimOf, type Combatant, isOfType, type Logged, type State } from '../../../engine/index.js';
import { previewsOf } from '../../../host/index.js';
import type { Pixel } from '../../map/layout.js';
import { nearestEnemy } from './focus.js';

const bearing = (from: Pixel, to: Pixel | undefined): number | undefined =>
  to && (to.x !== from.x || to.y !== from.y) ? Math.atan2(to.y - from.y, to.x - from.x) : undefined;

/** The last stretch of the move that brought it here, if the log has it. A climb straight up turns nobody. */
function lastHeading(moves: readonly Logged[], { id, x, y }: Combatant): number | undefined {
  for (const move of moves) {
    if (!isOfType(move, 'moved') || move.by !== id) continue;
    if (move.to.x !== x || move.to.y !== y || move.how === 'ruling') return undefined;
    const heading = bearing(move.via?.at(-1) ?? move.from, move.to) ?? bearing(move.from, move.to);
    if (heading !== undefined) return heading;
  }
  return undefined;
}

/**
 * Which way someone faces, in radians: at whom it is winding up against, or the way it came, or at its nearest enemy.
 * It is read from this screen's own log and state, so it follows an undo and tells nothing that they do not.
 */
export function facingsIn(state: State, events: readonly Logged[]): (combatant: Combatant) => number {
  const moves = events.filter(({ type }) => type === 'moved').reverse();
  const intents = previewsOf(state)?.intents(state) ?? [];
  return (combatant) => {
    const intent = intents.find(({ by, order }) => by.id === combatant.id && order.target);
    return (
      bearing(combatant, intent && aimOf(state, intent).to) ??
      lastHeading(moves, combatant) ??
      bearing(combatant, nearestEnemy(state, combatant)) ??
      0
    );
  };
}
