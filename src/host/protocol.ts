/** What the server and the browser say to each other. */

import type { Logged } from '../engine/core/events.js';
import type { Option, Order } from '../engine/core/orders.js';
import type { Outcome, State } from '../engine/core/state.js';
import type { Awaited } from '../engine/history/fight.js';
import type { Plan, Planned } from '../engine/plans/plan.js';
import type { Ruling } from '../engine/rulings/index.js';
import type { WrittenCombatant } from '../engine/sheets/entrants.js';
import type { EncounterFile } from '../formats/encounters/encounter-file.js';
import type { Problem } from '../schema/problem.js';
import type { Place, Point } from '../space/distance.js';
import type { Viewpoint } from '../space/map.js';
import type { Deeds } from '../text/recap/recap.js';
import type { SharedStory } from './recap/types.js';
import type { SeatInRoom } from './room/types.js';
import type { CampaignCommand, SeatCampaign } from './seat-campaign/types.js';
import type { Seat } from './seats/seat.js';
import type { PictureSize, ServedPicture, Tiles } from './storage/picture-sizes.js';

export type Command =
  /** The game master may add a `modifier` to the decider's next attack, with its `reason`. */
  | {
      readonly type: 'answer';
      readonly decision: number;
      readonly order: Order;
      readonly modifier?: number;
      readonly reason?: string;
    }
  /** Takes the tactic's suggestion; with `group`, also those of the team-mates who are asked right after. */
  | { readonly type: 'accept'; readonly decision: number; readonly group?: boolean }
  /** Replaces that one's plan. */
  | ({ readonly type: 'plan' } & Planned)
  /** Several at once, or none. `seat` is never taken from a client: it has the combatants of a seat that sends them. */
  | { readonly type: 'plans'; readonly plans: readonly Planned[]; readonly seat?: readonly string[] }
  /** A seat may give only checks and free dice. */
  | { readonly type: 'rule'; readonly ruling: Ruling }
  /** Never taken from a client: the host makes it of a seat's roll, or of its change to a counter or a portrait. */
  | { readonly type: 'aside'; readonly ruling: Ruling; readonly seed?: number }
  | { readonly type: 'undo' | 'redo'; readonly single?: boolean }
  /** Gives a past roll another total. `revision` is that of the log in which it was chosen. */
  | { readonly type: 'correct'; readonly roll: number; readonly total: number; readonly revision: number }
  /** Never taken from a client: the `goBack` operation gives it, once it has kept a copy of the fight. */
  | { readonly type: 'go-back'; readonly event: number }
  /** Automatic play: stop it, let it run, or make one move. */
  | { readonly type: 'pause' | 'play' | 'step' }
  /** Sets standing answers, by the keys that a sheet gives them. A seat may, for its own combatants. */
  | { readonly type: 'set-standing'; readonly combatant: string; readonly answers: WrittenCombatant }
  /** How long a seated player has for each decision. With no `seconds`, as long as they like. */
  | { readonly type: 'set-time-limit'; readonly seconds?: number }
  /** Says which teams are the players'. */
  | { readonly type: 'set-players'; readonly players: readonly string[] }
  /** Shows the players an enemy's statistics, or stops showing them. */
  | { readonly type: 'open-sheet'; readonly combatant: string; readonly open: boolean };

/** Points at a place on the map, for a moment. It is not stored, and changes nothing. */
export interface PointCommand {
  readonly type: 'point';
  readonly at: Point;
}

export interface Pointed {
  readonly type: 'pointed';
  readonly at: Point;
  readonly role: 'master' | 'seat';
  /** One of that seat's combatants, if this viewer knows any. */
  readonly by?: string;
}

/** Why tactics are not playing by themselves, and no player's time is running. */
export const PAUSES = ['asked', 'undo', 'unattended', 'script', 'absent'] as const;
export type Pause = (typeof PAUSES)[number];

/** A closed sheet's hit points are its place in this list, out of four. */
export const HEALTHS = ['down', 'critical', 'bloodied', 'hurt', 'unhurt'] as const;
export type Health = (typeof HEALTHS)[number];

export interface ClosedSheet {
  readonly health: Health;
  /** That of what it rides, by aim. */
  readonly carriers?: Readonly<Record<string, Health>>;
}

/** What players get under fog, besides the part of the map that their team has seen. */
export interface FogView {
  /** Where the team looks from now. */
  readonly eyes: readonly Place[];
  /** Where it has looked from. */
  readonly seen: readonly Viewpoint[];
  /** It changes when what they know of the map is redrawn. */
  readonly drawing: number;
  /** If the map has a picture, the tiles of it that they may ask for: `3-7,12`. */
  readonly tiles?: string;
  /** The name to ask for them by, in a replay. */
  readonly picture?: string;
}

/** The awaited player's time, out of a limit of `seconds`. */
export interface Countdown {
  readonly seconds: number;
  /** While it runs: when it ends, in milliseconds since 1970 by the host's clock. */
  readonly dueAt?: number;
  /** While the fight is paused. */
  readonly leftMs?: number;
}

/** A fight as one token may see it, but for its log. */
export interface FightView {
  readonly id: string;
  readonly name: string;
  readonly role: 'master' | 'seat' | 'screen';
  readonly state: State;
  /** For a seat, only a decision of its own. */
  readonly decision: Awaited | null;
  /** For players: the sheets whose figures in `state` are placeholders, each with its health as a word. */
  readonly closed?: Readonly<Record<string, ClosedSheet>>;
  /** For a seat: its own combatants. */
  readonly seat?: readonly string[];
  /** The answers to `decision`. A seat's have odds only where they give nothing away. */
  readonly options?: readonly Option[];
  /** For the game master: what the decider's tactic would answer; null once the fight is over. */
  readonly suggestion?: Order | null;
  /** For players: who must decide, when it is one of their team. */
  readonly deciding?: string | null;
  /** By combatant. Players get only their own team's. */
  readonly plans?: Readonly<Record<string, Plan>>;
  /** For the game master, and for those who are told who is `deciding`. */
  readonly countdown?: Countdown;
  readonly fog?: FogView;
  /** For players, while the game master shares the fight's story. When it changes, so has the story. */
  readonly story?: string;
  /** The game master's alone. */
  readonly master?: {
    readonly seed: number;
    /** It changes whenever the numbers of the log's events and rolls may have. */
    readonly revision: number;
    readonly canUndo: boolean;
    readonly canRedo: boolean;
    /** Whether a script or a tactic answers the awaited decision. */
    readonly automatic: boolean;
    /** The script's answer, which `accept` gives in place of the tactic's. */
    readonly scripted?: Order;
    readonly pause: Pause | null;
    /** In seconds. */
    readonly timeLimit?: number;
    /** The players' teams. */
    readonly players: readonly string[];
    /** The sheets opened to the players. */
    readonly opened: readonly string[];
    /** Once the fight is over. */
    readonly deeds?: readonly (Deeds & { readonly id: string })[];
    readonly isStoryShared?: boolean;
    /** With a pause of `script`: what the rules forbid in it. */
    readonly problems?: readonly Problem[];
  };
}

/** Each is answered with an `ack`. */
export type DeviceRequest =
  | { readonly type: 'command'; readonly command: Command | PointCommand }
  | { readonly type: 'picture'; readonly hash: string; readonly size: PictureSize | Tiles }
  /** The shared story of the seat's fight, or of one in its campaign's diary. */
  | { readonly type: 'story'; readonly fight: string }
  /** From now on the seat is sent its campaign: before this is acknowledged, and whenever it changes. */
  | { readonly type: 'campaign'; readonly command?: CampaignCommand };

export type ClientMessage =
  | (DeviceRequest & { readonly ref: number })
  /** Answered with `pong`: how a browser finds out that its connection has died. */
  | { readonly type: 'ping' };

export type ServerMessage =
  /** The log is its first `keep` events followed by `events`. */
  | {
      readonly type: 'view';
      readonly view: FightView;
      readonly keep: number;
      readonly events: readonly Logged[];
      /** With a `countdown`: the host's clock as this was sent. */
      readonly now?: number;
    }
  | Pointed
  /** The seat's campaign, or why it cannot be shown. */
  | { readonly type: 'campaign'; readonly campaign?: SeatCampaign; readonly problems?: readonly Problem[] }
  /** In place of a view: why there is none. */
  | { readonly type: 'refused'; readonly problems: readonly Problem[] }
  /** The next bytes of the picture that was asked for. */
  | { readonly type: 'piece'; readonly ref: number; readonly base64: string }
  /** Sent after the view that a command led to, or a picture's last piece. With problems, it was refused. */
  | {
      readonly type: 'ack';
      readonly ref: number;
      readonly problems?: readonly Problem[];
      readonly picture?: Omit<ServedPicture, 'bytes'>;
      readonly story?: SharedStory;
    }
  | { readonly type: 'pong' };

/** Why the host ended a session, and its code on a socket. After `moved`, connecting again reaches the seat's new fight. */
export const CLOSE_CODES = {
  moved: 4300,
  refused: 4400,
  revoked: 4401,
  deleted: 4404,
  'too-fast': 4429,
  'too-large': 1009,
} as const;
export type Dismissal = keyof typeof CLOSE_CODES;

export interface FightSummary {
  readonly id: string;
  readonly name: string;
  readonly ruleset: string;
  readonly round: number;
  readonly teams: readonly string[];
  readonly outcome: Outcome | null;
  /** Milliseconds since 1970. */
  readonly updatedAt: number;
  /** When the awaited player's time ends, if it is running. */
  readonly dueAt?: number;
  readonly damaged?: boolean;
}

export interface Revision {
  readonly id: string;
  /** Milliseconds since 1970. */
  readonly updatedAt: number;
}

/** What each shelf holds. Any of it may be a draft, with only its `ruleset`. */
export interface ShelfData {
  readonly encounters: EncounterFile;
  readonly library: { readonly ruleset: string; readonly combatant: WrittenCombatant };
}

export const SHELVES = ['encounters', 'library'] as const;
export type Shelf = (typeof SHELVES)[number];

export interface Example {
  readonly id: string;
  readonly summary: string;
  /** One of the games' own examples, with its rolls written in. */
  readonly worked: boolean;
  readonly file: EncounterFile;
}

/** A saved encounter, or a sheet of the library. */
export interface Stored<Data = unknown> extends Revision {
  readonly data: Data;
}

export interface SeatSummary extends SeatInRoom {
  readonly kind: Seat['kind'];
  readonly id: string;
  readonly token: string;
  readonly combatants: readonly string[];
  /** How many devices are connected. */
  readonly devices: number;
}

export interface SeatElsewhere extends SeatSummary {
  readonly fightName: string;
  /** It shows no fight: it has had none, or its own is deleted or has gone back to the party. */
  readonly isBetweenFights: boolean;
  /** Of those whom it plays. */
  readonly names: readonly string[];
  /** The ids of those in this fight who are the same people. */
  readonly recognised: readonly string[];
}

export interface Invitations {
  /** Where players can find the server; none without `--lan` or `--public-url`. */
  readonly addresses: readonly string[];
  readonly seats: readonly SeatSummary[];
  /** The seats at other fights, those with a device connected first. */
  readonly elsewhere: readonly SeatElsewhere[];
}
