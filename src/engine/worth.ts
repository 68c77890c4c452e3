import { diceOf } from '../dice/notation.js';
import { distance } from '../space/distance.js';
import { withStakes } from './scenes/motives.js';
import type { Combatant, Game, State } from './state.js';
import { areEnemies, enemiesOf } from './targets.js';
import type { Weapon } from './weapons.js';

/** The share of its punch that a side usually gets past misses, protection and walking. */
const PUNCH_LANDED = 0.3;

/** What a sheet brings to its side. */
export interface Strength {
  /** Damage per round. */
  readonly punch: number;
  readonly maxHp: number;
}

/**
 * The common currency of the smart tactics. Each combatant is worth its share of its side's punch and bulk, however
 * wounded, and that worth is spread over the hit points it has left: so the nearly felled are finished first. In a
 * duel a blow is simply worth the share of the victim's hit points that it takes.
 */
export class Worth<G extends Game> {
  /** How many are standing on the decider's side, itself included. */
  readonly friends: number;
  private readonly ownBulk: number;
  private readonly ownPunch: number;
  private readonly enemyBulk: number;
  private readonly enemyPunch: number;

  constructor(
    private readonly state: State<G>,
    private readonly self: Combatant<G>,
    private readonly strengthOf: (sheet: G['sheet']) => Strength,
    private readonly hpOf: (combatant: Combatant<G>) => number,
  ) {
    let friends = 0;
    let ownBulk = 0;
    let ownPunch = 0;
    let enemyBulk = 0;
    let enemyPunch = 0;
    let { sheet } = self;
    let { punch, maxHp } = strengthOf(sheet);
    for (const other of state.combatants) {
      if (other.out) continue;
      // Copies share a sheet and are listed together, so a crowd takes few look-ups.
      if (other.sheet !== sheet) {
        sheet = other.sheet;
        ({ punch, maxHp } = strengthOf(sheet));
      }
      if (areEnemies(self, other)) {
        enemyBulk += maxHp;
        enemyPunch += punch;
      } else {
        ownBulk += maxHp;
        ownPunch += punch;
        friends++;
      }
    }
    this.friends = friends;
    this.ownBulk = ownBulk;
    this.ownPunch = ownPunch;
    this.enemyBulk = enemyBulk;
    this.enemyPunch = enemyPunch;
  }

  /** What one hit point of this combatant is worth to its side. */
  perPoint(combatant: Combatant<G>, { punch, maxHp } = this.strengthOf(combatant.sheet)): number {
    const shares = areEnemies(this.self, combatant)
      ? punch / this.enemyPunch + maxHp / this.enemyBulk
      : punch / this.ownPunch + maxHp / this.ownBulk;
    const hp = this.hpOf(combatant);
    const worth = shares / 2 / hp;
    const { objectives } = this.state;
    return objectives ? withStakes(objectives, this.self, combatant, hp, worth) : worth;
  }

  /** Roughly how many rounds each side would need to fell the other. */
  get prospects(): { toWin: number; toLose: number } {
    const hpLeft = (ofEnemies: boolean) =>
      this.state.combatants
        .filter((other) => !other.out && areEnemies(this.self, other) === ofEnemies)
        .reduce((sum, other) => sum + this.hpOf(other), 0);
    return {
      toWin: hpLeft(true) / (PUNCH_LANDED * this.ownPunch),
      toLose: hpLeft(false) / (PUNCH_LANDED * this.enemyPunch),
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
