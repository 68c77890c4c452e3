import type { GameEvent } from '../../engine/core/events.js';
import type { Ruleset } from '../../engine/core/ruleset.js';
import type { State } from '../../engine/core/state.js';
import { addAt } from '../trials/tally.js';
import { LuckListener } from './listener.js';
import type { Student, Trace } from './pilot.js';
import type { Position } from './scales.js';
import type { Weights } from './weights.js';

/** With more combatants, keeping every position would cost more than playing it. */
const SMALL_FIGHT = 8;

/** Adds up one fight's luck. In a pilot fight it also keeps what the weights are fitted from. */
export class Ledger {
  private readonly listener: LuckListener;
  private readonly sums: number[];
  private readonly trace: Trace = [];
  private attacks = 0;

  constructor(
    ruleset: Ruleset,
    private readonly weights: Weights,
    private readonly state: State,
    private readonly student?: Student,
  ) {
    this.listener = new LuckListener(ruleset, weights, state, student && ((position) => this.keep(position)));
    this.sums = weights.teams.map(() => 0);
  }

  hear(event: GameEvent): void {
    const luck = this.listener.hear(event);
    if (!luck) return;
    if (this.student) this.trace.push(luck);
    for (let team = 0; team < this.sums.length; team++) addAt(this.sums, team, luck.changes[team] ?? 0);
  }

  /** Each team's luck, once the fight is over. */
  close(fight: number): (team: string) => number {
    this.student?.study(fight, this.trace, this.state.outcome?.winner ?? null);
    return (team) => this.sums[this.weights.teams.indexOf(team)] ?? 0;
  }

  private keep({ fighters, round }: Position): void {
    if (this.attacks++ % Math.ceil(fighters.length / SMALL_FIGHT) === 0)
      this.trace.push({ round, fighters: fighters.map((each) => ({ ...each })) });
  }
}
