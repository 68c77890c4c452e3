import { type Problem, problem } from '../../schema/problem.js';
import { distance } from '../../space/distance.js';
import type { Referee } from '../core/referee.js';
import { type Combatant, find, type Game, isCrowded, type State } from '../core/state.js';
import { sideOf } from './sides.js';

export const areEnemies = (a: Combatant, b: Combatant): boolean => a.profile.team !== b.profile.team;

/** C1, C7: the enemies that someone may target, in roster order. */
export const enemiesOf = <G extends Game>(state: State<G>, self: Combatant<G>): readonly Combatant<G>[] =>
  sideOf(state, self).enemies;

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

/** The first in the roster among equals. */
export function nearestEnemy<G extends Game>(state: State<G>, self: Combatant<G>): Combatant<G> | undefined {
  if (isCrowded(state)) return sideOf(state, self).nearest(self, 1)[0];
  let nearest: Combatant<G> | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const other of state.combatants) {
    if (other.out || !areEnemies(self, other) || (other.hidden && nearest?.hidden === false)) continue;
    const gap = distance(self, other);
    if (gap < least - 1e-9 || (nearest?.hidden && !other.hidden)) {
      nearest = other;
      least = gap;
    }
  }
  return nearest;
}

/** More enemies than this must make a crowd, since only there are the line-ups kept up to date. */
const SHORTLIST = 8;
/** In metres: what each hit point adds, so that the wounded go first among those as near. */
const PER_HP = 0.01;

/** The few enemies that a smart tactic weighs: the nearest, and any whose fall wins the fight. */
export function likelyTargets<G extends Game>(state: State<G>, self: Combatant<G>): readonly Combatant<G>[] {
  const side = sideOf(state, self);
  if (side.enemies.length <= SHORTLIST) return side.enemies;
  const nearest = side.nearest(self, SHORTLIST, PER_HP);
  const { objectives } = state;
  if (!objectives) return nearest;
  const prizes = side.enemies.filter(({ id }) => objectives.some(({ defeat }) => defeat === id));
  return [...new Set([...prizes, ...nearest])].slice(0, SHORTLIST);
}

/** The same as `targetsOf`, but in a crowd the distant are sorted only if the search gets as far as them. */
export function* enemiesByDistance<G extends Game>(state: State<G>, self: Combatant<G>) {
  const first = isCrowded(state) ? sideOf(state, self).nearest(self, SHORTLIST) : [];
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
