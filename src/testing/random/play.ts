import fc from 'fast-check';
import { diceOf } from '../../dice/notation.js';
import { Fight } from '../../engine/history/fight.js';
import { boundsOf } from '../../engine/history/fight-dice.js';
import { readOrder, readRuling } from '../../formats/commands/commands.js';
import { readEncounter } from '../../formats/encounters/encounter-file.js';
import { rulesetOf } from '../../games/index.js';
import { GAME_TEXTS } from '../../games/texts.js';
import { InputError } from '../../schema/problem.js';
import { COMMON_TELLERS } from '../../text/combat/tellers.js';
import { Improviser } from './commands.js';
import { encounters } from './encounters.js';

/** An encounter, and a seed for each command that is given in it. */
export const plays = (game) =>
  fc.record({
    file: encounters(game),
    seed: fc.nat(),
    steps: fc.array(fc.nat(), { minLength: 1, maxLength: 80, size: 'max' }),
    rulingPercent: fc.constantFrom(3, 15, 40),
  });

const CORRECTION_PERCENT = 4;

/** One random command, as something that can be done to the fight and to its twin. */
function commandFor(fight, seed, rulingPercent) {
  const improviser = new Improviser(fight, seed);
  const { ruleset, decision } = fight;
  const rolls = improviser.between(1, 100) <= CORRECTION_PERCENT ? fight.rolls() : [];
  if (rolls.length > 0) {
    const { id, dice, total } = improviser.pick(rolls);
    const { min, max } = boundsOf(diceOf(dice));
    return { run: (on) => void on.correct(id, total - min < max - total ? max : min), mayFail: false };
  }
  const rules = !decision || improviser.between(1, 100) <= rulingPercent;
  const kind = rules ? 'ruling' : improviser.pick(['legal', 'legal', 'legal', 'tactic', 'wild']);
  if (kind === 'ruling') {
    const ruling = improviser.ruling();
    return { run: (on) => on.rule(readRuling(ruleset, on.state, ruling)), mayFail: true };
  }
  const order = {
    legal: () => improviser.legalOrder(),
    wild: () => improviser.wildOrder(),
    tactic: () => fight.suggestion(),
  }[kind]();
  // Now and then the time limit gives the tactic's order in a late player's place.
  const late = kind === 'tactic' && improviser.between(1, 4) === 1 ? 'tactic' : undefined;
  const written = () => JSON.parse(JSON.stringify(order));
  const run = (on) =>
    on.answer(on.decision.id, readOrder(ruleset, on.state, decision.by, written()), false, late);
  return { run, mayFail: kind === 'wild' };
}

/** Returns the problems of a refusal, or nothing if the command was taken. */
export function attempt({ run, mayFail }, fight) {
  try {
    return run(fight);
  } catch (error) {
    if (mayFail && error instanceof InputError) return error.problems;
    throw error;
  }
}

/** Starts the play's fight, and hands `step` each of its commands. */
export function act({ file, seed, steps, rulingPercent }, step): void {
  const fight = Fight.start(rulesetOf(file.ruleset), readEncounter(file).encounter, seed);
  for (const each of steps) step(fight, commandFor(fight, each, rulingPercent));
}

/** The compiler holds the tellers to the events, so their keys are the whole list. */
export const eventTypesOf = (game) => Object.keys({ ...COMMON_TELLERS, ...GAME_TEXTS[game].tellers });

const MOST_PLAYS_SEARCHED = 1000;
/** Enough for what a rare event leads to. */
const STEPS_AFTER = 5;

/**
 * A few random plays that between them have every type of event. The rarest come up once in fifty plays: too
 * many to check every property on, but quick to search.
 */
export function tourOfEvents(game, seed: number) {
  const missing = new Set(eventTypesOf(game));
  const tour = [];
  for (const play of fc.sample(plays(game), { seed, numRuns: MOST_PLAYS_SEARCHED })) {
    let [taken, needed] = [0, 0];
    act(play, (fight, command) => {
      attempt(command, fight);
      taken++;
      for (const { type } of fight.events) if (missing.delete(type)) needed = taken;
    });
    if (needed > 0) tour.push({ ...play, steps: play.steps.slice(0, needed + STEPS_AFTER) });
    if (missing.size === 0) break;
  }
  return tour;
}
