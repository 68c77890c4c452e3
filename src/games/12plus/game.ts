import { diceOf } from '../../dice/notation.js';
import type { Roll } from '../../dice/random.js';
import type { Blow } from '../../engine/combat/strike.js';
import type { OrderDecision } from '../../engine/core/decisions.js';
import type { By, Score, Victim } from '../../engine/core/events.js';
import type { Referee } from '../../engine/core/referee.js';
import type { Combatant, State } from '../../engine/core/state.js';
import type { RulingsOf } from '../../engine/rulings/kind.js';
import type { Ability } from '../../engine/sheets/abilities.js';
import type { Sheet } from '../../engine/sheets/encounter.js';
import type { Weapon } from '../../engine/sheets/weapons.js';
import type { Problem } from '../../schema/problem.js';
import type { Place, Point } from '../../space/distance.js';
import type { ManoeuvreOrder, PlusOrder, PlusRules } from './fields.js';
import type { ManoeuvreId } from './manoeuvres/index.js';
import type { RULINGS } from './rulings.js';

/** The die of every check. */
export const ONE_DIE = '1d12';
export const DIE = diceOf(ONE_DIE);

export const MODES = ['foot', 'ground-mount', 'aerial', 'flying-mount', 'aircraft'] as const;
export type Mode = (typeof MODES)[number];

export interface SkilledWeapon extends Weapon {
  readonly skill: number;
}

export interface SkilledAbility extends Ability {
  readonly skill: number;
}

/** What a mount and an aircraft share. */
export interface Carrier {
  readonly id?: string;
  readonly name?: string;
  readonly icon?: string;
  readonly size?: number;
  readonly hp: number;
  readonly wounds: number;
  readonly defense: number;
  readonly protection: number;
}

export interface Mount extends Carrier {
  readonly groundSpeed: number;
  readonly flySpeed?: number;
  readonly power: number;
  readonly attack?: SkilledWeapon;
}

export interface Aircraft extends Carrier {
  readonly flySpeed: number;
}

export interface PlusSheet extends Sheet {
  readonly reflexes: number;
  readonly constitution: number;
  readonly power: number;
  readonly jump: number;
  readonly grabSkill: number;
  readonly speed: number;
  readonly flySpeed?: number;
  readonly defense: number;
  readonly protection: number;
  readonly weapons: readonly SkilledWeapon[];
  readonly abilities?: readonly SkilledAbility[];
  readonly builtIn: readonly SkilledWeapon[];
  readonly mount?: Mount;
  readonly aircraft?: Aircraft;
  readonly startsMounted: boolean;
}

/** P7: a manoeuvre of two turns, between the first and the second. */
export interface Windup {
  readonly order: ManoeuvreOrder;
  readonly mode: Mode;
  readonly heading: Point | null;
  /** Where it was before it backed up or climbed. */
  readonly origin?: Place;
}

export interface Gallop {
  /** The unit vector of the last line; null before any. */
  readonly heading: Point | null;
  readonly lastTarget: string | null;
}

export interface Status {
  /** The total of the initiative roll, then of each tie roll. */
  initiative: readonly number[];
  mounted: boolean;
  /** Where the mount was left; null while it is with its rider. */
  mountAt: Place | null;
  mountWounds: number;
  aircraftWounds: number;
  /** P6: the +2, −4 or −6 to its defence. */
  guard: number;
  grabbed: boolean;
  windup: Windup | null;
  gallop: Gallop | null;
  holding: string | null;
  heldBy: string | null;
  /** P9: those with whom it has exchanged a melee attack since it last moved. Kept only with no map. */
  engaged: readonly string[];
  skips: number;
  /** G12: whose mount it is, if it is a mount fighting on alone. */
  rider: string | null;
}

/** A roll to hit, with all that was settled when it was aimed. */
export interface Strike {
  readonly do: ManoeuvreId;
  /** For a blast at a point, the thrower itself. */
  readonly target: string;
  readonly aim?: string;
  readonly weapon?: string;
  /** A3: its `weapon` is an ability, which is an attack or else `helps`. */
  readonly use?: 'attacks' | 'helps';
  readonly skill: number;
  readonly melee: boolean;
  /** P9: whether the roll leaves the two engaged. */
  readonly engages?: boolean;
  /** C5: the order stated a distance beyond reach. */
  readonly fromAfar?: true;
  readonly blow?: Blow;
  readonly push?: boolean;
  /** The dice of the fall that a missed leap risks. */
  readonly fall?: string;
  readonly blast?: { readonly radius: number; readonly at?: Point; readonly also?: readonly string[] };
}

export interface Turn {
  readonly by: string;
  stage: 'hold' | 'hold-roll' | 'ready' | 'attack' | 'hit' | 'miss' | 'closing';
  order: PlusOrder | null;
  strike: Strike | null;
  /** G5, G9: what its roll to hit has settled. */
  critical?: number;
  victims?: readonly Victim[];
}

export interface Flow {
  /** The order of initiative. Programs read it under this name, in the protocol's state and in reports. */
  order: readonly string[];
  /** Who has yet to act in this round. */
  waiting: readonly string[];
  /** Extra turns, which come before any of those and have no place in the order. */
  extras: readonly string[];
  /** Who began a turn of the order last in this round. */
  latest: string | null;
  /** Whether everyone has a place in the order. */
  ranked: boolean;
  turn: Turn | null;
  falls: readonly { readonly target: string; readonly dice: string }[];
}

/** An outcome is optional here where the first release did not write it: see `first-release.ts`. */
export type PlusEvent =
  | By<'initiative', { roll: Roll; value: number; total: number; tie: boolean }>
  | { readonly type: 'order-set'; readonly order: readonly string[]; readonly waiting: readonly string[] }
  | { readonly type: 'unranked' }
  | By<'turn-started', { guard?: number; stage?: Turn['stage'] }>
  | By<'turn-ended', { grabbed?: boolean }>
  | By<'turn-skipped', { skips: number; grabbed?: boolean }>
  | By<'turn-taken', { skips: number }>
  | By<'gallop-ended'>
  | By<'turn-given', { skips: number; extra: boolean }>
  | By<'mounted', { at: Place }>
  | By<'dismounted', { thrown: boolean; pulled?: true }>
  | By<'refitted', Pick<Status, 'mountWounds' | 'aircraftWounds' | 'mountAt'>>
  | By<'committed', { windup: Windup }>
  | By<'windup-lost', { do: string; reason: Problem }>
  | By<'aimed', { strike: Strike }>
  | By<'guard-set', { do: string; guard: number }>
  | By<'galloping', { gallop: Gallop; reached: boolean }>
  | By<
      'grabbed' | 'pushed' | 'seized' | 'hold-contested' | 'released' | 'retargeted' | 'broke-loose',
      { target: string }
    >
  | By<'hold', { target: string; mount: Score; victim: Score; margin: number; kept: boolean }>
  | By<'jump', { score: Score; difficulty: number; success: boolean; fall?: string }>
  | { readonly type: 'dropped'; readonly target: string; readonly height: number; readonly fall?: string };

/** P12: whether to keep the hold on its victim. */
interface HoldDecision {
  readonly kind: 'hold';
  readonly by: string;
  readonly against: string;
}

/** P7: whom to turn a committed manoeuvre on. */
interface TargetDecision {
  readonly kind: 'target';
  readonly by: string;
}

declare module '../../engine/core/report.js' {
  interface CombatantReport {
    /** In Sistema 12Plus, its way of fighting. */
    readonly mode?: string;
  }
}

declare module '../../engine/rulings/index.js' {
  interface RulingsByGame {
    '12plus': RulingsOf<typeof RULINGS>;
  }
}

declare module '../../engine/core/decisions.js' {
  interface DecisionKinds {
    hold: HoldDecision;
    target: TargetDecision;
  }
}

declare module '../../engine/core/orders.js' {
  interface OrdersByGame {
    '12plus': PlusOrder;
  }
  interface Destination {
    /** P3: getting into or out of the saddle takes the move. */
    readonly mounted?: boolean;
  }
}

export interface Plus {
  sheet: PlusSheet;
  rules: PlusRules;
  status: Status;
  flow: Flow;
  event: PlusEvent;
  order: PlusOrder;
  choice: OrderDecision | HoldDecision | TargetDecision;
}

export type PlusState = State<Plus>;
export type PlusReferee = Referee<Plus>;
export type PlusCombatant = Combatant<Plus>;
