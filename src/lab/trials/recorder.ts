import { addCount } from '../../collections/maps.js';
import type { AttackEvent, CoreEvent, DamageEvent, GameEvent } from '../../engine/core/events.js';
import type { Ruleset } from '../../engine/core/ruleset.js';
import { isDown, type State, teamsOf } from '../../engine/core/state.js';
import type { Objective } from '../../engine/scenes/objectives.js';
import { abilityWithId } from '../../engine/sheets/abilities.js';
import type { Entrant } from '../../engine/sheets/encounter.js';
import { cellOf, squareAt } from './falls.js';
import {
  type ActionTotals,
  addAt,
  addEnding,
  type CombatantTotals,
  FOLDS,
  GRAIN,
  noEnding,
  type Tally,
  USE_OF,
  useOf,
} from './tally.js';

interface Account {
  readonly totals: CombatantTotals;
  readonly sheet: Entrant['sheet'];
  readonly uses: Map<string, ActionTotals>;
  /** The use behind its latest roll to hit, which the damage is credited to. */
  striking: ActionTotals | undefined;
}

const noFolds = () => new Array<number>(FOLDS).fill(0);
const GOLDEN = (Math.sqrt(5) - 1) / 2;

/** Counts what happens in fights that all begin at one state. */
export class Recorder {
  readonly tally: Tally;
  private readonly accounts = new Map<string, Account>();
  private readonly contests: readonly [type: string, outcome: string][];

  constructor(ruleset: Ruleset, start: State) {
    this.contests = Object.entries(ruleset.contests ?? {});
    const teams = new Map(
      teamsOf(start).map((team) => [
        team,
        { wins: noEnding(), scores: noFolds(), squares: 0, uses: new Map(), falls: new Map() },
      ]),
    );
    const totals = start.combatants.map((combatant) => this.admit(combatant, teams));
    const objectives = (start.objectives ?? []).map((objective) => ({ objective, fights: 0 }));
    this.tally = {
      fights: 0,
      folds: noFolds(),
      objectives,
      cell: start.map && cellOf(start.map.size),
      teams,
      draws: noEnding(),
      undecided: noEnding(),
      rounds: new Map(),
      totals,
    };
  }

  /** Hears each event of each fight. */
  count(heard: GameEvent): void {
    const event = heard as CoreEvent;
    const { type } = event;
    if (type === 'declared') this.rowOf(event.by, event.do, event.order.ability).used++;
    else if (type === 'used') this.accountOf(event.by).striking = this.rowOf(event.by, 'use', event.ability);
    else if (type === 'attack' && !event.blast) this.countRoll(event, event.hit);
    else if (type === 'blast') this.countRoll(event, event.victims.length > 0);
    else if (type === 'damage') this.countDamage(event);
    // One that the rules bring in, such as a riderless mount, counts toward its team's actions but has no row.
    else if (type === 'joined') this.admit(event.entrant, this.tally.teams);
    else if (type === 'objective-met') this.countObjective(event.objective);
    else for (const contest of this.contests) if (type === contest[0]) this.countContest(heard, contest[1]);
  }

  /** Counts how a fight ended. */
  close(fight: number, { outcome, round, combatants }: State, luckOf: (team: string) => number): void {
    const { tally } = this;
    const winner = outcome?.result === 'won' ? tally.teams.get(outcome.winner ?? '') : undefined;
    addEnding(winner?.wins ?? (outcome?.result === 'draw' ? tally.draws : tally.undecided), 1, fight);
    tally.fights++;
    addAt(tally.folds, fight % FOLDS, 1);
    for (const [name, team] of tally.teams) {
      // The point at which it rounds up is spread evenly over the fights, so that rounding favours nobody.
      const score = Math.floor((Number(team === winner) - luckOf(name)) * GRAIN + ((fight * GOLDEN) % 1));
      addAt(team.scores, fight % FOLDS, score);
      team.squares += score ** 2;
    }
    addCount(tally.rounds, round, 1);
    for (const [index, totals] of tally.totals.entries()) {
      const combatant = combatants[index];
      if (!combatant || !isDown(combatant.out)) continue;
      totals.falls++;
      const side = tally.cell && tally.teams.get(combatant.profile.team);
      if (side) addCount(side.falls, squareAt(tally.cell, combatant), 1);
    }
  }

  private admit(
    { id, sheet, profile: { name, team } }: Pick<Entrant, 'id' | 'sheet' | 'profile'>,
    teams: Tally['teams'],
  ): CombatantTotals {
    const totals = { id, name, team, falls: 0, dealt: 0, taken: 0 };
    this.accounts.set(id, { totals, sheet, uses: teams.get(team)?.uses ?? new Map(), striking: undefined });
    return totals;
  }

  private accountOf(id: string): Account {
    const account = this.accounts.get(id);
    if (!account) throw new Error(`${id} acts in a fight that it never joined`);
    return account;
  }

  /** Each ability has a row of its own. */
  private rowOf(by: string, action: string, means: string | undefined): ActionTotals {
    const { uses, sheet } = this.accountOf(by);
    return useOf(uses, action === 'use' ? `${USE_OF}${abilityWithId(sheet, means)?.name ?? means}` : action);
  }

  private countObjective(met: Objective): void {
    for (const each of this.tally.objectives) if (each.objective === met) each.fights++;
  }

  /** A game's own roll that works or fails, such as a parry. */
  private countContest(event: GameEvent, outcome: string): void {
    if (!('by' in event) || event.by === undefined) return;
    const use = useOf(this.accountOf(event.by).uses, event.type);
    use.used++;
    use.rolled++;
    if (Reflect.get(event, outcome)) use.worked++;
  }

  private countRoll(event: Pick<AttackEvent, 'by' | 'do' | 'weapon'>, hit: boolean): void {
    const account = this.accountOf(event.by);
    const use = this.rowOf(event.by, event.do, event.weapon);
    use.rolled++;
    if (hit) use.worked++;
    account.striking = use;
  }

  private countDamage({ by, target, amount, cause }: DamageEvent): void {
    const victim = this.accountOf(target);
    victim.totals.taken += amount;
    if (by === undefined) return;
    const { totals, striking } = this.accountOf(by);
    // What a blast does to its own side is no credit to its thrower.
    if (totals.team === victim.totals.team) return;
    totals.dealt += amount;
    // A poison's damage comes rounds later, and is no part of whatever its owner did last.
    if (striking && cause !== 'condition') striking.damage += amount;
  }
}
