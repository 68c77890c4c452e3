import { distributionOf } from '../../../dice/distribution.js';
import { chanceOf, meanDamage } from '../../../engine/odds.js';
import { distance, isWithin, type Place } from '../../../engine/space.js';
import { who } from '../../../engine/state.js';
import { marginToHit } from '../../../engine/strike.js';
import { enemiesOf } from '../../../engine/targets.js';
import { perSheet, shortlist, Worth } from '../../../engine/worth.js';
import { ONE_DIE, prospectOf } from '../aim.js';
import { armsFor } from '../arms.js';
import { fallDice } from '../falls.js';
import type { Fighter, Plus, PlusSheet, PlusState, Strike } from '../game.js';
import { bodyOf, flySpeedOf, speedAt, spotOf, type Target } from '../modes.js';

const SIDES = 12;
/** The chance to hit that stands for "some enemy" when none in particular is meant. */
const TYPICAL_DEFENSE = 13;

const chanceWith = (needs: number) => Math.min(1, Math.max(0, (SIDES + 1 - needs) / SIDES));

const punch = perSheet((sheet: PlusSheet) => {
  const arms = sheet.aircraft
    ? sheet.builtIn
    : [...sheet.weapons, ...(sheet.mount?.attack ? [sheet.mount.attack] : [])];
  const means = arms.map(
    ({ skill, damage }) => chanceWith(TYPICAL_DEFENSE - skill) * distributionOf(damage).meanAbove(0),
  );
  return Math.max(1, ...means);
});
const punchOf = ({ sheet }: Fighter) => punch(sheet);
const bodyNow = (fighter: Fighter) => bodyOf(fighter) as Target;
const hpOf = (fighter: Fighter) => (fighter.sheet.aircraft ? bodyNow(fighter).hp : fighter.hp);

/** One way in which an enemy could strike the decider on its next turn. */
interface Threat {
  readonly enemy: Fighter;
  /** Its move plus its weapon's range. */
  readonly span: number;
  /** How high it can strike. */
  readonly ceiling: number;
  readonly needs: number;
  readonly loss: number;
}

/** What the smart tactic sees from one combatant's place: what it can gain, and what it risks. */
export class Outlook {
  readonly enemies: readonly Fighter[];
  readonly worth: Worth<Plus>;
  private readonly threats: Threat[] = [];

  constructor(
    readonly state: PlusState,
    readonly self: Fighter,
  ) {
    this.enemies = shortlist(enemiesOf(state, self), (enemy) => distance(self, enemy) + enemy.hp / 100);
    this.worth = new Worth(state, self, punchOf, hpOf);
    const body = bodyNow(self);
    const perPoint = this.worth.perPoint(self);
    for (const enemy of this.enemies) {
      if (enemy.status.grabbed) continue;
      const speed = enemy.status.heldBy ? 0 : speedAt(enemy, spotOf(enemy));
      const flies = flySpeedOf(enemy, enemy.status.mounted) !== undefined;
      for (const { skill, damage, range = state.rules.reach } of armsFor(
        enemy,
        enemy.sheet.aircraft ? 'built-in' : 'own',
      )) {
        this.threats.push({
          enemy,
          span: speed + range,
          ceiling: flies ? Number.POSITIVE_INFINITY : enemy.altitude + range,
          needs: marginToHit(state) + body.defense - skill,
          loss: meanDamage({ dice: damage, bonus: 0, multiplier: 1 }, body.protection, body.hp) * perPoint,
        });
      }
    }
  }

  /** The loss to expect before its next turn at this place. Enemies spread their blows over its whole side. */
  exposure(place: Place, guard = 0): number {
    let total = 0;
    let worst = 0;
    let current: Fighter | undefined;
    for (const { enemy, span, ceiling, needs, loss } of this.threats) {
      if (enemy !== current) {
        total += worst;
        worst = 0;
        current = enemy;
      }
      if (!isWithin(place.altitude, ceiling) || !isWithin(distance(place, enemy), span)) continue;
      worst = Math.max(worst, chanceWith(needs + guard) * loss);
    }
    return (total + worst) / this.worth.friends;
  }

  /** What one turn of this enemy's attacks is worth, if it is close enough to make any. */
  menace(enemy: Fighter): number {
    const own = this.threats.filter((threat) => threat.enemy === enemy);
    return Math.max(0, ...own.map(({ needs, loss }) => chanceWith(needs) * loss));
  }

  /** What a fall from this height takes from someone. */
  fallWorth(faller: Fighter, height: number): number {
    return (
      meanDamage({ dice: fallDice(height), bonus: 0, multiplier: 1 }, 0, faller.hp) *
      this.worth.perPoint(faller)
    );
  }

  /** The chance to hit, and what the damage of a hit is worth. */
  weigh(strike: Strike): { hit: number; onHit: number } {
    const { toHit, blow, body } = prospectOf(this.state, this.self, strike);
    const target = who(this.state, strike.target);
    const damage = blow ? meanDamage(blow, body.protection, body.hp) : 0;
    // Felling a mount is worth the rider's fall, and a little for the mount itself.
    const perPoint =
      body.aim === 'mount'
        ? (this.fallWorth(target, target.altitude) + 0.2 * target.hp * this.worth.perPoint(target)) / body.hp
        : this.worth.perPoint(target);
    return { hit: chanceOf({ dice: ONE_DIE, needs: toHit.needs }), onHit: damage * perPoint };
  }
}
