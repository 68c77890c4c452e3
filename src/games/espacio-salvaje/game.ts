import type { OrderDecision } from '../../engine/core/decisions.js';
import type { By, Score, Victim } from '../../engine/core/events.js';
import type { Referee } from '../../engine/core/referee.js';
import type { Combatant, State } from '../../engine/core/state.js';
import type { RulingsOf } from '../../engine/rulings/kind.js';
import type { Sheet } from '../../engine/sheets/encounter.js';
import type { SalvajeOrder, SalvajeRules } from './fields.js';
import type { RULINGS } from './rulings.js';

export interface SalvajeSheet extends Sheet {
  readonly actions: number;
  readonly vac: number;
  readonly vdc: number;
  readonly vad: number;
  readonly speed: number;
  readonly protection: number;
  readonly encumbrance: number;
}

/** One second of one combatant's round. `delayed` is the gap that a delayed action left behind. */
export type ScheduleCell = 'free' | 'pending' | 'spent' | 'lent' | 'delayed' | 'taken';

export interface Schedule {
  /** The round that this schedule is for. */
  round: number;
  /** E10: the `actions` that the round began with, which set who is faster. */
  pace: number;
  /** Both by second; index 0 is unused. */
  cells: ScheduleCell[];
  orders: (SalvajeOrder | null)[];
  /** The latest second whose action a parry has borrowed. */
  borrowed: number;
  lost: number;
}

/** An action of the group that is resolving, and how far it has got. */
export interface Task {
  readonly by: string;
  readonly order: SalvajeOrder;
  /** `move` is that of every action but an attack; at `damage`, any ability takes effect. */
  stage: 'attack' | 'hit' | 'parrying' | 'damage' | 'move';
  /** E8: a parry uses the values of the attack. */
  attackValue: number;
  defenseValue: number;
  /** G5, G9: what its roll to hit has settled. */
  critical?: number;
  victims?: readonly Victim[];
}

interface Delay {
  /** The actions from second `from` to second `through` each move one second later. */
  from: number;
  through: number;
  chosen: boolean;
  /** The seconds left to it afterwards. */
  seconds: readonly number[];
}

export type SalvajeEvent =
  | By<'scheduled', { pace: number; seconds: readonly number[] }>
  | { readonly type: 'second-started'; readonly second: number }
  /** `stage` is where it joins the group that is resolving; null if it is over at once. */
  | By<'acted', { do: string; stage?: Task['stage'] | null }>
  | By<'delayed', Delay>
  | By<'parting-blow', { target: string }>
  | By<'action-lost'>
  | By<'action-taken' | 'action-given', { action: number }>
  | By<'parry-declared', { against: string; action: number }>
  | By<'parry-declined', { against: string }>
  | By<'parry', { against: string; defense: Score; attack: Score; margin: number; success: boolean }>;

export interface ParryDecision {
  readonly kind: 'parry';
  readonly by: string;
  readonly against: string;
  /** That of the action which it would spend. */
  readonly second: number;
}

declare module '../../engine/rulings/index.js' {
  interface RulingsByGame {
    'espacio-salvaje': RulingsOf<typeof RULINGS>;
  }
}

declare module '../../engine/core/decisions.js' {
  interface DecisionKinds {
    parry: ParryDecision;
  }
}

declare module '../../engine/core/orders.js' {
  interface OrdersByGame {
    'espacio-salvaje': SalvajeOrder;
  }
}

declare module '../../engine/combat/odds.js' {
  interface Reactions {
    parry: true;
  }
}

export interface Salvaje {
  sheet: SalvajeSheet;
  rules: SalvajeRules;
  status: Schedule;
  /** `second` is 0 until the first second of the round begins. */
  flow: { second: number; tasks: Task[] };
  event: SalvajeEvent;
  order: SalvajeOrder;
  choice: OrderDecision | ParryDecision;
}

export type SalvajeState = State<Salvaje>;
export type SalvajeReferee = Referee<Salvaje>;
export type SalvajeCombatant = Combatant<Salvaje>;
