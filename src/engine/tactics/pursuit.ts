/** B7: whom a tactic can get at, and when. */

import { distance, type Place } from '../../space/distance.js';
import type { Gait } from '../../space/space.js';
import { groundOf } from '../battlefield/ground.js';
import { reaches, sees, seesAnEnemy } from '../battlefield/sight.js';
import { isForEnemies } from '../choosing/use-options.js';
import { hasShots, usesLeft } from '../combat/ammunition.js';
import { areEnemies, enemiesByDistance, nearestEnemy } from '../combat/targets.js';
import type { Referee } from '../core/referee.js';
import type { Ruleset } from '../core/ruleset.js';
import type { Combatant, Game, State } from '../core/state.js';
import { abilitiesOf } from '../sheets/abilities.js';
import { weaponsCarried } from '../sheets/weapons.js';

export const OUT_OF_REACH = Number.POSITIVE_INFINITY;

/** How far someone must go to have a goal in sight and within range. */
export function metresToStrike(state: State, from: Place, goal: Place, gait: Gait, range: number): number {
  const way = groundOf(state).toward(from, goal, gait, OUT_OF_REACH, range);
  return way && reaches(state, way.end, goal, range) ? way.length : OUT_OF_REACH;
}

/** From farther off than this, enemies who stand this close together are as good as one place. */
const FAR_OFF = 8;
const TOGETHER = 6;

/** `metresToStrike` for one decision, with a single search for each distant group. */
export class Walks {
  private readonly known: { goal: Place; range: number; length: number }[] = [];

  constructor(
    private readonly state: State,
    private readonly from: Place,
    private readonly gait: Gait,
  ) {}

  to(goal: Place, range: number): number {
    for (const other of this.known)
      if (other.range === range && this.areTogether(other.goal, goal)) return other.length;
    const length = metresToStrike(this.state, this.from, goal, this.gait, range);
    if (length > FAR_OFF && length < OUT_OF_REACH) this.known.push({ goal, range, length });
    return length;
  }

  private areTogether(a: Place, b: Place): boolean {
    const { state } = this;
    if (distance(a, b) > TOGETHER || a.altitude !== b.altitude || !sees(state, a, b)) return false;
    const isSightEnough = state.map?.areas.length === 0 && state.map.windows.length === 0;
    return isSightEnough || !groundOf(state).straight(a, b, this.gait).stoppedBy;
  }
}

/** The enemy that it can strike soonest, going round whatever is in the way; with no map, the nearest. */
export function quarryOf<G extends Game>(
  state: State<G>,
  self: Combatant<G>,
  gait: Gait,
  range: number,
): Combatant<G> | undefined {
  if (!state.map) return nearestEnemy(state, self);
  const walks = new Walks(state, self, gait);
  let quarry: Combatant<G> | undefined;
  let least = OUT_OF_REACH;
  for (const enemy of enemiesByDistance(state, self)) {
    if (Math.max(0, distance(self, enemy) - range) >= least) break;
    const length = walks.to(enemy, range);
    if (length >= least) continue;
    quarry = enemy;
    least = length;
  }
  return quarry;
}

const isOnWatch = ({ profile, alerted, out }: Combatant): boolean =>
  profile.waits === true && !alerted && !out;

export const isWaiting = (state: State, self: Combatant): boolean =>
  isOnWatch(self) && !seesAnEnemy(state, self);

/** B7: whoever has seen an enemy waits no longer, even once it has lost sight of it. */
export function alertWatchers(referee: Referee): void {
  const { state } = referee;
  for (const watcher of state.combatants)
    if (isOnWatch(watcher) && seesAnEnemy(state, watcher)) referee.emit({ type: 'alerted', by: watcher.id });
}

function longestStrike(state: State, self: Combatant): number {
  let longest = state.rules.reach;
  for (const weapon of weaponsCarried(self.sheet))
    if (hasShots(self, weapon)) longest = Math.max(longest, weapon.range ?? 0);
  // A healer's range strikes nobody, and no tactic uses a text.
  for (const ability of abilitiesOf(self.sheet))
    if (isForEnemies(ability) && !ability.text && usesLeft(self, ability) > 0)
      longest = Math.max(longest, ability.range ?? 0);
  return longest;
}

/** Whether nobody can ever strike an enemy, as the map stands. */
export function isStandoff(ruleset: Ruleset, state: State): boolean {
  const canStrike = (self: Combatant) => {
    if (self.out || isWaiting(state, self)) return false;
    const range = longestStrike(state, self);
    const gait = ruleset.canFly?.(self) ? 'fly' : 'walk';
    return state.combatants.some(
      (enemy) =>
        !enemy.out &&
        areEnemies(self, enemy) &&
        metresToStrike(state, self, enemy, gait, range) < OUT_OF_REACH,
    );
  };
  return !state.combatants.some(canStrike);
}
