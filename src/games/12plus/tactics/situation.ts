import { clamp } from '../../../collections/numbers.js';
import { coverAgainst, sees } from '../../../engine/battlefield/sight.js';
import { ruledModifier } from '../../../engine/combat/adjustments.js';
import { criticalRulesOf, damageOf, meanDamage } from '../../../engine/combat/odds.js';
import { marginToHit } from '../../../engine/combat/strike.js';
import { likelyTargets } from '../../../engine/combat/targets.js';
import type { Destination } from '../../../engine/core/orders.js';
import { Worth } from '../../../engine/tactics/worth.js';
import { approach, distance, isWithin, type Place } from '../../../space/distance.js';
import { gapWhileWinding } from '../combat/limits.js';
import { defenseModifier } from '../combat/strikes.js';
import type { Plus, PlusCombatant, PlusState } from '../game.js';
import { fallDice } from '../movement/falls.js';
import { aircraftHp, bodyStruck, canFly } from '../movement/modes.js';
import { type Repertoire, repertoireOf, strengthIn, type Technique, threatsOf } from './repertoire.js';
import { type WeighedBody, worthOfTry } from './weighing.js';

/** The rounds over which plans that strike nobody fade out, so that two careful sides do not circle for ever. */
const PATIENCE = { fades: 20, ends: 40 };

/** B7: a foe out of sight counts for this share, if it is within two moves; it may not find the angle. */
const ROUND_A_CORNER = 0.5;

const hpOf = (combatant: PlusCombatant) => (combatant.sheet.aircraft ? aircraftHp(combatant) : combatant.hp);

export const worthFor = (state: PlusState, self: PlusCombatant) => new Worth(state, self, strengthIn, hpOf);

export interface Foe {
  readonly combatant: PlusCombatant;
  readonly repertoire: Repertoire;
  readonly gap: number;
  readonly isSeen: boolean;
  /** What it could roll for on its next turn, from the farthest-reaching down. */
  readonly threats: readonly Technique[];
  /** Kept by `bodyOf` and `exposureNear`, once they have worked them out. */
  weighed: WeighedBody | undefined;
  beside: number | undefined;
}

export interface Retreat {
  /** Undefined when it is safer where it stands. */
  readonly way: Destination | undefined;
  readonly exposure: number;
}

/**
 * What the smart tactic sees from one combatant's place: what it can gain, and what it risks. Many turns need little
 * of it, so each figure is worked out when it is first asked for.
 */
export class Situation {
  readonly foes: readonly Foe[];
  readonly worth: Worth<Plus>;
  readonly repertoire: Repertoire;
  /** Kept by `retreatOf`. */
  retreat?: Retreat;
  /** The decider, as its enemies see it. */
  private own?: WeighedBody;
  private exposureHere?: number;

  constructor(
    readonly state: PlusState,
    readonly self: PlusCombatant,
  ) {
    this.worth = worthFor(state, self);
    this.repertoire = repertoireOf(state, self);
    this.foes = likelyTargets(state, self).map((enemy) => this.sizeUp(enemy));
  }

  /** How much it values plans that strike nobody yet: from 1, down to 0 as the fight drags on. */
  get patience(): number {
    return clamp((PATIENCE.ends - this.state.round) / (PATIENCE.ends - PATIENCE.fades), 0, 1);
  }

  /** The exposure where it stands. */
  get here(): number {
    this.exposureHere ??= this.exposure(this.self);
    return this.exposureHere;
  }

  /** The nearest foe; the first of them, if several are as near. */
  get nearest(): Foe | undefined {
    let nearest: Foe | undefined;
    for (const foe of this.foes) if (!nearest || foe.gap < nearest.gap - 1e-9) nearest = foe;
    return nearest;
  }

  foeNamed(id: string | undefined): Foe | undefined {
    return this.foes.find(({ combatant }) => combatant.id === id);
  }

  /** The loss to expect before its next turn at this place, with this change to its defence. */
  exposure(place: Place, guard = 0, mindsShots = true): number {
    const { state } = this;
    let total = 0;
    for (const foe of this.foes) {
      const { combatant, threats } = foe;
      const gap = gapWhileWinding(combatant, place);
      if (!isWithin(gap, threats[0]?.span ?? 0)) continue;
      const isSeen = sees(state, place, combatant);
      if (!isSeen && gap > 2 * foe.repertoire.speed) continue;
      const cover = (isSeen && coverAgainst(state, combatant, place)) || 0;
      let worst = 0;
      for (const threat of threats) {
        if (!isWithin(gap, threat.span)) break;
        if (threat.isShot ? !mindsShots : threat.rush && (!isSeen || this.lacksRunUp(threat, gap))) continue;
        if (!isWithin(place.altitude, combatant.altitude + threat.range) && !canFly(combatant)) continue;
        const loss = worthOfTry(this.ownBody, threat, threat.isShot ? guard + cover : guard);
        if (loss > worst) worst = loss;
      }
      total += worst * this.focusOf(foe) * (isSeen ? 1 : ROUND_A_CORNER);
    }
    return total;
  }

  /** The exposure once it has come within this range of a foe. */
  exposureNear(foe: Foe, range: number, guard = 0): number {
    const isUsual = guard === 0 && range === this.state.rules.reach;
    if (guard === 0 && isWithin(foe.gap, range)) return this.here;
    if (isUsual && foe.beside !== undefined) return foe.beside;
    const exposure = this.exposure(approach(this.self, foe.combatant, foe.gap, range), guard);
    if (isUsual) foe.beside = exposure;
    return exposure;
  }

  /** The chance that this foe attacks the decider rather than one of its friends. */
  focusOf({ combatant }: Foe): number {
    return combatant.status.windup?.order.target === this.self.id ? 1 : 1 / this.worth.friends;
  }

  /** What one turn of this enemy's attacks is worth, with this change to the decider's defence. */
  menace({ threats, gap }: Foe, guard = 0): number {
    let worst = 0;
    for (const threat of threats)
      if (!this.lacksRunUp(threat, gap)) worst = Math.max(worst, worthOfTry(this.ownBody, threat, guard));
    return worst;
  }

  /** What a fall from this height takes from someone. */
  fallWorth(faller: PlusCombatant, height: number): number {
    const fall = damageOf({ dice: fallDice(this.state.rules, height), bonus: 0, multiplier: 1 });
    return meanDamage(fall, 0, faller.hp) * this.worth.perPoint(faller);
  }

  bodyOf(foe: Foe): WeighedBody {
    foe.weighed ??= this.weigh(foe.combatant, foe.repertoire);
    return foe.weighed;
  }

  /** Felling a mount is worth its rider's fall, and a little for the mount itself. */
  mountOf(foe: Foe): WeighedBody {
    const { combatant } = foe;
    const { body: rider, needs, perPoint, criticals, id, state } = this.bodyOf(foe);
    const body = bodyStruck(combatant, 'mount');
    const worth =
      this.fallWorth(combatant, combatant.altitude - combatant.floor) + 0.2 * combatant.hp * perPoint;
    return {
      body,
      needs: needs - rider.defense + body.defense,
      perPoint: worth / body.hp,
      criticals,
      id,
      state,
    };
  }

  /** Anyone at all as something to strike, friends included. */
  weigh(combatant: PlusCombatant, repertoire = repertoireOf(this.state, combatant)): WeighedBody {
    const { state, self } = this;
    const harder = defenseModifier(state, combatant) - ruledModifier(state, self.id, 'attack');
    return this.weighed(combatant, repertoire, harder);
  }

  private get ownBody(): WeighedBody {
    this.own ??= this.weighed(this.self, this.repertoire, 0);
    return this.own;
  }

  private weighed(combatant: PlusCombatant, { strength }: Repertoire, harder: number): WeighedBody {
    const { state, worth } = this;
    const body = bodyStruck(combatant);
    const needs = marginToHit(state) + body.defense + harder;
    return {
      body,
      needs,
      perPoint: worth.perPoint(combatant, strength),
      criticals: criticalRulesOf(state.rules),
      id: combatant.id,
      state,
    };
  }

  private sizeUp(combatant: PlusCombatant): Foe {
    const { state, self } = this;
    const repertoire = repertoireOf(state, combatant);
    return {
      combatant,
      repertoire,
      gap: distance(self, combatant),
      isSeen: sees(state, self, combatant),
      threats: threatsOf(combatant, repertoire),
      weighed: undefined,
      beside: undefined,
    };
  }

  private lacksRunUp({ needsRunUp }: Technique, gap: number): boolean {
    return needsRunUp && this.state.mapped && isWithin(gap, this.state.rules.reach);
  }
}
