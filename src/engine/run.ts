import type { Encounter } from './encounter.js';
import type { Logged } from './events.js';
import { FightDice } from './fight-dice.js';
import { byTactic, Referee } from './referee.js';
import { startState } from './replay.js';
import type { Ruleset } from './ruleset.js';
import { ScriptReader } from './script.js';
import { type Outcome, present, type State } from './state.js';

export interface CombatantReport {
  readonly id: string;
  readonly name: string;
  readonly team: string;
  readonly hp: number;
  readonly maxHp: number;
  readonly out: boolean;
  /** Missing with no map. */
  readonly at?: readonly [number, number];
  readonly altitude: number;
  /** 12Plus only. */
  readonly mode?: string;
  readonly mountHp?: number;
  readonly aircraftHp?: number;
}

/** How a fight stands, and how it got there. */
export interface Report {
  readonly ruleset: string;
  readonly seed: number;
  readonly result: Outcome['result'] | 'in-progress';
  readonly winner: string | null;
  readonly rounds: number;
  /** 12Plus only: the order of initiative. */
  readonly order?: readonly string[];
  readonly combatants: readonly CombatantReport[];
  readonly events: readonly Logged[];
}

export function reportOf(ruleset: Ruleset, state: State, seed: number, events: readonly Logged[]): Report {
  return {
    ruleset: ruleset.id,
    seed,
    result: state.outcome?.result ?? 'in-progress',
    winner: state.outcome?.winner ?? null,
    rounds: state.round,
    ...ruleset.reportFight?.(state),
    combatants: present(state).map((combatant) => ({
      id: combatant.id,
      name: combatant.profile.name,
      team: combatant.profile.team,
      hp: combatant.hp,
      maxHp: combatant.sheet.hp,
      out: combatant.out !== null,
      at: state.mapped ? ([combatant.x, combatant.y] as const) : undefined,
      altitude: combatant.altitude,
      ...ruleset.reportCombatant?.(combatant),
    })),
    events,
  };
}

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
  referee.playOut((_, decision) => scripts.takeAnswer(referee, decision) ?? byTactic(referee, decision));
  return reportOf(ruleset, state, seed, events);
}
