import { type Problem, problem } from '../../schema/problem.js';
import { distance } from '../../space/distance.js';
import type { Referee } from '../core/referee.js';
import { type Combatant, find, type Game, type State } from '../core/state.js';

export const areEnemies = (a: Combatant, b: Combatant): boolean => a.profile.team !== b.profile.team;

/** C1, C7: the enemies that someone may target, in roster order. The hidden count only when no other stands. */
export function enemiesOf<G extends Game>(state: State<G>, self: Combatant<G>): readonly Combatant<G>[] {
  const seen = state.combatants.filter((other) => !other.out && !other.hidden && areEnemies(self, other));
  return seen.length > 0 ? seen : state.combatants.filter((other) => !other.out && areEnemies(self, other));
}

/** The targets to offer: enemies, nearest first, then team-mates if asked for. */
export function targetsOf<G extends Game>(
  state: State<G>,
  self: Combatant<G>,
  allies = false,
): Combatant<G>[] {
  const enemies = enemiesOf(state, self).toSorted((a, b) => distance(self, a) - distance(self, b));
  if (!allies) return enemies;
  return [
    ...enemies,
    ...state.combatants.filter((other) => !other.out && other !== self && !areEnemies(self, other)),
  ];
}

/** In metres: distances that differ by less count as equal. */
const TIE = 1e-9;

/** The nearest few, nearest first, and in roster order among equals. Each hit point counts as `perHp` metres more. */
function nearestAmong<C extends Combatant>(
  some: readonly C[],
  self: Combatant,
  count: number,
  perHp = 0,
): readonly C[] {
  if (some.length < 2) return some;
  const nearest: { other: C; gap: number }[] = [];
  for (const other of some) {
    const gap = distance(self, other) + perHp * other.hp;
    const place = nearest.findLastIndex((each) => each.gap <= gap + TIE) + 1;
    if (place < count) nearest.splice(place, 0, { other, gap });
    if (nearest.length > count) nearest.pop();
  }
  return nearest.map(({ other }) => other);
}

export const nearestEnemy = <G extends Game>(state: State<G>, self: Combatant<G>): Combatant<G> | undefined =>
  nearestAmong(enemiesOf(state, self), self, 1)[0];

const MOST_WEIGHED = 8;
/** In metres: what each hit point adds, so that the wounded go first among those as near. */
const PER_HP = 0.01;

/** The few enemies that a smart tactic weighs: the nearest, and any whose fall wins the fight. */
export function likelyTargets<G extends Game>(state: State<G>, self: Combatant<G>): readonly Combatant<G>[] {
  const enemies = enemiesOf(state, self);
  if (enemies.length <= MOST_WEIGHED) return enemies;
  const nearest = nearestAmong(enemies, self, MOST_WEIGHED, PER_HP);
  const { objectives } = state;
  if (!objectives) return nearest;
  const prizes = enemies.filter(({ id }) => objectives.some(({ defeat }) => defeat === id));
  return [...new Set([...prizes, ...nearest])].slice(0, MOST_WEIGHED);
}

/** More combatants than this are a crowd. */
const FEW = 9;

/**
 * `targetsOf`, one at a time. In a crowd, the nearest few count as equally near when only rounding parts them, and
 * then go in roster order. Seeded fights depend on that order.
 */
export function* enemiesByDistance<G extends Game>(state: State<G>, self: Combatant<G>) {
  const first = state.combatants.length > FEW ? nearestAmong(enemiesOf(state, self), self, MOST_WEIGHED) : [];
  yield* first;
  for (const enemy of targetsOf(state, self)) if (!first.includes(enemy)) yield enemy;
}

/** Someone that `self` may head for, or the reason why not. */
export function landmark<G extends Game>(
  state: State<G>,
  self: Combatant<G>,
  id: string,
): Combatant<G> | Problem {
  const other = find(state, id);
  if (!other || other.out === 'removed' || other.out === 'expected')
    return problem('unknown-combatant', { id });
  if (other === self) return problem('target-self');
  if (other.hidden && areEnemies(self, other) && nearestEnemy(state, self)?.hidden === false) {
    return problem('target-hidden', { target: id });
  }
  return other;
}

/** Someone that `self` may target, or the reason why not. */
export function targetFor<G extends Game>(
  state: State<G>,
  self: Combatant<G>,
  id?: string,
): Combatant<G> | Problem {
  if (id === undefined) return problem('target-missing');
  return find(state, id)?.out ? problem('target-out', { target: id }) : landmark(state, self, id);
}

export function reveal(referee: Referee, combatant: Combatant): void {
  if (combatant.hidden) referee.emit({ type: 'revealed', target: combatant.id });
}
