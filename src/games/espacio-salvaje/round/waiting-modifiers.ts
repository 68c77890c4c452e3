/** C8: a modifier for an attack that is declared ahead stays with that action, and counts once the attack begins. */
import type { Adjustment } from '../../../engine/core/state.js';
import type { SalvajeState } from '../game.js';

/** `to` gives the second that an action has gone to, or nothing if it is lost. */
export function followActions(
  state: SalvajeState,
  to: (by: string, second: number) => number | undefined,
): void {
  if (state.adjustments.length === 0) return;
  state.adjustments = state.adjustments.flatMap((each) => {
    if (each.action === undefined) return each;
    const action = to(each.target, each.action);
    return action === undefined ? [] : { ...each, action };
  });
}

export function dropWithAction(state: SalvajeState, by: string, lost: number): void {
  followActions(state, (id, second) => (id === by && second === lost ? undefined : second));
}

/** What waited for this attack is added to what its maker has for its next rolls. */
export function bringToAttack(state: SalvajeState, by: string, second: number): void {
  for (const waiting of state.adjustments) {
    if (waiting.target !== by || waiting.action !== second) continue;
    const { roll } = waiting;
    const next = state.adjustments.find(
      (each) => each.target === by && each.roll === roll && each.action === undefined,
    );
    const sum: Adjustment = { ...next, target: by, roll, modifier: waiting.modifier + (next?.modifier ?? 0) };
    state.adjustments = [...state.adjustments.filter((each) => each !== waiting && each !== next), sum];
  }
}
