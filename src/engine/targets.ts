import { distance } from '../space/distance.js';
import { type Problem, problem } from './problem.js';
import type { Referee } from './referee.js';
import { type Combatant, find, type Game, type State } from './state.js';

export const areEnemies = (a: Combatant, b: Combatant): boolean => a.profile.team !== b.profile.team;

/** C1, C7: the enemies that someone may target, in roster order. */
export function enemiesOf<G extends Game>(state: State<G>, self: Combatant<G>): Combatant<G>[] {
  const visible: Combatant<G>[] = [];
  for (const other of state.combatants)
    if (!other.out && !other.hidden && areEnemies(self, other)) visible.push(other);
  return visible.length > 0
    ? visible
    : state.combatants.filter((other) => !other.out && areEnemies(self, other));
}

/** The targets to offer: enemies, nearest first, then team-mates if asked for. */
export function targetsOf<G extends Game>(
  state: State<G>,
  self: Combatant<G>,
  allies = false,
): Combatant<G>[] {
  const enemies = enemiesOf(state, self).sort((a, b) => distance(self, a) - distance(self, b));
  if (!allies) return enemies;
  return [
    ...enemies,
    ...state.combatants.filter((other) => !other.out && other !== self && !areEnemies(self, other)),
  ];
}

/** The first in the roster among equals. */
export function nearestEnemy<G extends Game>(state: State<G>, self: Combatant<G>): Combatant<G> | undefined {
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
