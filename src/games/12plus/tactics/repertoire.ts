import { distributionOf } from '../../../dice/distribution.js';
import { isEmpty } from '../../../engine/ammunition.js';
import { type Damage, damageOf } from '../../../engine/odds.js';
import { weaponsCarried } from '../../../engine/weapons.js';
import { perSheet, type Strength, strength, withoutOutclassed } from '../../../engine/worth.js';
import { type Arms, armsFor, isChosen, MOUNT_ATTACK } from '../arms.js';
import { FULL_GALLOP } from '../gallop.js';
import {
  type Fighter,
  type Mode,
  ONE_DIE,
  type PlusSheet,
  type SkilledWeapon,
  type Windup,
} from '../game.js';
import { MANOEUVRES, type ManoeuvreId } from '../manoeuvres/index.js';
import { allowsMove, type Manoeuvre, type Rush, rushWith } from '../manoeuvres/manoeuvre.js';
import { modeOf } from '../modes.js';

/** One manoeuvre with one weapon, flattened so that weighing it takes no look-up. */
export interface Technique {
  readonly manoeuvre: Manoeuvre;
  readonly id: ManoeuvreId;
  readonly arms: Arms;
  readonly means: SkilledWeapon;
  /** As an order names it. */
  readonly weapon: string | undefined;
  readonly skill: number;
  /** Undefined in melee. */
  readonly range: number | undefined;
  /** Undefined for a grab. */
  readonly damage: Damage | undefined;
  readonly countsShots: boolean;
  readonly isBlast: boolean;
  readonly rush: Rush | undefined;
  /** How many times its speed it may cover before a blow that is no rush. */
  readonly strides: number;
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

export const isSpent = (self: Fighter, { countsShots, means }: Technique): boolean =>
  countsShots && isEmpty(self, means);

/** The mount's attack and the rider's weapons do not outclass each other, since a house rule may forbid either. */
function weaponsWorthWeighing(sheet: PlusSheet, arms: Arms): readonly SkilledWeapon[] {
  if (arms === 'doubled') return [...armsFor({ sheet }, 'mount'), ...weaponsWorthWeighing(sheet, 'melee')];
  return withoutOutclassed(armsFor({ sheet }, arms), (weapon) => weapon);
}

function techniquesOf(sheet: PlusSheet, mode: Mode): Technique[] {
  return MANOEUVRES.flatMap((manoeuvre) => {
    const { id, bonus, bonusDice, multiplier = 1, catches, guardOnMiss = 0 } = manoeuvre;
    const arms = manoeuvre.arms[mode] ?? 'none';
    const rush = rushWith(manoeuvre, arms);
    return weaponsWorthWeighing(sheet, arms).map((weapon) => ({
      manoeuvre,
      id,
      arms,
      means: weapon,
      weapon: isChosen(arms) ? weapon.id : undefined,
      skill: weapon.skill,
      range: rush ? undefined : weapon.range,
      damage: catches
        ? undefined
        : damageOf({
            dice: weapon.damage,
            bonusDice,
            bonus: bonus?.({ sheet }) ?? 0,
            multiplier,
            piercing: weapon.piercing,
            stuns: weapon.stuns,
          }),
      countsShots: weapon.ammo !== undefined,
      isBlast: weapon.blast !== undefined,
      rush,
      strides: manoeuvre.gallop ? FULL_GALLOP : 1,
      needsRunUp: rush?.needsRunUp === true,
      leaps: manoeuvre.leavesMount === true,
      gallops: manoeuvre.gallop !== undefined,
      allowsMove: allowsMove(manoeuvre),
      takesTwoTurns: manoeuvre.takes === 'two-turns',
      guardOnMiss,
    }));
  });
}

/** A technique that enemies allow for: one that does damage, and is not as rare as a leap. */
export type Threat = Technique & { readonly damage: Damage };

const isThreat = (technique: Technique): technique is Threat =>
  technique.damage !== undefined && !technique.leaps;

/** What a sheet can do in one mode. */
interface ModeRepertoire {
  readonly techniques: readonly Technique[];
  /** The threats of an ordinary turn: with no gallop, no wind-up and room to charge. */
  readonly usualThreats: readonly Threat[];
}

export interface Repertoire {
  readonly strength: Strength;
  readonly byMode: Readonly<Record<Mode, ModeRepertoire>>;
  readonly shoots: boolean;
  readonly hasBlasts: boolean;
}

function repertoireIn(sheet: PlusSheet, mode: Mode): ModeRepertoire {
  const techniques = techniquesOf(sheet, mode);
  const usualThreats = techniques.filter(isThreat).filter((each) => !each.gallops && !each.takesTwoTurns);
  return { techniques, usualThreats };
}

export const repertoireOf = perSheet((sheet: PlusSheet): Repertoire => {
  const byMode = {
    foot: repertoireIn(sheet, 'foot'),
    'ground-mount': repertoireIn(sheet, 'ground-mount'),
    aerial: repertoireIn(sheet, 'aerial'),
    'flying-mount': repertoireIn(sheet, 'flying-mount'),
    aircraft: repertoireIn(sheet, 'aircraft'),
  };
  const { techniques } = byMode[sheet.aircraft ? 'aircraft' : 'ground-mount'];
  const means = techniques.map(({ skill, damage, allowsMove }) =>
    allowsMove && damage ? chanceWith(TYPICAL_DEFENSE - skill) * damage.total.meanAbove(0) : 0,
  );
  return {
    byMode,
    shoots: armsFor({ sheet }, sheet.aircraft ? 'built-in' : 'ranged').length > 0,
    hasBlasts: weaponsCarried(sheet).some(({ blast }) => blast !== undefined),
    strength: strength(Math.max(1, ...means), (sheet.aircraft ?? sheet).hp),
  };
});

export const techniquesIn = ({ byMode }: Repertoire, mode: Mode): readonly Technique[] =>
  byMode[mode].techniques;

/** Whether this is how the wind-up will end. An order leaves the mount's attack unnamed. */
export const completes = ({ id, arms, weapon }: Technique, { order }: Pick<Windup, 'order'>): boolean =>
  order.do === id && (arms !== 'doubled' || (weapon === MOUNT_ATTACK) === (order.weapon === undefined));

/** What an enemy could roll for on its next turn. */
export function threatsOf(fighter: Fighter, { byMode }: Repertoire): readonly Threat[] {
  const { techniques, usualThreats } = byMode[modeOf(fighter)];
  const { grabbed, windup, gallop, engaged } = fighter.status;
  if (grabbed) return [];
  if (!windup && !gallop && engaged.length === 0) return usualThreats;
  const threats: Threat[] = [];
  for (const technique of techniques) {
    if (!isThreat(technique)) continue;
    const { gallops, takesTwoTurns, needsRunUp } = technique;
    const isFree = gallops ? gallop !== null : !takesTwoTurns && !(needsRunUp && engaged.length > 0);
    if (windup ? completes(technique, windup) : isFree) threats.push(technique);
  }
  return threats;
}
