/** What the server and the browser say to each other. */
import type { Logged } from '../engine/events.js';
import type { Awaited } from '../engine/fight.js';
import type { Option, Order } from '../engine/orders.js';
import type { Problem } from '../engine/problem.js';
import type { Ruling } from '../engine/rulings/index.js';
import type { Outcome, State } from '../engine/state.js';

export type Command =
  | { readonly type: 'answer'; readonly decision: number; readonly order: Order }
  /** Takes the tactic's suggestion; with `group`, also those of the team-mates who are asked right after. */
  | { readonly type: 'accept'; readonly decision: number; readonly group?: boolean }
  | { readonly type: 'rule'; readonly ruling: Ruling }
  | { readonly type: 'undo' | 'redo'; readonly single?: boolean }
  /** Automatic play: stop it, let it run, or make one move. */
  | { readonly type: 'pause' | 'play' | 'step' }
  /** Shows the players an enemy's statistics, or stops showing them. */
  | { readonly type: 'open-sheet'; readonly combatant: string; readonly open: boolean };

/** Why tactics are not playing by themselves. */
export type Pause = 'asked' | 'undo' | 'unattended' | 'script';

export type Health = 'unhurt' | 'hurt' | 'bloodied' | 'critical' | 'down';

/** A fight as one token may see it, but for its log. */
export interface FightView {
  readonly id: string;
  readonly name: string;
  readonly role: 'master' | 'seat' | 'screen';
  readonly state: State;
  /** For a seat, only a decision of its own. */
  readonly decision: Awaited | null;
  /** For players: the sheets whose figures in `state` are placeholders, each with its health as a word. */
  readonly closed?: Readonly<Record<string, { readonly health: Health }>>;
  /** For a seat: its own combatants. */
  readonly seat?: readonly string[];
  /** For a seat: the answers to its decision, with odds only where they give nothing away. */
  readonly options?: readonly Option[];
  /** For players: who must decide, when it is one of the party. */
  readonly deciding?: string | null;
  /** The game master's alone. */
  readonly master?: {
    readonly seed: number;
    readonly canUndo: boolean;
    readonly canRedo: boolean;
    /** Whether a script or a tactic answers the awaited decision. */
    readonly automatic: boolean;
    /** The script's answer, which `accept` gives in place of the tactic's. */
    readonly scripted?: Order;
    readonly pause: Pause | null;
    /** The sheets opened to the players. */
    readonly opened: readonly string[];
    /** With a pause of `script`: what the rules forbid in it. */
    readonly problems?: readonly Problem[];
  };
}

export type ClientMessage =
  | { readonly type: 'command'; readonly ref: number; readonly command: Command }
  /** Answered with `pong`: how a browser finds out that its connection has died. */
  | { readonly type: 'ping' };

export type ServerMessage =
  /** The log is its first `keep` events followed by `events`. */
  | {
      readonly type: 'view';
      readonly view: FightView;
      readonly keep: number;
      readonly events: readonly Logged[];
    }
  /** Sent after the view that the command led to. With problems, the command was refused. */
  | { readonly type: 'ack'; readonly ref: number; readonly problems?: readonly Problem[] }
  | { readonly type: 'pong' };

/** Why the server closed a socket. After `moved`, connecting again reaches the seat's new fight. */
export const CLOSE_CODES = { moved: 4300, revoked: 4401, deleted: 4404, 'too-fast': 4429 } as const;

export interface FightSummary {
  readonly id: string;
  readonly name: string;
  readonly ruleset: string;
  readonly round: number;
  readonly teams: readonly string[];
  readonly outcome: Outcome | null;
  /** Milliseconds since 1970. */
  readonly updatedAt: number;
  readonly damaged?: boolean;
}

export interface Revision {
  readonly id: string;
  /** Milliseconds since 1970. */
  readonly updatedAt: number;
}

/** A saved encounter, or a sheet of the library. */
export interface Stored<Data = unknown> extends Revision {
  readonly data: Data;
}

/** How much of a backup was added, and how much was there already. */
export type Restored = Readonly<Record<'fights' | 'encounters' | 'library' | 'skipped', number>>;

export interface SeatSummary {
  readonly id: string;
  readonly token: string;
  /** None for a shared screen. */
  readonly combatants: readonly string[];
  /** How many devices are connected. */
  readonly devices: number;
}

export interface Invitations {
  /** Where players can find the server; none without `--lan` or `--public-url`. */
  readonly addresses: readonly string[];
  readonly seats: readonly SeatSummary[];
  /** Seats at other fights that could move to this one, those with a device connected first. */
  readonly elsewhere: readonly (SeatSummary & { readonly fightName: string })[];
  /** The names that players see, by id, where they differ from the game master's. */
  readonly aliases: Readonly<Record<string, string>>;
}
