/** A4: what conditions do as a round ends. */

import { diceOf } from '../../dice/notation.js';
import type { Referee } from '../core/referee.js';
import { type State, who } from '../core/state.js';
import { harmDirectly, heal, unprotectedBody } from './strike.js';

/**
 * Each acts once, in the order in which they were set, on the bearer itself and through any protection. All are one
 * step, so that two who fall together draw. False if none was left to act.
 */
export function actAtRoundEnd(referee: Referee): boolean {
  const { state, ruleset } = referee;
  let hasActed = false;
  for (const { target, name: condition, by, damage, heals, actedIn } of state.conditions) {
    const bearer = who(state, target);
    if (bearer.out || actedIn === state.round || !(damage || heals)) continue;
    const roll = (dice: string) => referee.roll(bearer, 'condition', diceOf(dice), true);
    if (damage) harmDirectly(referee, bearer, 'condition', { by, condition, roll: roll(damage) });

    if (heals && !bearer.out) heal(referee, bearer, unprotectedBody(bearer), roll(heals), { condition });
    hasActed = true;
  }
  // As after a ruling, someone may have gone down outside any action: in a saddle, or in the air.
  if (hasActed) ruleset.afterRuling(referee);
  return hasActed;
}

/** Whether a condition is hurting someone who stands, and so may yet decide the fight. */
export const isWearingDown = (state: State): boolean =>
  state.conditions.some(({ target, damage }) => damage && diceOf(damage).max > 0 && !who(state, target).out);

/** Whether everyone who stands is helpless, with no end to it. */
export const canNobodyAct = ({ combatants, conditions }: State): boolean =>
  conditions.length > 0 &&
  combatants.every(
    ({ id, out }) =>
      out ||
      conditions.some(
        (held) => held.target === id && held.helpless && !held.lastRound && held.untilTurnOf === undefined,
      ),
  );
