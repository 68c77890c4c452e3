import type { Order } from '../../../engine/core/orders.js';
import type { CodeTaking, Problem } from '../../../schema/problem.js';
import type { Place } from '../../../space/distance.js';
import type { Arms } from '../combat/arms.js';
import type { StrikePlan } from '../combat/strike-plan.js';
import type { PlusRules } from '../fields.js';
import type { Mode, PlusCombatant, PlusReferee, PlusState, Strike } from '../game.js';
import type { Footing } from '../movement/modes.js';
import type { ManoeuvreId } from './index.js';

type ArmsByMode = Readonly<Partial<Record<Mode, Arms>>>;

/** What the game's page says of a manoeuvre. */
interface Page {
  /** P2: an attack or a defence leaves room for one move; a turn or two do not. */
  readonly takes: 'attack' | 'defense' | 'turn' | 'two-turns';
  /** The tables that list it. */
  readonly modes: readonly Mode[];
  /** What it strikes with, in the modes where the page says. */
  readonly arms?: ArmsByMode;
  /** It reaches a gallop, or needs one and rides a line. */
  readonly gallop?: 'starts' | 'rides';
  readonly bonus?: (combatant: Pick<PlusCombatant, 'sheet'>) => number;
  readonly bonusDice?: string;
  readonly multiplier?: number;
  /** What a hit does instead of damage. */
  readonly catches?: 'grabbed' | 'seized';
  readonly leavesMount?: true;
  /** The change to its own defence, at once or after a miss. */
  readonly guard?: number;
  readonly guardOnMiss?: number;
}

/** P9: it goes straight to its target. */
export interface Rush {
  /** The house rule that says from how many times the mode's speed away. */
  readonly length: keyof PlusRules['rushes'];
  /** Whether it ends in the air; if not, its target must be within reach of the ground. */
  readonly endsAloft?: (self: PlusCombatant, from: Footing) => boolean;
  readonly needsRunUp?: true;
}

/** What Asalto settles, because play needs an answer that the page does not give. */
interface Defaults {
  /** The entry of the rules pages that tells it. */
  readonly rule: string;
  /** What it strikes with, in the modes where the page is silent. */
  readonly arms?: ArmsByMode;
  readonly rush?: Rush;
  /** P7: where the first of its two turns takes it. */
  readonly windUpTo?: (state: PlusState, self: PlusCombatant, target: PlusCombatant) => Place;
  /** Its rule about height. The house rule `windUpMoves` turns off both this and `windUpTo`. */
  readonly checkHeight?: (
    state: PlusState,
    self: PlusCombatant,
    target: PlusCombatant,
  ) => CodeTaking<'target'> | null;
  /** P8: its order may say `push`. */
  readonly mayPush?: true;
  /** The dice of the fall that a miss risks. */
  readonly fallOnMiss?: (rules: PlusRules, self: PlusCombatant, from: Footing) => string;
  /** Its own reasons to refuse an order, and a target. */
  readonly checkOrder?: (state: PlusState, self: PlusCombatant, order: Order) => Problem | null;
  readonly checkTarget?: (state: PlusState, self: PlusCombatant, target: PlusCombatant) => Problem | null;
}

export type StrikeEffect = (referee: PlusReferee, self: PlusCombatant, strike: Strike) => void;

interface StrikeEffects {
  /** How it gets to where it strikes, hit or miss, if not by simply going there. */
  readonly setOff?: (referee: PlusReferee, self: PlusCombatant, plan: StrikePlan) => void;
  readonly onHit?: StrikeEffect;
  readonly onMiss?: StrikeEffect;
}

export interface Manoeuvre<Id extends string = ManoeuvreId>
  extends Omit<Page, 'arms'>,
    Omit<Defaults, 'arms'>,
    StrikeEffects {
  readonly id: Id;
  /** What it strikes with, in each mode that has it. */
  readonly arms: ArmsByMode;
}

interface ManoeuvreSpec<Id> extends StrikeEffects {
  readonly id: Id;
  readonly page: Page;
  readonly defaults: Defaults;
}

/** With every key, in one order, all manoeuvres have one shape, which the tactics read much faster. */
const blank = () =>
  Object.fromEntries(
    [
      ...['gallop', 'bonus', 'bonusDice', 'multiplier', 'catches', 'leavesMount', 'guard', 'guardOnMiss'],
      ...['rush', 'windUpTo', 'checkHeight', 'mayPush', 'fallOnMiss', 'checkOrder', 'checkTarget'],
      ...['setOff', 'onHit', 'onMiss', 'id', 'takes', 'modes', 'arms', 'rule'],
    ].map((key) => [key, undefined]),
  );

export function defineManoeuvre<Id extends string>(written: ManoeuvreSpec<Id>): Manoeuvre<Id> {
  const { page, defaults, ...rest } = written;
  const arms: Partial<Record<Mode, Arms>> = {};
  for (const mode of page.modes) arms[mode] = page.arms?.[mode] ?? defaults.arms?.[mode] ?? 'none';
  return Object.assign(blank(), rest, page, { ...defaults, arms });
}

export const isStrike = ({ onHit }: Manoeuvre): boolean => onHit !== undefined;

/** A galloping attack's line is its move. */
export const allowsMove = ({ takes, gallop }: Manoeuvre): boolean =>
  (takes === 'attack' || takes === 'defense') && !gallop;

/** The `how` of the move that winds a manoeuvre up. */
export const windUpMove = (id: string): string => `${id}-wind-up`;

/** P9: an aircraft's dive is a burst, and needs only its weapon's range. */
export const rushWith = ({ rush }: Manoeuvre, arms: Arms): Rush | undefined =>
  arms === 'built-in' ? undefined : rush;
