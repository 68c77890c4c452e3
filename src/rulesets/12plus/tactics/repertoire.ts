import { distributionOf } from '../../../dice/distribution.js';
import { type Damage, damageOf } from '../../../engine/odds.js';
import { perSheet, withoutOutclassed } from '../../../engine/worth.js';
import { ONE_DIE } from '../aim.js';
import { armsFor, isChosen } from '../arms.js';
import { MODES, type Mode, type PlusSheet } from '../game.js';
import { allowsMove, MANOEUVRES, type Manoeuvre } from '../manoeuvres.js';

/** One manoeuvre with one weapon, flattened so that weighing it takes no look-up. */
export interface Technique {
  readonly manoeuvre: Manoeuvre;
  readonly id: string;
  /** As an order names it. */
  readonly weapon: string | undefined;
  readonly skill: number;
  /** Undefined in melee. */
  readonly range: number | undefined;
  /** Undefined for a grab. */
  readonly damage: Damage | undefined;
  /** How many times its speed it covers to get there; 0 if it does not rush. */
  readonly rush: number;
  readonly needsRunUp: boolean;
  readonly endsInAir: boolean;
  readonly leaps: boolean;
  readonly gallops: boolean;
  readonly usesMount: boolean;
  readonly allowsMove: boolean;
  readonly takesTwoTurns: boolean;
  readonly guardOnMiss: number;
}

/** The defence that stands for "some enemy" when none in particular is meant. */
const TYPICAL_DEFENSE = 13;
const DIE = distributionOf(ONE_DIE);

export const chanceWith = (needs: number): number => DIE.atLeast(needs);

function techniquesOf(sheet: PlusSheet, mode: Mode): Technique[] {
  return MANOEUVRES.flatMap((manoeuvre) => {
    const { id, modes, bonus, bonusDice, multiplier = 1, onHit, guardOnMiss = 0 } = manoeuvre;
    const arms = modes[mode] ?? 'none';
    const rush = arms === 'built-in' ? undefined : manoeuvre.rush;
    return withoutOutclassed(armsFor({ sheet }, arms), (weapon) => weapon).map((weapon) => ({
      manoeuvre,
      id,
      weapon: isChosen(arms) ? weapon.id : undefined,
      skill: weapon.skill,
      range: rush ? undefined : weapon.range,
      damage: onHit
        ? undefined
        : damageOf({ dice: weapon.damage, bonusDice, bonus: bonus?.({ sheet }) ?? 0, multiplier }),
      rush: rush?.times ?? 0,
      needsRunUp: rush?.runUp === true,
      endsInAir: rush?.ends === 'air',
      leaps: rush?.ends === 'off-mount',
      gallops: manoeuvre.gallop !== undefined,
      usesMount: arms === 'mount' || arms === 'talons',
      allowsMove: allowsMove(manoeuvre),
      takesTwoTurns: manoeuvre.takes === 'two-turns',
      guardOnMiss,
    }));
  });
}

/** What a sheet can do in each mode, and its punch: the damage of its best ordinary turn. */
export const repertoireOf = perSheet((sheet: PlusSheet) => {
  const byMode = new Map(MODES.map((mode) => [mode, techniquesOf(sheet, mode)]));
  const inMode = (mode: Mode) => byMode.get(mode) as Technique[];
  const means = inMode(sheet.aircraft ? 'aircraft' : 'ground-mount').map(({ skill, damage, allowsMove }) =>
    allowsMove && damage ? chanceWith(TYPICAL_DEFENSE - skill) * damage.total.meanAbove(0) : 0,
  );
  return { inMode, shoots: armsFor({ sheet }, 'ranged').length > 0, punch: Math.max(1, ...means) };
});
