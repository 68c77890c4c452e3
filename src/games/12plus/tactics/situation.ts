import { ruledModifier } from '../../../engine/effects.js';
import { damageOf, hitChances, type Luck, luckOf, meanDamage, meanHarm } from '../../../engine/odds.js';
import { coverAgainst, sees } from '../../../engine/sight.js';
import { marginToHit } from '../../../engine/strike.js';
import { likelyTargets } from '../../../engine/targets.js';
import { Worth } from '../../../engine/worth.js';
import { approach, distance, isWithin, type Place } from '../../../space/distance.js';
import { fallDice } from '../falls.js';
import { type Fighter, ONE_DIE, type Plus, type PlusState } from '../game.js';
import { gapWhileWinding } from '../limits.js';
import { aircraftHp, bodyStruck, canFly, type PlusBody } from '../modes.js';
import { defenseModifier } from '../strikes.js';
import {
  chanceWith,
  type Repertoire,
  repertoireOf,
  type Technique,
  threatsOf,
} from './repertoire.js';

/** The rounds over which plans that strike nobody fade out, so that two careful sides do not circle for ever. */
const PATIENCE = { fades: 20, ends: 40 };

/** B7: a foe out of sight counts for this share, if it is within two moves; it may not find the angle. */
const ROUND_A_CORNER = 0.5;

const strengthOf = (state: PlusState, fighter: Fighter) => repertoireOf(state, fighter).strength;
const hpOf = (fighter: Fighter) => (fighter.sheet.aircraft ? aircraftHp(fighter) : fighter.hp);

export const worthFor = (state: PlusState, self: Fighter) => Worth.toSideOf(state, self, strengthOf, hpOf);

/** A person, mount or aircraft to strike at. */
export interface WeighedBody {
  readonly body: PlusBody;
  /** What the die and the skill must add up to. */
  readonly needs: number;
  /** What each point of damage is worth. */
  readonly perPoint: number;
  readonly luck: Luck | undefined;
}

export interface Foe extends WeighedBody {
  readonly fighter: Fighter;
  readonly gap: number;
  readonly isSeen: boolean;
  readonly speed: number;
  readonly shoots: boolean;
  /** How likely it is to pick the decider, out of all that side. */
  readonly focus: number;
  readonly flies: boolean;
  /** What it could roll for on its next turn. */
  readonly threats: readonly Technique[];
  /** Once they have been worked out: the loss to expect from each of those, and the decider's exposure beside it. */
  losses: readonly number[] | undefined;
  beside: number | undefined;
}

/** What the smart tactic sees from one combatant's place: what it can gain, and what it risks. */
export class Situation {
  readonly foes: readonly Foe[];
  readonly worth: Worth<Plus>;
  /** From 1 down to 0. */
  readonly patience: number;
  /** The exposure where it stands. */
  readonly here: number;
  readonly repertoire: Repertoire;
  /** The decider, as its enemies see it. */
  private readonly own: WeighedBody;
  private readonly luck: Luck | undefined;

  constructor(
    readonly state: PlusState,
    readonly self: Fighter,
  ) {
    this.worth = worthFor(state, self);
    this.patience = Math.min(
      1,
      Math.max(0, (PATIENCE.ends - state.round) / (PATIENCE.ends - PATIENCE.fades)),
    );
    const body = bodyStruck(self);
    this.repertoire = repertoireOf(state, self);
    this.luck = luckOf(state.rules);
    this.own = {
      body,
      needs: marginToHit(state) + body.defense,
      perPoint: this.worth.perPoint(self, this.repertoire.strength),
      luck: this.luck,
    };
    this.foes = likelyTargets(state, self).map((enemy) => this.sizeUp(enemy));
    this.here = this.exposure(self);
  }

  /** The first among equals. */
  get nearest(): Foe | undefined {
    let nearest: Foe | undefined;
    for (const foe of this.foes) if (!nearest || foe.gap < nearest.gap - 1e-9) nearest = foe;
    return nearest;
  }

  /** The loss to expect before its next turn at this place, with this change to its defence. */
  exposure(place: Place, guard = 0): number {
    const { state } = this;
    let total = 0;
    for (const foe of this.foes) {
      const { fighter, threats } = foe;
      const gap = gapWhileWinding(fighter, place);
      const isSeen = sees(state, place, fighter);
      if (!isSeen && gap > 2 * foe.speed) continue;
      const cover = (isSeen && coverAgainst(state, fighter, place)) || 0;
      const hasRunUp = this.leavesRunUp(gap);
      let worst = 0;
      for (let index = 0; index < threats.length; index++) {
        const threat = threats[index] as Technique;
        if (!isWithin(gap, threat.span) || (threat.needsRunUp && !hasRunUp) || (!isSeen && threat.rush))
          continue;
        if (!foe.flies && !isWithin(place.altitude, fighter.altitude + threat.range)) continue;
        const harder = threat.isShot ? guard + cover : guard;
        const loss = harder === 0 ? (this.lossesTo(foe)[index] ?? 0) : this.lossTo(threat, harder);
        if (loss > worst) worst = loss;
      }
      total += worst * foe.focus * (isSeen ? 1 : ROUND_A_CORNER);
    }
    return total;
  }

  /** The exposure once it has come within this range of a foe. */
  exposureNear(foe: Foe, range: number, guard = 0): number {
    const isUsual = guard === 0 && range === this.state.rules.reach;
    if (isUsual && foe.beside !== undefined) return foe.beside;
    const exposure = this.exposure(approach(this.self, foe.fighter, foe.gap, range), guard);
    if (isUsual) foe.beside = exposure;
    return exposure;
  }

  /** What one turn of this enemy's attacks is worth. */
  menace(foe: Foe): number {
    const hasRunUp = this.leavesRunUp(foe.gap);
    return this.lossesTo(foe).reduce(
      (worst, loss, index) => (loss > worst && (hasRunUp || !foe.threats[index]?.needsRunUp) ? loss : worst),
      0,
    );
  }

  /** What a fall from this height takes from someone. */
  fallWorth(faller: Fighter, height: number): number {
    const fall = damageOf({ dice: fallDice(this.state.rules, height), bonus: 0, multiplier: 1 });
    return meanDamage(fall, 0, faller.hp) * this.worth.perPoint(faller);
  }

  /** Felling a mount is worth its rider's fall, and a little for the mount itself. */
  mountOf({ fighter, body: rider, needs, perPoint }: Foe): WeighedBody {
    const body = bodyStruck(fighter, 'mount');
    const worth = this.fallWorth(fighter, fighter.altitude - fighter.floor) + 0.2 * fighter.hp * perPoint;
    return { body, needs: needs - rider.defense + body.defense, perPoint: worth / body.hp, luck: this.luck };
  }

  /** Anyone at all as something to strike, friends included. */
  sizeUp(fighter: Fighter): Foe {
    const { state, self, worth } = this;
    const repertoire = repertoireOf(state, fighter);
    const body = bodyStruck(fighter);
    return {
      body,
      needs:
        marginToHit(state) +
        body.defense +
        defenseModifier(state, fighter) -
        ruledModifier(state, self.id, 'attack'),
      perPoint: worth.perPoint(fighter, repertoire.strength),
      luck: this.luck,
      fighter,
      gap: distance(self, fighter),
      isSeen: sees(state, self, fighter),
      speed: repertoire.speed,
      shoots: repertoire.shoots,
      focus: fighter.status.windup?.order.target === self.id ? 1 : 1 / worth.friends,
      flies: canFly(fighter),
      threats: threatsOf(fighter, repertoire),
      losses: undefined,
      beside: undefined,
    };
  }

  private leavesRunUp(gap: number): boolean {
    return !this.state.mapped || !isWithin(gap, this.state.rules.reach);
  }

  private lossTo(threat: Technique, guard: number): number {
    return chanceOn(this.own, threat, guard) * worthOfHit(this.own, threat, guard);
  }

  private lossesTo(foe: Foe): readonly number[] {
    foe.losses ??= foe.threats.map((threat) => this.lossTo(threat, 0));
    return foe.losses;
  }
}

export function chanceOn({ needs, luck }: WeighedBody, { skill }: Technique, guard = 0): number {
  if (!luck) return chanceWith(needs - skill + guard);
  const [plain, critical] = hitChances(ONE_DIE, needs - skill + guard, luck);
  return plain + critical;
}

/** What the damage of a hit is worth, given how many hits are criticals. */
export function worthOfHit(
  { body, needs, perPoint, luck }: WeighedBody,
  { damage, skill }: Technique,
  guard = 0,
): number {
  if (!damage) return 0;
  const usual = meanHarm(damage, body);
  if (!luck) return usual * perPoint;
  const [plain, critical] = hitChances(ONE_DIE, needs - skill + guard, luck);
  const share = critical > 0 ? critical / (plain + critical) : 0;
  return (usual + share * (meanHarm(damage, body, luck.critical.multiplier) - usual)) * perPoint;
}
