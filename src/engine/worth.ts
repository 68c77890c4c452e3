import { diceOf } from '../dice/notation.js';
import { distance } from '../space/distance.js';
import { withStakes } from './scenes/motives.js';
import type { Combatant, Game, State } from './state.js';
import { areEnemies, enemiesOf } from './targets.js';
import type { Weapon } from './weapons.js';

/** The share of its punch that a side usually gets past misses, protection and walking. */
const PUNCH_LANDED = 0.3;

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
    private readonly state: State<G>,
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
  perPoint(combatant: Combatant<G>, punch = this.punchOf(combatant)): number {
    const enemy = areEnemies(this.self, combatant);
    const punchShare = punch / (enemy ? this.enemyPunch : this.ownPunch);
    const hp = this.hpOf(combatant);
    const worth = (punchShare / hp + 1 / (enemy ? this.enemyHp : this.ownHp)) / 2;
    const { objectives } = this.state;
    return objectives ? withStakes(objectives, this.self, combatant, hp, worth) : worth;
  }

  /** Roughly how many rounds each side would need to fell the other. */
  get prospects(): { toWin: number; toLose: number } {
    return {
      toWin: this.enemyHp / (PUNCH_LANDED * this.ownPunch),
      toLose: this.ownHp / (PUNCH_LANDED * this.enemyPunch),
    };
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

/** Leaves out each weapon that another matches or beats in every way, as bare hands usually are. */
export function withoutOutclassed<T>(
  items: readonly T[],
  weaponOf: (item: T) => Weapon & { skill?: number },
): T[] {
  const merits = items.map(weaponOf).map(({ kind, damage, range = 0, skill = 0, piercing = 0, ...rest }) => {
    const { min, max } = diceOf(damage);
    // One that can run out, or that works in a way of its own, stands in for no other.
    const isPlain = rest.ammo === undefined && rest.blast === undefined && !rest.stuns;
    return { kind: isPlain ? kind : Symbol(), figures: [min, max, range, skill, piercing] };
  });
  const matches = (a: number, b: number) =>
    merits[a]?.kind === merits[b]?.kind &&
    merits[a]?.figures.every((figure, index) => figure >= (merits[b]?.figures[index] ?? 0));
  return items.filter(
    (_, one) => !items.some((_, other) => matches(other, one) && (other < one || !matches(one, other))),
  );
}

const SHORTLIST = 8;

/** The nearest few enemies, the wounded first among equals, so that a decision in a huge battle stays cheap. */
export function likelyTargets<G extends Game>(state: State<G>, self: Combatant<G>): Combatant<G>[] {
  const enemies = enemiesOf(state, self);
  if (enemies.length <= SHORTLIST) return enemies;
  const best: Combatant<G>[] = [];
  const ranks: number[] = [];
  for (const enemy of enemies) {
    const isPrize = state.objectives?.some(({ defeat }) => defeat === enemy.id);
    const rank = isPrize ? 0 : distance(self, enemy) + enemy.hp / 100;
    let place = ranks.length;
    for (; place > 0 && rank < (ranks[place - 1] as number); place--) {
      if (place === SHORTLIST) continue;
      best[place] = best[place - 1] as Combatant<G>;
      ranks[place] = ranks[place - 1] as number;
    }
    if (place === SHORTLIST) continue;
    best[place] = enemy;
    ranks[place] = rank;
  }
  return best;
}
