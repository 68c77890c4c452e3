import { sumOf } from '../../collections/numbers.js';
import { distributionOf } from '../../dice/distribution.js';
import type { Ruleset } from '../../engine/core/ruleset.js';
import { type Combatant, type State, teamsOf } from '../../engine/core/state.js';
import { weaponsCarried } from '../../engine/sheets/weapons.js';

/** What one kind of combatant brings to its team. */
export type KindWeights = {
  /** Its bulk: for standing at all, for each hit point, and the same for its mount. */
  standing: number;
  life: number;
  mount: number;
  mountLife: number;
  /** Its punch: however wounded, and what it has besides when whole. */
  punch: number;
  vigour: number;
  /** For each action that it has spent in this round. */
  acted: number;
};

export type RollKind = 'attack' | 'parry' | 'damage' | 'initiative';

/** What the cheap estimate of each team's chance rests on. Plain data. */
export interface Weights {
  readonly teams: readonly string[];
  /** By id, its place in `kinds`. Whoever joins later takes the first. */
  readonly kindOf: ReadonlyMap<string, number>;
  readonly kinds: readonly KindWeights[];
  /** For the first teams: what the rest leaves out, such as the ground, and what the passing rounds give it. */
  readonly edges: readonly { edge: number; time: number }[];
  readonly overall: { sharpness: number };
  /** By how much the luck of each kind of roll is multiplied. */
  readonly trust: Record<RollKind, number>;
}

/** Fitting costs the square of their number, so any more kinds share their weights. */
const MOST_KINDS = 12;
/** In a duel, needing four blows against five then makes the odds about two to one. */
const BULK_OF_A_BLOW = 14;

const bestDamage = ({ sheet }: Combatant) =>
  Math.max(2, ...weaponsCarried(sheet).map(({ damage }) => distributionOf(damage).meanAbove(0)));

/** A first guess, from the sheets: how many of the enemy's blows each can take, and how hard it hits. */
export function guessWeights(ruleset: Ruleset, state: State): Weights {
  const keys = new Map<string, number>();
  const kindOf = new Map<string, number>();
  const models = state.combatants.slice(0, 1);
  for (const combatant of state.combatants) {
    const isQuarry = state.objectives?.some(({ defeat }) => defeat === combatant.id);
    const key = JSON.stringify([combatant.profile.team, combatant.sheet, isQuarry]);
    const kind = keys.get(key) ?? 1 + (keys.size % MOST_KINDS);
    keys.set(key, kind);
    kindOf.set(combatant.id, kind);
    models[kind] ??= combatant;
  }
  const harm = (from: Combatant, to: Combatant) =>
    Math.max(bestDamage(from) / 5, bestDamage(from) - (ruleset.bodyOf(to)?.protection ?? 0));
  const kinds = models.map((self) => {
    const enemies = models.filter(({ profile }) => profile.team !== self.profile.team);
    const mean = (of: (enemy: Combatant) => number) => sumOf(enemies, of) / enemies.length || 1;
    const life = BULK_OF_A_BLOW / mean((enemy) => harm(enemy, self));
    const punch = mean((enemy) => harm(self, enemy));
    const standing = BULK_OF_A_BLOW / 2;
    return { standing, life, mount: standing / 2, mountLife: life / 4, punch, vigour: punch / 4, acted: 0 };
  });
  const teams = teamsOf(state);
  return {
    teams,
    kindOf,
    kinds,
    edges: teams.slice(0, MOST_KINDS).map(() => ({ edge: 0, time: 0 })),
    overall: { sharpness: 1 },
    trust: { attack: 1, parry: 1, damage: 1, initiative: 0.2 },
  };
}
