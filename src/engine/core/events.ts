import type { Roll } from '../../dice/random.js';
import type { Problem } from '../../schema/problem.js';
import type { Place } from '../../space/distance.js';
import type { BattleMap } from '../../space/map.js';
import type { CheckEvent } from '../checks/events.js';
import type { SceneEvent } from '../scenes/events.js';
import type { Entrant, Profile, Sheet } from '../sheets/encounter.js';
import type { Adjustment, Condition, Game, HeldRoll, Magazine, Outcome, OutReason } from './state.js';

/** One side of a comparison: a roll, if that side rolls, plus a statistic and the modifiers on it. */
export interface Score {
  readonly roll?: Roll;
  readonly value: number;
  readonly modifier: number;
}

export interface AttackEvent {
  readonly type: 'attack';
  readonly by: string;
  readonly target: string;
  readonly do: string;
  readonly weapon?: string;
  readonly aim?: string;
  readonly melee: boolean;
  readonly attack: Score;
  readonly defense: Score;
  readonly margin: number;
  readonly hit: boolean;
  readonly forced?: boolean;
  /** G5: the multiplier of a critical. */
  readonly critical?: number;
  readonly fumble?: boolean;
  /** B5: how much of the defence's modifier is cover. */
  readonly cover?: number;
  /** C9: how much the attack's modifier has lost to an enemy in reach. */
  readonly inMelee?: number;
  /** G9: one victim's result of the `blast` before it, whose roll it repeats. */
  readonly blast?: true;
}

export interface Victim {
  readonly target: string;
  readonly aim?: string;
}

export interface BlastEvent {
  readonly type: 'blast';
  readonly by: string;
  readonly do: string;
  readonly weapon: string;
  readonly attack: Score;
  /** Missing with no map. */
  readonly at?: Place;
  readonly radius: number;
  /** Those whom it hits. */
  readonly victims: readonly Victim[];
  readonly critical?: number;
}

/** A3: an ability used with no roll. One that is rolled is an `attack` or a `blast`, with the ability for its weapon. */
export interface UsedEvent {
  readonly type: 'used';
  readonly by: string;
  readonly ability: string;
  readonly target?: string;
  readonly aim?: string;
  /** Of its blast. */
  readonly at?: Place;
  readonly radius?: number;
  /** It is a `sure` attack. */
  readonly attacks?: true;
  readonly victims: readonly Victim[];
}

export interface AmmoEvent extends Magazine {
  readonly type: 'ammo';
  readonly by: string;
  readonly cause: 'shot' | 'reload' | 'ruling';
  /** A1: its shots are an ability's uses. */
  readonly ofAbility?: true;
}

export interface DamageEvent {
  readonly type: 'damage';
  readonly cause: 'attack' | 'fall' | 'ruling' | 'condition';
  /** A4: the name of the one that causes it. */
  readonly condition?: string;
  readonly by?: string;
  readonly target: string;
  readonly aim?: string;
  readonly roll: Roll;
  readonly bonusRoll?: Roll;
  readonly bonus: number;
  readonly multiplier: number;
  readonly protection: number;
  readonly piercing?: number;
  /** G8: it comes off the stun points. */
  readonly stuns?: boolean;
  readonly amount: number;
  /** The hit points, or the stun points, left to whatever was struck. */
  readonly left: number;
}

/** A roll of an earlier round was given another total. It has no `by` if it was the game master's own. */
export interface CorrectedEvent {
  readonly type: 'corrected';
  readonly by?: string;
  /** Whom it was rolled against: players hear of it only if they saw both. */
  readonly against?: string;
  readonly purpose: string;
  readonly inRound: number;
  readonly from: number;
  readonly to: number;
}

/** Who answers for a late player: its tactic, nobody (it passes), or the app's dice. */
export type LateAnswer = 'tactic' | 'pass' | 'dice';

/** An event that someone does. */
export type By<Type extends string, More = unknown> = {
  readonly type: Type;
  readonly by: string;
} & Readonly<More>;

export type MapEvent =
  | {
      readonly type: 'door';
      /** Missing for a ruling. */
      readonly by?: string;
      readonly door: string;
      readonly open: boolean;
      readonly locked: boolean;
      readonly how: 'order' | 'passing' | 'ruling';
    }
  /** With a `scale`, every place in the fight is that many times as far from the map's corner. */
  | { readonly type: 'map-redrawn'; readonly map: BattleMap; readonly scale?: number }
  | By<'alerted'>;

/** Events carry outcomes, so applying one runs no rule and old saves outlive a corrected rule. */
export type CoreEvent<G extends Game = Game> =
  | { readonly type: 'round-started'; readonly round: number }
  | { readonly type: 'round-ended' }
  | ({ readonly type: 'fight-ended' } & Outcome)
  | { readonly type: 'fight-reopened' }
  | By<'declared', { do: string; order: G['order']; second?: number }>
  | AttackEvent
  | BlastEvent
  | UsedEvent
  | By<'use-ended'>
  | AmmoEvent
  | MapEvent
  | SceneEvent
  | CheckEvent
  | By<'wasted', { do: string; reason: Problem }>
  | DamageEvent
  | {
      readonly type: 'healed';
      readonly by?: string;
      readonly condition?: string;
      readonly target: string;
      readonly aim?: string;
      readonly roll: Roll;
      readonly stuns?: boolean;
      readonly amount: number;
      readonly left: number;
    }
  | {
      readonly type: 'moved';
      readonly by: string;
      readonly from: Place;
      readonly to: Place;
      /** B3: where its way bends, if it does. */
      readonly via?: readonly Place[];
      /** B6: the height of the ground where it ends, if that is raised. */
      readonly floor?: number;
      /** `move`, the manoeuvre that moved it, or `ruling`. */
      readonly how: string;
    }
  /** With `stops`, play waits for the game master until `ruled-on`. */
  | By<'improvised', { text: string; ability?: string; stops?: true }>
  | By<'ruled-on'>
  | { readonly type: 'rules-changed'; readonly changes: Readonly<Record<string, unknown>> }
  | CorrectedEvent
  /** A correction has made the next roll, or the next answer, necessary. */
  | By<'supplied', { what: 'roll' | 'answer' }>
  | By<'timed-out', { answer: LateAnswer }>
  | {
      readonly type: 'out';
      readonly target: string;
      readonly reason: OutReason;
      /** Whether an action that it had under way ends with it, in a game where that depends. */
      readonly interrupts?: boolean;
    }
  | { readonly type: 'returned'; readonly target: string }
  /** B8: only players' logs have those with `fog`, for someone who comes into their sight or leaves it. */
  | { readonly type: 'revealed' | 'concealed'; readonly target: string; readonly fog?: true }
  | { readonly type: 'ruling'; readonly do: string; readonly reason?: string }
  | { readonly type: 'narrated'; readonly text: string }
  | { readonly type: 'joined'; readonly target: string; readonly entrant: Entrant }
  | {
      readonly type: 'edited';
      readonly target: string;
      readonly changes: Readonly<Record<string, unknown>>;
      readonly profile: Profile;
      readonly sheet: Sheet;
      readonly hp: number;
      readonly stunLost?: number;
      readonly magazines?: readonly Magazine[];
    }
  | ({ readonly type: 'condition-set' } & Condition)
  | { readonly type: 'condition-ended'; readonly target: string; readonly name: string }
  | ({ readonly type: 'adjusted' } & Adjustment)
  | ({ readonly type: 'adjustment-ended' } & Pick<Adjustment, 'target' | 'roll' | 'action'>)
  | { readonly type: 'dice-held'; readonly tray: readonly HeldRoll[] };

export type GameEvent<G extends Game = Game> = CoreEvent<G> | G['event'];

/** An event as the log keeps it. */
export type Logged<E = GameEvent> = E & { readonly round: number; readonly second?: number };

/** The members of a union of events that can have this type. */
export type EventOfType<E, T> = E extends { readonly type: infer U } ? (T extends U ? E : never) : never;

export const isOfType = <T extends CoreEvent['type']>(
  event: GameEvent,
  type: T,
): event is EventOfType<CoreEvent, T> => event.type === type;
