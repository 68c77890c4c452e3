import { getOrAdd } from '../../collections/maps.js';
import { diceOf } from '../../dice/notation.js';
import { areEnemies } from '../combat/targets.js';
import type { Combatant, Game, State } from '../core/state.js';
import type { Weapon } from '../sheets/weapons.js';
import { withStakes } from './motives.js';

/** The share of its punch that a side usually gets past misses, protection and walking. */
const PUNCH_LANDED = 0.3;

/** What a sheet brings to its side. */
export interface Strength {
  /** Damage per round. */
  readonly punch: number;
  readonly maxHp: number;
}

const GRAIN = 2 ** 24;

/** The punch is rounded so that sums of it are exact, in whatever order they are added. */
export const strength = (punch: number, maxHp: number): Strength => ({
  punch: Math.round(punch * GRAIN) / GRAIN,
  maxHp,
});

/** The totals of some who are standing. */
interface Force {
  heads: number;
  punch: number;
  bulk: number;
}

const noForce = (): Force => ({ heads: 0, punch: 0, bulk: 0 });

function enlist(force: Force, { punch, maxHp }: Strength): void {
  force.heads++;
  force.punch += punch;
  force.bulk += maxHp;
}

const mightOf = ({ punch, bulk }: Force) => punch * bulk;

/**
 * The common currency of the smart tactics. Each combatant is worth its share of its side's punch and bulk, however
 * wounded, and that worth is spread over the hit points it has left: so the nearly felled are finished first. In a
 * duel a blow is simply worth the share of the victim's hit points that it takes.
 */
export class Worth<G extends Game> {
  private readonly own = noForce();
  private readonly enemy = noForce();
  /** The same enemies team by team, if they are of more than one. */
  private readonly rivals: Map<string, Force> | undefined;

  /** `self` is anyone of that side. */
  constructor(
    private readonly state: State<G>,
    private readonly self: Combatant<G>,
    private readonly strengthOf: (state: State<G>, combatant: Combatant<G>) => Strength,
    private readonly hpOf: (combatant: Combatant<G>) => number,
  ) {
    let someEnemy: Combatant<G> | undefined;
    let hasRivals = false;
    for (const combatant of state.combatants) {
      if (combatant.out) continue;
      const isEnemy = areEnemies(self, combatant);
      enlist(isEnemy ? this.enemy : this.own, strengthOf(state, combatant));
      if (!isEnemy) continue;
      someEnemy ??= combatant;
      hasRivals ||= areEnemies(someEnemy, combatant);
    }
    this.rivals = hasRivals ? this.enemiesByTeam() : undefined;
  }

  /** How many are standing on the decider's side, itself included. */
  get friends(): number {
    return this.own.heads;
  }

  /** What one hit point of this combatant is worth to its side. */
  perPoint(combatant: Combatant<G>, { punch, maxHp } = this.strengthOf(this.state, combatant)): number {
    const isEnemy = areEnemies(this.self, combatant);
    const force = isEnemy ? this.enemy : this.own;
    let shares = punch / force.punch + maxHp / force.bulk;
    if (isEnemy && this.rivals) shares *= rivalry(this.rivals, combatant);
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
      toWin: hpLeft(true) / (PUNCH_LANDED * this.own.punch),
      toLose: hpLeft(false) / (PUNCH_LANDED * this.enemy.punch),
    };
  }

  private enemiesByTeam(): Map<string, Force> {
    const forces = new Map<string, Force>();
    for (const other of this.state.combatants) {
      if (other.out || !areEnemies(this.self, other)) continue;
      enlist(getOrAdd(forces, other.profile.team, noForce), this.strengthOf(this.state, other));
    }
    return forces;
  }
}

/** Its team's might against that of the strongest enemy: wearing down the weaker would hand the fight to that one. */
function rivalry(rivals: ReadonlyMap<string, Force>, { profile }: Combatant): number {
  return mightOf(rivals.get(profile.team) ?? noForce()) / Math.max(...[...rivals.values()].map(mightOf));
}

/** Leaves out each weapon that another matches or beats in every way, as bare hands usually are. */
export function withoutOutclassed<T>(
  items: readonly T[],
  weaponOf: (item: T) => Weapon & { skill?: number },
): T[] {
  const merits = items.map(weaponOf).map(({ kind, damage, range = 0, skill = 0, piercing = 0, ...rest }) => {
    const { min, max } = diceOf(damage);
    // One that can run out, or that works in a way of its own, stands in for no other.
    const isPlain = rest.ammo === undefined && rest.blast === undefined && !rest.stuns && !rest.inflicts;
    return { kind: isPlain ? kind : Symbol(), figures: [min, max, range, skill, piercing] };
  });
  const matches = (a: number, b: number) =>
    merits[a]?.kind === merits[b]?.kind &&
    merits[a]?.figures.every((figure, index) => figure >= (merits[b]?.figures[index] ?? 0));
  return items.filter(
    (_, one) => !items.some((_, other) => matches(other, one) && (other < one || !matches(one, other))),
  );
}
