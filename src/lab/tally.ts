import type { Entrant } from '../engine/encounter.js';
import type { Appliers, AttackEvent, CoreEvent, DamageEvent } from '../engine/events.js';
import type { Ruleset } from '../engine/ruleset.js';
import type { Objective } from '../engine/scenes/objectives.js';
import { type Game, isDown, type State, teamsOf } from '../engine/state.js';
import { cellOf, squareAt } from './falls.js';

/** How many fights ended one way, and the number of the first that did. */
export interface EndingCount {
  count: number;
  first: number;
}

/** One team's use of an action, a manoeuvre or a contest such as the parry. */
export interface ActionTotals {
  used: number;
  rolled: number;
  worked: number;
  damage: number;
}

export interface CombatantTotals {
  readonly id: string;
  readonly name: string;
  readonly team: string;
  falls: number;
  dealt: number;
  taken: number;
}

/** Only sums of whole numbers: tallies add up to the same in any order, and do not grow with the fights. */
export interface Tally {
  fights: number;
  /** On a map, the side of the squares in which `falls` are counted. */
  readonly cell: number | undefined;
  readonly teams: Map<
    string,
    {
      readonly wins: EndingCount;
      readonly uses: Map<string, ActionTotals>;
      readonly falls: Map<number, number>;
    }
  >;
  readonly draws: EndingCount;
  readonly undecided: EndingCount;
  /** How many fights ended in each round. */
  readonly rounds: Map<number, number>;
  readonly totals: CombatantTotals[];
  /** How many fights each of the scenario's objectives decided. */
  readonly objectives: { readonly objective: Objective; fights: number }[];
}

const noEnding = (): EndingCount => ({ count: 0, first: Number.POSITIVE_INFINITY });

function useOf(uses: Map<string, ActionTotals>, id: string): ActionTotals {
  let use = uses.get(id);
  if (!use) {
    use = { used: 0, rolled: 0, worked: 0, damage: 0 };
    uses.set(id, use);
  }
  return use;
}

function addEnding(sum: EndingCount, count: number, first: number): void {
  sum.count += count;
  sum.first = Math.min(sum.first, first);
}

function addCount(counts: Map<number, number>, key: number, count: number): void {
  counts.set(key, (counts.get(key) ?? 0) + count);
}

/** Adds `more`, a tally of the same scenario, to `sum`. */
export function addTally(sum: Tally, more: Tally): Tally {
  sum.fights += more.fights;
  for (const key of ['draws', 'undecided'] as const) addEnding(sum[key], more[key].count, more[key].first);
  for (const [round, count] of more.rounds) addCount(sum.rounds, round, count);
  for (const [name, team] of sum.teams) {
    const { wins = noEnding(), uses = [], falls = [] } = more.teams.get(name) ?? {};
    addEnding(team.wins, wins.count, wins.first);
    for (const [square, count] of falls) addCount(team.falls, square, count);
    for (const [id, use] of uses) {
      for (const key of ['used', 'rolled', 'worked', 'damage'] as const)
        useOf(team.uses, id)[key] += use[key];
    }
  }
  sum.totals.forEach((totals, index) => {
    for (const key of ['falls', 'dealt', 'taken'] as const) totals[key] += more.totals[index]?.[key] ?? 0;
  });
  sum.objectives.forEach((each, index) => {
    each.fights += more.objectives[index]?.fights ?? 0;
  });
  return sum;
}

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
