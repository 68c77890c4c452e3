import { cached } from '../../../collections/memo.js';
import { distributionOf } from '../../../dice/distribution.js';
import { isEmpty } from '../../../engine/combat/ammunition.js';
import { type Damage, damageOf } from '../../../engine/combat/odds.js';
import { type Strength, strength, withoutOutclassed } from '../../../engine/tactics/worth.js';
import { type Arms, armsFor, isChosen, MOUNT_ATTACK } from '../combat/arms.js';
import { rushLength } from '../combat/limits.js';
import type { PlusRules } from '../fields.js';
import {
  type Mode,
  ONE_DIE,
  type PlusCombatant,
  type PlusSheet,
  type PlusState,
  type SkilledWeapon,
  type Windup,
} from '../game.js';
import { MANOEUVRES, type ManoeuvreId } from '../manoeuvres/index.js';
import { allowsMove, type Manoeuvre, type Rush, rushWith } from '../manoeuvres/manoeuvre.js';
import { FULL_GALLOP } from '../movement/gallop.js';
import { modeOf, speedWhen } from '../movement/modes.js';

/** One manoeuvre with one weapon, under one fight's rules, with the figures that weighing it needs. */
export interface Technique {
  readonly manoeuvre: Manoeuvre;
  readonly id: ManoeuvreId;
  readonly arms: Arms;
  readonly means: SkilledWeapon;
  /** As an order names it. */
  readonly weapon: string | undefined;
  readonly skill: number;
  readonly isShot: boolean;
  /** The weapon's range, or the reach. */
  readonly range: number;
  /** How far off it strikes with no other move: its range, or the length of its rush. */
  readonly limit: number;
  /** How far off it can strike within a turn, with the move or the galloping line that it allows. */
  readonly span: number;
  /** Undefined for a grab. */
  readonly damage: Damage | undefined;
  readonly rush: Rush | undefined;
  readonly needsRunUp: boolean;
  readonly leaps: boolean;
  readonly gallops: boolean;
  readonly allowsMove: boolean;
  readonly takesTwoTurns: boolean;
  readonly guardOnMiss: number;
}

/** The defence that stands for "some enemy" when none in particular is meant. */
const TYPICAL_DEFENSE = 13;
const DIE = distributionOf(ONE_DIE);

export const chanceWith = (needs: number): number => DIE.atLeast(needs);

/** The mount's attack and the rider's weapons do not outclass each other, since a house rule may forbid either. */
function weaponsWorthWeighing(sheet: PlusSheet, arms: Arms): readonly SkilledWeapon[] {
  if (arms === 'doubled') return [...armsFor({ sheet }, 'mount'), ...weaponsWorthWeighing(sheet, 'melee')];
  return withoutOutclassed(armsFor({ sheet }, arms), (weapon) => weapon);
}

function techniquesOf(rules: PlusRules, sheet: PlusSheet, mode: Mode, speed: number): Technique[] {
  return MANOEUVRES.flatMap((manoeuvre) => {
    const { id, bonus, bonusDice, multiplier = 1, catches, guardOnMiss = 0 } = manoeuvre;
    const arms = manoeuvre.arms[mode] ?? 'none';
    const rush = rushWith(manoeuvre, arms);
    const strides = manoeuvre.gallop ? FULL_GALLOP : 1;
    return weaponsWorthWeighing(sheet, arms).map((weapon) => {
      const { damage: dice, piercing, stuns } = weapon;
      const range = (rush ? undefined : weapon.range) ?? rules.reach;
      const limit = rush ? rushLength(rules, rush, speed) : range;
      const blow = { dice, bonusDice, bonus: bonus?.({ sheet }) ?? 0, multiplier, piercing, stuns };
      return {
        manoeuvre,
        id,
        arms,
        means: weapon,
        weapon: isChosen(arms) ? weapon.id : undefined,
        skill: weapon.skill,
        isShot: !rush && weapon.range !== undefined,
        range,
        limit,
        span: rush ? limit : strides * speed + range,
        damage: catches ? undefined : damageOf(blow),
        rush,
        needsRunUp: rush?.needsRunUp === true,
        leaps: manoeuvre.leavesMount === true,
        gallops: manoeuvre.gallop !== undefined,
        allowsMove: allowsMove(manoeuvre),
        takesTwoTurns: manoeuvre.takes === 'two-turns',
        guardOnMiss,
      };
    });
  });
}

/** What a sheet can do in one mode. */
export interface Repertoire {
  readonly mode: Mode;
  readonly speed: number;
  readonly techniques: readonly Technique[];
  /** Those of them that need a gallop, and the rest. */
  readonly passes: readonly Technique[];
  readonly strikes: readonly Technique[];
  /** What enemies allow for with no wind-up under way: those that do damage and are not as rare as a leap. */
  readonly threats: readonly Technique[];
  readonly threatsAtAGallop: readonly Technique[];
  /** Total defence or evasion, in a mode that has one. */
  readonly guard: Manoeuvre | undefined;
  readonly shoots: boolean;
  readonly hasAmmo: boolean;
  readonly strength: Strength;
}

const isThreat = ({ damage, leaps }: Technique) => damage !== undefined && !leaps;

const longestFirst = (threats: Technique[]) => threats.sort((a, b) => b.span - a.span);

export const shoots = ({ sheet }: Pick<PlusCombatant, 'sheet'>): boolean =>
  armsFor({ sheet }, sheet.aircraft ? 'built-in' : 'ranged').length > 0;

const guardIn = (mode: Mode): Manoeuvre | undefined =>
  MANOEUVRES.find(({ guard, arms }) => guard && arms[mode]);

function strengthOf(rules: PlusRules, sheet: PlusSheet): Strength {
  const means = techniquesOf(rules, sheet, sheet.aircraft ? 'aircraft' : 'ground-mount', 0).map(
    ({ skill, damage, allowsMove }) =>
      allowsMove && damage ? chanceWith(TYPICAL_DEFENSE - skill) * damage.total.meanAbove(0) : 0,
  );
  return strength(Math.max(1, ...means), (sheet.aircraft ?? sheet).hp);
}

function repertoiresOf(rules: PlusRules, sheet: PlusSheet) {
  const whole = strengthOf(rules, sheet);
  const inMode = (mode: Mode, speed: number): Repertoire => {
    const techniques = techniquesOf(rules, sheet, mode, speed);
    const threatsAtAGallop = longestFirst(techniques.filter((each) => isThreat(each) && !each.takesTwoTurns));
    return {
      mode,
      speed,
      techniques,
      passes: techniques.filter(({ gallops }) => gallops),
      strikes: techniques.filter(({ gallops }) => !gallops),
      threats: threatsAtAGallop.filter(({ gallops }) => !gallops),
      threatsAtAGallop,
      guard: guardIn(mode),
      shoots: shoots({ sheet }),
      hasAmmo: techniques.some(({ means }) => means.ammo !== undefined),
      strength: whole,
    };
  };
  return {
    held: inMode('foot', 0),
    foot: inMode('foot', speedWhen({ sheet }, false, false)),
    aerial: inMode('aerial', speedWhen({ sheet }, true, false)),
    'ground-mount': inMode('ground-mount', speedWhen({ sheet }, false, true)),
    'flying-mount': inMode('flying-mount', speedWhen({ sheet }, true, true)),
    aircraft: inMode('aircraft', speedWhen({ sheet }, true, false)),
  };
}

const repertoiresUnder = cached((rules: PlusRules) =>
  cached((sheet: PlusSheet) => repertoiresOf(rules, sheet)),
);

export const strengthIn = ({ rules }: PlusState, { sheet }: PlusCombatant): Strength =>
  repertoiresUnder(rules)(sheet).foot.strength;

export function repertoireOf(
  { rules }: PlusState,
  combatant: PlusCombatant,
  mode = modeOf(combatant),
): Repertoire {
  const all = repertoiresUnder(rules)(combatant.sheet);
  return mode === 'foot' && combatant.status.heldBy ? all.held : all[mode];
}

/** Whether this is how the wind-up will end. An order leaves the mount's attack unnamed. */
export const completes = ({ id, arms, weapon }: Technique, { order }: Pick<Windup, 'order'>): boolean =>
  order.do === id && (arms !== 'doubled' || (weapon === MOUNT_ATTACK) === (order.weapon === undefined));

const endingsOf = (windup: Windup, { techniques }: Repertoire) =>
  longestFirst(techniques.filter((each) => isThreat(each) && completes(each, windup)));

function stillOpenTo(combatant: PlusCombatant, threats: readonly Technique[]): Technique[] {
  const { windup, engaged } = combatant.status;
  const hasRunUp = windup !== null || engaged.length === 0;
  return threats.filter(({ needsRunUp, means }) => (hasRunUp || !needsRunUp) && !isEmpty(combatant, means));
}

/** What an enemy could roll for on its next turn, from the farthest-reaching down. */
export function threatsOf(combatant: PlusCombatant, repertoire: Repertoire): readonly Technique[] {
  const { grabbed, windup, gallop, engaged } = combatant.status;
  if (grabbed) return [];
  const usual = gallop ? repertoire.threatsAtAGallop : repertoire.threats;
  const threats = windup ? endingsOf(windup, repertoire) : usual;
  // Most have nothing to leave out, and are asked about on every enemy's turn.
  return engaged.length === 0 && !repertoire.hasAmmo ? threats : stillOpenTo(combatant, threats);
}
