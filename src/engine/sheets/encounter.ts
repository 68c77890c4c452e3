import { choice, decimal, flag, MAX_POINTS, mapOf, PROSE, rare, text, whole } from '../../schema/fields.js';
import { PICTURE } from '../../schema/pictures.js';
import type { Point } from '../../space/distance.js';
import type { BattleMap } from '../../space/map.js';
import type { Skills } from '../checks/skills.js';
import type { Order } from '../core/orders.js';
import type { Objective } from '../scenes/objectives.js';
import type { Ability } from './abilities.js';
import type { GroupCatalogue } from './catalogue.js';
import type { CommonRules } from './house-rules.js';
import { ICON } from './icons.js';
import type { Weapon } from './weapons.js';

export const TACTICS = ['smart', 'aggressive', 'defensive', 'passive'] as const;
export const CONTROLS = ['tactic', 'person'] as const;
export const DICE_KINDS = ['app', 'real'] as const;
/** A standing answer to a yes-or-no question. */
export const STANDING_ANSWERS = ['ask', 'always', 'never'] as const;

/** What the engine needs of any game's sheet. */
export interface Sheet {
  readonly hp: number;
  /** Any other list on a sheet but `abilities` is of weapons too, which it can use without carrying them. */
  readonly weapons: readonly Weapon[];
  readonly abilities?: readonly Ability[];
  /** G8: its stun points, where they are not its hit points; and those lost as the fight starts. */
  readonly stun?: number;
  readonly stunLost?: number;
  /** G3: the damage of its bare hands, where it is not ours. */
  readonly unarmed?: string;
  readonly skills?: Skills;
}

export interface Script {
  readonly orders?: readonly Order[];
  /** Yes-or-no answers, by the kind of decision that asks for them. */
  readonly answers?: Readonly<Record<string, readonly boolean[]>>;
  /** Totals of the dice alone, by purpose. */
  readonly rolls?: Readonly<Record<string, readonly number[]>>;
  /** Its combatant's position in the encounter file, to point at a faulty line. */
  readonly entry: number;
}

/** Who someone is and how it is played: everything but the game's own statistics. */
export interface Profile {
  readonly name: string;
  readonly team: string;
  readonly tactic: (typeof TACTICS)[number];
  readonly control: (typeof CONTROLS)[number];
  readonly dice: (typeof DICE_KINDS)[number];
  /** By the kind of decision. */
  readonly standing: Readonly<Record<string, (typeof STANDING_ANSWERS)[number]>>;
  /** G10: it loses its first round. */
  readonly surprised?: boolean;
  readonly arrives?: number;
  readonly morale?: number;
  /** B7: its tactic passes until it has seen an enemy or been hurt. */
  readonly waits?: boolean;
  /** The hash of a stored picture. */
  readonly portrait?: string;
  /** One of `ICONS`, shown where it has no portrait. */
  readonly icon?: string;
  readonly size?: number;
  readonly notes: string;
  readonly counters: Readonly<Record<string, number>>;
  /** The statistics as written, from which the sheet is derived again after an edit. */
  readonly written: object;
}

export const COUNTER = decimal(-MAX_POINTS, MAX_POINTS);
export const MAX_COUNTERS = 50;

/** How many metres long it is drawn. No rule reads it: distances are between centres. */
export const BODY_SIZE = rare(decimal(0.1, 500));

export const PROFILE_FIELDS = {
  name: text(),
  team: text(),
  wounds: whole(0, MAX_POINTS, 0),
  tactic: choice(TACTICS, 'smart'),
  control: choice(CONTROLS, 'tactic'),
  dice: choice(DICE_KINDS, 'app'),
  surprised: flag(false),
  arrives: whole(1, 10_000),
  morale: decimal(0, 1),
  waits: flag(false),
  portrait: PICTURE,
  icon: ICON,
  size: BODY_SIZE,
  notes: PROSE,
  counters: mapOf(COUNTER, MAX_COUNTERS),
};

/** One combatant as it enters a fight. Never mutated, so fights may share it. */
export interface Entrant<S extends Sheet = Sheet> {
  readonly id: string;
  readonly profile: Profile;
  readonly sheet: S;
  readonly at?: Point;
  readonly altitude: number;
  readonly wounds: number;
  readonly hidden: boolean;
  readonly script?: Script;
  /** G2: its id in the campaign's party, if it is that member. */
  readonly member?: string;
}

/** A validated encounter, with every default filled in. */
export interface Encounter {
  readonly ruleset: string;
  readonly name?: string;
  readonly seed?: number;
  readonly rules: CommonRules;
  readonly catalogue?: GroupCatalogue;
  readonly map?: BattleMap;
  readonly objectives?: readonly Objective[];
  /** The players' teams, if the file names them. */
  readonly players?: readonly string[];
  readonly entrants: readonly Entrant[];
}
