/** A cheap estimate of each team's chance. It may be rough: luck averages zero whatever it says. */

import type { KindWeights, Weights } from './weights.js';

/** What the estimate knows of a combatant. */
export interface Fighter {
  /** Its place in the weights' teams, or -1. */
  readonly team: number;
  readonly kind: KindWeights | undefined;
  /** Its team is beaten when it falls. */
  readonly isQuarry: boolean;
  readonly maxLife: number;
  /** Its hit points, or its stun if that is less; 0 once it is out. */
  life: number;
  mountLife: number;
  /** Its attacks and parries in this round. */
  acted: number;
}

export interface Position {
  readonly fighters: Fighter[];
  round: number;
}

const noSide = () => ({ standing: 0, lost: 0, bulk: 0, punch: 0, tempo: 0, edge: 0, score: 0 });

/** So far below any other score that the team has no chance, unless all are beaten. */
const BEATEN = -30;
/** The round by which half of a team's `time` has come. */
const HALF_TIME = 10;

/**
 * A team's might is its bulk, which is what it takes to fell it, times its share of everyone's punch. Its score is the
 * square root of that, since a lead counts for more as fewer blows remain; and its chance goes as e to the score.
 */
export class Scales {
  private readonly sides: ReturnType<typeof noSide>[];

  constructor(private readonly weights: Weights) {
    this.sides = weights.teams.map(noSide);
  }

  /** Loads a position, perhaps without one fighter. */
  weigh({ fighters, round }: Position, without?: Fighter): this {
    let team = 0;
    for (const side of this.sides) {
      const own = this.weights.edges[team++];
      side.standing = side.lost = side.bulk = side.punch = side.tempo = 0;
      side.edge = own ? own.edge + (own.time * round) / (round + HALF_TIME) : 0;
    }
    for (const each of fighters) if (each !== without) this.add(each, each.life, each.mountLife, 1);
    return this;
  }

  chanceOf(team: number): number {
    let bulk = 1;
    let punch = 0;
    for (const side of this.sides) {
      bulk += side.bulk;
      punch += side.punch;
    }
    const urgency = 10 / Math.sqrt(bulk);
    for (const side of this.sides)
      side.score =
        side.standing === 0 || side.lost > 0
          ? BEATEN
          : this.weights.overall.sharpness * Math.sqrt(Math.abs((side.bulk * side.punch) / punch)) +
            side.edge +
            side.tempo * urgency;
    const own = this.sides[team];
    let odds = 1;
    for (const side of this.sides) if (side !== own) odds += Math.exp(side.score - (own?.score ?? BEATEN));
    return 1 / odds || 0;
  }

  /** The chance of its team, with the fighter that was left out put back, and it or its mount the worse by some points. */
  chanceWith(fighter: Fighter, points: number, onMount: boolean): number {
    const life = fighter.life - (onMount ? 0 : points);
    const mountLife = fighter.mountLife - (onMount ? points : 0);
    this.add(fighter, life, mountLife, 1);
    const chance = this.chanceOf(fighter.team);
    this.add(fighter, life, mountLife, -1);
    return chance;
  }

  private add(fighter: Fighter, life: number, mountLife: number, sign: number): void {
    const { team, kind } = fighter;
    const side = this.sides[team];
    if (!side || !kind) return;
    if (life <= 0) {
      if (fighter.isQuarry) side.lost += sign;
      return;
    }
    const mount = mountLife > 0 ? kind.mount + kind.mountLife * mountLife : 0;
    side.standing += sign;
    side.bulk += sign * (kind.standing + kind.life * life + mount);
    side.punch += sign * (kind.punch + (kind.vigour * life) / fighter.maxLife);
    side.tempo += sign * kind.acted * fighter.acted;
  }
}
