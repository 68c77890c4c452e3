import type { Appliers } from '../engine/core/appliers.js';
import type { AttackEvent, CoreEvent, DamageEvent } from '../engine/core/events.js';
import type { Ruleset } from '../engine/core/ruleset.js';
import { type Game, isDown, type State, teamsOf } from '../engine/core/state.js';
import type { Entrant } from '../engine/sheets/encounter.js';
import { cellOf, squareAt } from './falls.js';
import {
  type ActionTotals,
  addCount,
  addEnding,
  type CombatantTotals,
  noEnding,
  type Tally,
  useOf,
} from './tally.js';

type Contest = { readonly type: string; readonly by: string } & Readonly<Record<string, unknown>>;

interface Account {
  readonly totals: CombatantTotals;
  readonly uses: Map<string, ActionTotals>;
  /** The use behind its latest roll to hit, which the damage is credited to. */
  striking: ActionTotals | undefined;
}

/** Counts what happens in fights that all begin at one state. */
export class Recorder {
  readonly tally: Tally;
  private readonly accounts = new Map<string, Account>();
  /** An action's events all ask for the same one. */
  private latest: Account | undefined = undefined;

  constructor(start: State) {
    const teams = new Map(
      teamsOf(start).map((team) => [team, { wins: noEnding(), uses: new Map(), falls: new Map() }]),
    );
    const totals = start.combatants.map((combatant) => this.admit(combatant, teams));
    const objectives = (start.objectives ?? []).map((objective) => ({ objective, fights: 0 }));
    this.tally = {
      fights: 0,
      objectives,
      cell: start.map && cellOf(start.map.size),
      teams,
      draws: noEnding(),
      undecided: noEnding(),
      rounds: new Map(),
      totals,
    };
  }

  /** By the type of event, so that the many events it does not count cost nothing. */
  watchers({ contests = {} }: Ruleset): Appliers<Game, CoreEvent> {
    const counted = Object.entries(contests).map(([type, field]) => [
      type,
      (_: State, event: Contest) => this.countContest(event, event[field] === true),
    ]);
    return {
      ...Object.fromEntries(counted),
      'objective-met': (_, { objective }) => {
        for (const each of this.tally.objectives) if (each.objective === objective) each.fights++;
      },
      // One that the rules bring in, such as a riderless mount, counts toward its team's actions but has no row.
      joined: (_, { entrant }) => this.admit(entrant, this.tally.teams),
      declared: (_, event) => useOf(this.accountOf(event.by).uses, event.do).used++,
      attack: (_, event) => event.blast || this.countRoll(event, event.hit),
      blast: (_, event) => this.countRoll(event, event.victims.length > 0),
      damage: (_, event) => this.countDamage(event),
    };
  }

  /** Counts how a fight ended. */
  close(fight: number, { outcome, round, combatants }: State): void {
    const { tally } = this;
    const winner = outcome?.result === 'won' ? tally.teams.get(outcome.winner ?? '') : undefined;
    addEnding(winner?.wins ?? (outcome?.result === 'draw' ? tally.draws : tally.undecided), 1, fight);
    tally.fights++;
    addCount(tally.rounds, round, 1);
    for (let index = 0; index < tally.totals.length; index++) {
      const combatant = combatants[index];
      const totals = tally.totals[index];
      if (!combatant || !totals || !isDown(combatant.out)) continue;
      totals.falls++;
      const side = tally.cell && tally.teams.get(combatant.profile.team);
      if (side) addCount(side.falls, squareAt(tally.cell, combatant), 1);
    }
  }

  private admit(
    { id, profile: { name, team } }: Pick<Entrant, 'id' | 'profile'>,
    teams: Tally['teams'],
  ): CombatantTotals {
    const totals = { id, name, team, falls: 0, dealt: 0, taken: 0 };
    this.accounts.set(id, { totals, uses: teams.get(team)?.uses ?? new Map(), striking: undefined });
    this.latest = undefined;
    return totals;
  }

  private accountOf(id: string): Account {
    if (this.latest?.totals.id !== id) this.latest = this.accounts.get(id);
    if (!this.latest) throw new Error(`${id} acts in a fight that it never joined`);
    return this.latest;
  }

  private countContest(event: Contest, worked: boolean): void {
    const use = useOf(this.accountOf(event.by).uses, event.type);
    use.used++;
    use.rolled++;
    if (worked) use.worked++;
  }

  private countRoll(event: Pick<AttackEvent, 'by' | 'do'>, hit: boolean): void {
    const account = this.accountOf(event.by);
    const use = useOf(account.uses, event.do);
    use.rolled++;
    if (hit) use.worked++;
    account.striking = use;
  }

  private countDamage({ by, target, amount }: DamageEvent): void {
    const victim = this.accountOf(target);
    victim.totals.taken += amount;
    if (by === undefined) return;
    const { totals, striking } = this.accountOf(by);
    // What a blast does to its own side is no credit to its thrower.
    if (totals.team === victim.totals.team) return;
    totals.dealt += amount;
    if (striking) striking.damage += amount;
  }
}
