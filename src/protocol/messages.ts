/** What the server and the browser say to each other. */
import type { Logged } from '../engine/events.js';
import type { Awaited } from '../engine/fight.js';
import type { Order } from '../engine/orders.js';
import type { Problem } from '../engine/problem.js';
import type { Ruling } from '../engine/ruleset.js';
import type { Outcome, State } from '../engine/state.js';

export type Command =
  | { readonly type: 'answer'; readonly decision: number; readonly order: Order }
  /** Takes the tactic's suggestion; with `group`, also those of the team-mates who are asked right after. */
  | { readonly type: 'accept'; readonly decision: number; readonly group?: boolean }
  | { readonly type: 'rule'; readonly ruling: Ruling }
  | { readonly type: 'undo' | 'redo'; readonly single?: boolean }
  /** Automatic play: stop it, let it run, or make one move. */
  | { readonly type: 'pause' | 'play' | 'step' };

/** Why tactics are not playing by themselves. */
export type Pause = 'asked' | 'undo' | 'unattended' | 'script';

/** A fight as one token may see it, but for its log. */
export interface FightView {
  readonly id: string;
  readonly name: string;
  readonly role: 'master' | 'seat' | 'screen';
  readonly state: State;
  /** For a seat, only a decision of its own. */
  readonly decision: Awaited | null;
  /** The game master's alone. */
  readonly master?: {
    readonly seed: number;
    readonly canUndo: boolean;
    readonly canRedo: boolean;
    /** Whether a script or a tactic answers the awaited decision. */
    readonly automatic: boolean;
    readonly pause: Pause | null;
    /** With a pause of `script`: what the rules forbid in it. */
    readonly problems?: readonly Problem[];
  };
}

export type ClientMessage = { readonly type: 'command'; readonly ref: number; readonly command: Command };

export type ServerMessage =
  /** The log is its first `keep` events followed by `events`. */
  | {
      readonly type: 'view';
      readonly view: FightView;
      readonly keep: number;
      readonly events: readonly Logged[];
    }
  /** Sent after the view that the command led to. With problems, the command was refused. */
  | { readonly type: 'ack'; readonly ref: number; readonly problems?: readonly Problem[] };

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
