import type { Roll } from '../../dice/random.js';
import { refuse } from '../../schema/problem.js';
import type { BattleMap } from '../../space/map.js';
import type { AskedCheck } from '../checks/events.js';
import type { Objective } from '../scenes/objectives.js';
import type { GroupCatalogue } from '../sheets/catalogue.js';
import type { Profile, Sheet } from '../sheets/encounter.js';
import type { CommonRules } from '../sheets/house-rules.js';
import type { Choice } from './decisions.js';
import type { Order } from './orders.js';

/** The types that a ruleset brings. */
export interface Game {
  sheet: Sheet;
  rules: CommonRules;
  /** What it tracks about each combatant. */
  status: object;
  /** What it tracks about the round. */
  flow: object;
  event: { readonly type: string };
  order: Order;
  choice: Choice;
}

export type OutReason = 'felled' | 'stunned' | 'withdrawn' | 'removed';

/** Out by damage of either kind, which healing can undo. */
export const isDown = (out: Combatant['out']): boolean => out === 'felled' || out === 'stunned';

/** G7: what is left to one weapon. */
export interface Magazine {
  readonly weapon: string;
  readonly shots: number;
  /** Missing when there is no end to it. */
  readonly spare?: number;
}

export interface Combatant<G extends Game = Game> {
  readonly id: string;
  profile: Profile;
  /** Only in a `Fight`'s state, where the table calls it something else: its name in the encounter. */
  writtenName?: string;
  sheet: G['sheet'];
  hp: number;
  stunLost?: number;
  /** Only those that are no longer as the sheet says. */
  magazines?: readonly Magazine[];
  /** Only in a players' view, where its sheet is closed: the weapons that they have seen it use. */
  weaponNames?: readonly { readonly id: string; readonly name: string }[];
  x: number;
  y: number;
  altitude: number;
  /** B6: the height of the ground under it. It is in the air only above that. */
  floor: number;
  /** B7: it has seen an enemy or been hurt, and so waits no longer. */
  alerted?: boolean;
  /** G10: the round that it loses. */
  surprisedIn?: number;
  hidden: boolean;
  /** Removed combatants stay listed, so that the log can name them and their ids are never reused. One who is `expected` has yet to arrive (G10). */
  out: OutReason | 'expected' | null;
  status: G['status'];
}

export interface Condition {
  readonly target: string;
  readonly name: string;
  readonly attack: number;
  readonly defense: number;
  /** A4: the dice rolled as each round ends. */
  readonly damage?: string;
  readonly heals?: string;
  readonly helpless?: boolean;
  readonly lastRound?: number;
  readonly untilTurnOf?: string;
  /** Who inflicted it, and is credited with its damage. */
  readonly by?: string;
  /** The last round at whose end it has acted. */
  readonly actedIn?: number;
}

/** A ruling that waits for one roll and is used up by it. */
export interface Adjustment {
  readonly target: string;
  readonly roll: string;
  readonly modifier: number;
  readonly force?: 'hit' | 'miss';
  readonly waive?: boolean;
  /** The second of the attack that it is kept for. It counts for nothing until that begins. */
  readonly action?: number;
}

export interface HeldRoll {
  /** Its id in the journal; missing in save format 1. */
  readonly id?: number;
  readonly by: string;
  readonly purpose: string;
  readonly roll: Roll;
}

export interface Outcome {
  readonly result: 'won' | 'draw' | 'undecided';
  readonly winner: string | null;
  /** Ended by the game master, so reinforcements do not reopen it. */
  readonly ruled: boolean;
  /** Undecided by the round limit, which holds only with nobody at the table, and not by a standoff. */
  readonly atLimit?: true;
}

/** Plain JSON, written only by events. Whatever is `readonly` is replaced whole, and so may be shared. */
export interface State<G extends Game = Game> {
  readonly ruleset: string;
  rules: G['rules'];
  /** G1: for the game master's rulings. */
  readonly catalogue?: GroupCatalogue;
  objectives?: readonly Objective[];
  /** C5: whether combatants have positions, which they may without a `map`. */
  readonly mapped: boolean;
  /** With its doors as they are now. */
  map?: BattleMap;
  round: number;
  roundOpen: boolean;
  readonly combatants: Combatant<G>[];
  conditions: readonly Condition[];
  adjustments: readonly Adjustment[];
  /** A6: what the game master has asked for, at most one check of each combatant. Play does not wait for them. */
  checks?: readonly AskedCheck[];
  /** Rolls of a step that is waiting for someone's real dice. */
  tray: readonly HeldRoll[];
  /** C6: what the game master has yet to rule on. */
  improvising: { readonly by: string; readonly text: string; readonly ability?: string } | null;
  outcome: Outcome | null;
  flow: G['flow'];
}

/** One that play may change. Sheets, profiles and the map are shared, since events replace them and never change them. */
export const copyOfState = (state: State): State => ({
  ...state,
  combatants: state.combatants.map((one) => ({ ...one, status: structuredClone(one.status) })),
  flow: structuredClone(state.flow),
});

export const find = <G extends Game>({ combatants }: State<G>, id: string): Combatant<G> | undefined =>
  combatants.find((combatant) => combatant.id === id);

export function who<G extends Game>(state: State<G>, id: string): Combatant<G> {
  return find(state, id) ?? refuse('unknown-combatant', { id });
}

/** The name by which it is known beyond this fight. */
export const writtenNameOf = ({ writtenName, profile }: Combatant): string => writtenName ?? profile.name;

export function present<G extends Game>(state: State<G>): Combatant<G>[] {
  return state.combatants.filter(({ out }) => out !== 'removed');
}

export const teamsAmong = (some: readonly { readonly profile: Profile }[]): string[] => [
  ...new Set(some.map(({ profile }) => profile.team)),
];

export const teamsOf = (state: State): string[] => teamsAmong(present(state));

/** C2: how the fight stands, or null while two teams have someone standing or still to come. */
export function lastStanding({ combatants }: State): Outcome | null {
  let winner: string | null = null;
  for (const { out, hp, profile } of combatants) {
    if (out && (out !== 'expected' || hp === 0)) continue;
    if (winner !== null && profile.team !== winner) return null;
    winner = profile.team;
  }
  return { result: winner === null ? 'draw' : 'won', winner, ruled: false };
}
