import type { OrderDecision } from '../../engine/core/decisions.js';
import type { Score, Victim } from '../../engine/core/events.js';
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
  /** `move` is that of every action but an attack. */
  stage: 'attack' | 'hit' | 'parrying' | 'damage' | 'move';
  /** E8: a parry uses the values of the attack. */
  attackValue: number;
  defenseValue: number;
  /** G5, G9: what its roll to hit has settled. */
  critical?: number;
  victims?: readonly Victim[];
}

export type SalvajeEvent =
  | {
      readonly type: 'scheduled';
      readonly by: string;
      readonly pace: number;
      readonly seconds: readonly number[];
    }
  | { readonly type: 'second-started'; readonly second: number }
  | {
      readonly type: 'acted';
      readonly by: string;
      readonly do: string;
      /** Where it joins the group that is resolving; null if it is over at once. */
      readonly stage?: Task['stage'] | null;
    }
  | {
      readonly type: 'delayed';
      readonly by: string;
      /** The actions from second `from` to second `through` each move one second later. */
      readonly from: number;
      readonly through: number;
      readonly chosen: boolean;
      /** The seconds left to it afterwards. */
      readonly seconds: readonly number[];
    }
  | { readonly type: 'parting-blow'; readonly by: string; readonly target: string }
  | { readonly type: 'action-lost'; readonly by: string }
  | { readonly type: 'action-taken' | 'action-given'; readonly by: string; readonly action: number }
  | {
      readonly type: 'parry-declared';
      readonly by: string;
      readonly against: string;
      readonly action: number;
    }
  | { readonly type: 'parry-declined'; readonly by: string; readonly against: string }
  | {
      readonly type: 'parry';
      readonly by: string;
      readonly against: string;
      readonly defense: Score;
      readonly attack: Score;
      readonly margin: number;
      readonly success: boolean;
    };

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
