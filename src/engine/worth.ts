import type { Combatant, Game, State } from './state.js';
import { areEnemies } from './targets.js';

/**
 * The common currency of the smart tactics. A side's strength is its hit points times its punch (damage per
 * round), so a point of damage is worth the share of that strength which it takes away. In a duel that is
 * simply the share of the victim's hit points.
 */
export class Worth<G extends Game> {
  /** How many are standing on the decider's side, itself included. */
  readonly friends: number = 0;
  private readonly ownHp: number = 0;
  private readonly ownPunch: number = 0;
  private readonly enemyHp: number = 0;
  private readonly enemyPunch: number = 0;

  constructor(
    state: State<G>,
    private readonly self: Combatant<G>,
    private readonly punchOf: (combatant: Combatant<G>) => number,
    private readonly hpOf: (combatant: Combatant<G>) => number,
  ) {
    for (const other of state.combatants) {
      if (other.out) continue;
      if (areEnemies(self, other)) {
        this.enemyHp += hpOf(other);
        this.enemyPunch += punchOf(other);
      } else {
        this.ownHp += hpOf(other);
        this.ownPunch += punchOf(other);
        this.friends++;
      }
    }
  }

  /** What one hit point of this combatant is worth to its side. */
  perPoint(combatant: Combatant<G>): number {
    const enemy = areEnemies(this.self, combatant);
    const punchShare = this.punchOf(combatant) / (enemy ? this.enemyPunch : this.ownPunch);
    return (punchShare / this.hpOf(combatant) + 1 / (enemy ? this.enemyHp : this.ownHp)) / 2;
  }
}

/** Remembers a figure for each sheet; sheets are replaced, never changed. */
export function perSheet<S extends object, T>(compute: (sheet: S) => T): (sheet: S) => T {
  const known = new WeakMap<S, T>();
  return (sheet) => {
    let value = known.get(sheet);
    if (value === undefined) {
      value = compute(sheet);
      known.set(sheet, value);
    }
    return value;
  };
}

const SHORTLIST = 8;

/** The few with the lowest rank, so that a decision in a huge battle stays cheap. */
export function shortlist<T>(candidates: T[], rank: (candidate: T) => number): T[] {
  if (candidates.length <= SHORTLIST) return candidates;
  const best: T[] = [];
  const ranks: number[] = [];
  for (const candidate of candidates) {
    const value = rank(candidate);
    let place = ranks.length;
    while (place > 0 && value < (ranks[place - 1] as number)) place--;
    if (place >= SHORTLIST) continue;
    best.splice(place, 0, candidate);
    ranks.splice(place, 0, value);
    if (best.length > SHORTLIST) {
      best.pop();
      ranks.pop();
    }
  }
  return best;
}
