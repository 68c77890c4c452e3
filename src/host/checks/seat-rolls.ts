/** The rulings that a seat may make: checks and free dice, for its own combatants. */

import { diceOf } from '../../dice/notation.js';
import { isCheckRuling } from '../../engine/checks/check.js';
import { rollApart } from '../../engine/checks/dice.js';
import { diceFor } from '../../engine/checks/rulings.js';
import { isOfType } from '../../engine/core/events.js';
import { type State, who } from '../../engine/core/state.js';
import type { Fight } from '../../engine/history/fight.js';
import { readRuling } from '../../formats/commands/commands.js';
import { rulesetOf } from '../../games/index.js';
import { isData } from '../../schema/data.js';
import { refuse } from '../../schema/problem.js';
import { RateLimit } from '../session/rate-limit.js';
import { refuseLongAnswer } from '../session/read-command.js';

const SEAT_RULINGS: readonly unknown[] = ['check', 'answer-check', 'roll'];
/** Difficulties and secrets are the game master's. */
const SEAT_KEYS = ['do', 'targets', 'target', 'skill', 'statistic', 'dice', 'label', 'total'];
/** Each roll stays in the fight's save for good. */
const MOST_IN_A_ROUND = 100;

/** Ten at once, and then one every two seconds. */
export const rollLimit = () => new RateLimit(10, 0.5);

/** `state` is the seat's own view, and `own` its combatants there. */
export function readSeatRoll(state: State, own: readonly string[], written: unknown) {
  if (!isData(written) || !SEAT_RULINGS.includes(written.do)) refuse('not-allowed');
  if (Object.keys(written).some((key) => !SEAT_KEYS.includes(key))) refuse('not-allowed');
  refuseLongAnswer(written);
  const ruleset = rulesetOf(state.ruleset);
  const ruling = readRuling(ruleset, state, written);
  if (!isCheckRuling(ruling) || ruling.do === 'close-checks') refuse('not-allowed');
  const [by = '', another] = ruling.do === 'roll' ? [ruling.target] : ruling.targets;
  if (another !== undefined || !own.includes(by)) refuse('not-allowed');
  if ('total' in ruling && who(state, by).profile.dice !== 'real') refuse('not-allowed');
  // The table's own refusal would be withheld from a seat.
  const dice = ruling.do === 'roll' ? diceFor(ruleset, ruling.dice, who(state, by)) : ruleset.checks.dice;
  if ('total' in ruling) rollApart(diceOf(dice), ruling, 0);
  return { by, ruling };
}

/** For a roll that nobody asked for. */
export function refuseTooManyRolls({ events, state }: Fight, by: string): void {
  const made = events.filter(
    (event) =>
      (isOfType(event, 'checked') || isOfType(event, 'rolled')) &&
      event.round === state.round &&
      event.by === by &&
      !event.secret,
  );
  if (made.length >= MOST_IN_A_ROUND) refuse('too-many-rolls', { max: MOST_IN_A_ROUND });
}
