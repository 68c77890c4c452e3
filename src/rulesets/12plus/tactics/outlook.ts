import { ruledModifier } from '../../../engine/effects.js';
import { damageOf, meanDamage } from '../../../engine/odds.js';
import { distance, isWithin, type Place } from '../../../engine/space.js';
import { marginToHit } from '../../../engine/strike.js';
import { likelyTargets, Worth } from '../../../engine/worth.js';
import { defenseModifier } from '../aim.js';
import { fallDice } from '../falls.js';
import { FULL_GALLOP } from '../gallop.js';
import type { Fighter, Plus, PlusState } from '../game.js';
import { aircraftHp, bodyOf, flySpeedOf, modeOf, speedAt, spotOf, type Target } from '../modes.js';
import { chanceWith, repertoireOf, type Technique } from './repertoire.js';

/** The rounds over which caution and long plans fade out, so that two careful sides do not circle for ever. */
const PATIENCE = { fades: 20, ends: 40 };

const punchOf = ({ sheet }: Fighter) => repertoireOf(sheet).punch;
const hpOf = (fighter: Fighter) => (fighter.sheet.aircraft ? aircraftHp(fighter) : fighter.hp);

/** Something to strike at. */
export interface Mark {
  readonly body: Target;
  /** What the die and the skill must add up to. */
  readonly needs: number;
  /** What each point of damage is worth. */
  readonly perPoint: number;
}

/** One way in which an enemy could strike the decider on its next turn. */
interface Threat {
  /** From how near and from how far. */
  readonly least: number;
  readonly span: number;
  /** How high it can strike. */
  readonly ceiling: number;
  readonly needs: number;
  readonly loss: number;
}

export interface Foe extends Mark {
  readonly fighter: Fighter;
  readonly gap: number;
  readonly speed: number;
  readonly shoots: boolean;
  /** How likely it is to pick the decider, out of all that side. */
  readonly focus: number;
  readonly threats: Threat[];
}

/** What the smart tactic sees from one combatant's place: what it can gain, and what it risks. */
export class Outlook {
  readonly foes: Foe[] = [];
  readonly worth: Worth<Plus>;
  /** From 1 down to 0. */
  readonly patience: number;
  /** The exposure where it stands. */
  readonly here: number;

  constructor(
    readonly state: PlusState,
    readonly self: Fighter,
  ) {
    this.worth = new Worth(state, self, punchOf, hpOf);
    this.patience = Math.min(
      1,
      Math.max(0, (PATIENCE.ends - state.round) / (PATIENCE.ends - PATIENCE.fades)),
    );
    const body = bodyOf(self) as Target;
    const own = { body, needs: marginToHit(state) + body.defense, perPoint: this.worth.perPoint(self) };
    for (const enemy of likelyTargets(state, self)) this.foes.push(this.sizeUp(enemy, own));
    this.here = this.exposure(self);
  }

  /** The loss to expect before its next turn at this place, with this change to its defence. */
  exposure(place: Place, guard = 0): number {
    let total = 0;
    for (const foe of this.foes) {
      const gap = distance(place, foe.fighter);
      let worst = 0;
      for (const { least, span, ceiling, needs, loss } of foe.threats) {
        if (isWithin(gap, span) && !isWithin(gap, least) && isWithin(place.altitude, ceiling)) {
          worst = Math.max(worst, chanceWith(needs + guard) * loss);
        }
      }
      total += worst * foe.focus;
    }
    return total;
  }

  /** What one turn of this enemy's attacks is worth. */
  menace({ threats, gap }: Foe): number {
    let worst = 0;
    for (const { least, needs, loss } of threats)
      if (!isWithin(gap, least)) worst = Math.max(worst, chanceWith(needs) * loss);
    return worst;
  }

  /** What a fall from this height takes from someone. */
  fallWorth(faller: Fighter, height: number): number {
    const fall = damageOf({ dice: fallDice(height), bonus: 0, multiplier: 1 });
    return meanDamage(fall, 0, faller.hp) * this.worth.perPoint(faller);
  }

  /** Felling a mount is worth its rider's fall, and a little for the mount itself. */
  mountOf({ fighter, body: rider, needs, perPoint }: Foe): Mark {
    const body = bodyOf(fighter, 'mount') as Target;
    const worth = this.fallWorth(fighter, fighter.altitude) + 0.2 * fighter.hp * perPoint;
    return { body, needs: needs - rider.defense + body.defense, perPoint: worth / body.hp };
  }

  private sizeUp(fighter: Fighter, own: Mark): Foe {
    const { state, self, worth } = this;
    const { reach } = state.rules;
    const { status, sheet } = fighter;
    const { inMode, punch, shoots } = repertoireOf(sheet);
    const body = bodyOf(fighter) as Target;
    const gap = distance(self, fighter);
    const speed = status.heldBy ? 0 : speedAt(fighter, spotOf(fighter));
    const flies = flySpeedOf(fighter, status.mounted) !== undefined;
    const threats: Threat[] = [];
    for (const technique of inMode(modeOf(fighter))) {
      const { damage, rush, gallops, range = reach } = technique;
      if (!damage || !this.isReady(fighter, technique)) continue;
      threats.push({
        least: technique.needsRunUp && state.mapped ? reach : -1,
        span: rush > 0 ? rush * speed : (gallops ? FULL_GALLOP : 1) * speed + range,
        ceiling: flies ? Number.POSITIVE_INFINITY : fighter.altitude + range,
        needs: own.needs - technique.skill,
        loss: meanDamage(damage, own.body.protection, own.body.hp) * own.perPoint,
      });
    }
    return {
      body,
      needs:
        marginToHit(state) +
        body.defense +
        defenseModifier(state, fighter) -
        ruledModifier(state, self.id, 'attack'),
      perPoint: worth.perPoint(fighter, punch),
      fighter,
      gap,
      speed,
      shoots,
      focus: status.windup?.order.target === self.id ? 1 : 1 / worth.friends,
      threats,
    };
  }

  /** Whether an enemy could roll for this on its next turn. A leap is too rare to plan for. */
  private isReady(
    { status }: Fighter,
    { id, takesTwoTurns, gallops, needsRunUp, leaps }: Technique,
  ): boolean {
    if (status.grabbed || leaps) return false;
    if (status.windup) return status.windup.order.do === id;
    if (gallops) return status.gallop !== null;
    return !takesTwoTurns && !(needsRunUp && status.engaged.length > 0);
  }
}

export const chanceOn = ({ needs }: Mark, { skill }: Technique): number => chanceWith(needs - skill);

/** What the damage of a hit is worth. */
export const worthOfHit = ({ body, perPoint }: Mark, { damage }: Technique): number =>
  damage ? meanDamage(damage, body.protection, body.hp) * perPoint : 0;
