import { distributionOf } from '../../../dice/distribution.js';
import { type Damage, damageOf } from '../../../engine/odds.js';
import { perSheet, withoutOutclassed } from '../../../engine/worth.js';
import { ONE_DIE } from '../aim.js';
import { armsFor, isChosen } from '../arms.js';
import { FULL_GALLOP } from '../gallop.js';
import { type Fighter, MODES, type Mode, type PlusSheet } from '../game.js';
import { allowsMove, MANOEUVRES, type Manoeuvre } from '../manoeuvres.js';
import { modeOf } from '../modes.js';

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
  /** How many times its speed it may cover before a blow that is no rush. */
  readonly strides: number;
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
      strides: manoeuvre.gallop ? FULL_GALLOP : 1,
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

/** A technique that enemies allow for: one that does damage, and is not as rare as a leap. */
export type Threat = Technique & { readonly damage: Damage };

const isThreat = (technique: Technique): technique is Threat =>
  technique.damage !== undefined && !technique.leaps;

/** What a sheet can do in one mode. */
interface Moves {
  readonly techniques: readonly Technique[];
  /** The threats of an ordinary turn: with no gallop, no wind-up and room to charge. */
  readonly usualThreats: readonly Threat[];
}

export interface Repertoire {
  readonly byMode: ReadonlyMap<Mode, Moves>;
  readonly shoots: boolean;
  /** The damage of its best ordinary turn. */
  readonly punch: number;
}

function movesOf(sheet: PlusSheet, mode: Mode): Moves {
  const techniques = techniquesOf(sheet, mode);
  const usualThreats = techniques.filter(isThreat).filter((each) => !each.gallops && !each.takesTwoTurns);
  return { techniques, usualThreats };
}

export const repertoireOf = perSheet((sheet: PlusSheet): Repertoire => {
  const byMode = new Map(MODES.map((mode) => [mode, movesOf(sheet, mode)]));
  const { techniques } = byMode.get(sheet.aircraft ? 'aircraft' : 'ground-mount') as Moves;
  const means = techniques.map(({ skill, damage, allowsMove }) =>
    allowsMove && damage ? chanceWith(TYPICAL_DEFENSE - skill) * damage.total.meanAbove(0) : 0,
  );
  return {
    byMode,
    shoots: armsFor({ sheet }, 'ranged').length > 0,
    punch: Math.max(1, ...means),
  };
});

export const techniquesIn = ({ byMode }: Repertoire, mode: Mode): readonly Technique[] =>
  (byMode.get(mode) as Moves).techniques;

/** What an enemy could roll for on its next turn. */
export function threatsOf(fighter: Fighter, { byMode }: Repertoire): readonly Threat[] {
  const { techniques, usualThreats } = byMode.get(modeOf(fighter)) as Moves;
  const { grabbed, windup, gallop, engaged } = fighter.status;
  if (grabbed) return [];
  if (!windup && !gallop && engaged.length === 0) return usualThreats;
  const threats: Threat[] = [];
  for (const technique of techniques) {
    if (!isThreat(technique)) continue;
    const { id, gallops, takesTwoTurns, needsRunUp } = technique;
    const isFree = gallops ? gallop !== null : !takesTwoTurns && !(needsRunUp && engaged.length > 0);
    if (windup ? windup.order.do === id : isFree) threats.push(technique);
  }
  return threats;
}
