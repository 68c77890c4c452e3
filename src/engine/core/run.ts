import { FightDice } from '../history/fight-dice.js';
import type { Encounter } from '../sheets/encounter.js';
import type { Logged } from './events.js';
import { Referee } from './referee.js';
import { startState } from './replay.js';
import { type Report, reportOf } from './report.js';
import type { Ruleset } from './ruleset.js';
import { ScriptReader } from './script.js';

/** Referees a fight with nobody to ask: scripts and tactics decide, and the round limit holds. */
export function runUnattended(ruleset: Ruleset, encounter: Encounter, seed: number, rounds?: number): Report {
  const events: Logged[] = [];
  const scripts = new ScriptReader(ruleset, encounter);
  const state = startState(ruleset, encounter);
  const referee: Referee = new Referee(ruleset, state, new FightDice(seed, scripts, false), (event) => {
    events.push(referee.stamp(event));
  });
  referee.roundLimit = encounter.rules.maxRounds;
  if (rounds !== undefined) referee.lastRound = rounds;
  referee.playOut((decision) => scripts.takeAnswer(referee, decision));
  return reportOf(ruleset, state, seed, events);
}
