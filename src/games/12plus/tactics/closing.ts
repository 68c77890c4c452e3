import { hasShots } from '../../../engine/ammunition.js';
import type { Destination } from '../../../engine/orders.js';
import { isProblem } from '../../../engine/problem.js';
import { metresToStrike, OUT_OF_REACH, quarryOf } from '../../../engine/pursuit.js';
import { sees } from '../../../engine/sight.js';
import { targetsOf } from '../../../engine/targets.js';
import { distance, isWithin } from '../../../space/distance.js';
import type { PlusOrder } from '../fields.js';
import type { Fighter } from '../game.js';
import { rushLength } from '../limits.js';
import type { Manoeuvre } from '../manoeuvres/manoeuvre.js';
import { canFly, type Spot, speedOf, spotOf } from '../modes.js';
import { planMove } from '../movement.js';
import { isWorthChasing } from './cover.js';
import { climbWithVictim } from './footwork.js';
import { techniquesIn } from './repertoire.js';
import type { Foe, Situation } from './situation.js';

/** From how far away it can do damage within one ordinary turn. */
function strikingDistance({ state, self, repertoire, mode }: Situation): number {
  let longest = 0;
  for (const { damage, means, takesTwoTurns, gallops, rush, range = state.rules.reach } of techniquesIn(
    repertoire,
    mode,
  )) {
    if (damage && !takesTwoTurns && !gallops && hasShots(self, means))
      longest = Math.max(longest, rush ? rushLength(state, rush, self) : range + speedOf(self));
  }
  return longest;
}

const lengthOf = ({ way }: Spot): number => way?.length ?? 0;

/** A run pays when a walk would still leave the foe too far, and one turn unguarded risks no more than two on guard. */
function runAt(situation: Situation, foe: Foe, walk: Destination, guard = 0): PlusOrder | undefined {
  const { state, self } = situation;
  // One who shoots will back away meanwhile, and may be too fast to gain on.
  const lost = foe.shoots ? foe.speed : 0;
  if (isWithin(state.rules.runLength * speedOf(self), lost)) return undefined;
  const within = Math.max(state.rules.reach, strikingDistance(situation) - lost);
  const run = { toward: foe.fighter.id, within };
  const walked = planMove(state, self, spotOf(self), walk);
  const ran = planMove(state, self, spotOf(self), run, state.rules.runLength);
  if (isProblem(walked) || isProblem(ran) || isWithin(lengthOf(ran), lengthOf(walked))) return undefined;
  return situation.exposure(ran) <= state.rules.runLength * situation.exposure(walked, guard)
    ? { do: 'run', ...run }
    : undefined;
}

function longestShot({ self, repertoire, mode }: Situation): number {
  let range = 0;
  for (const technique of techniquesIn(repertoire, mode))
    if (hasShots(self, technique.means)) range = Math.max(range, technique.range ?? 0);
  return range;
}

/** The enemy that it can get at soonest, of those worth going after. */
export function quarryFor(situation: Situation): Fighter | undefined {
  const { state, self } = situation;
  const gait = canFly(self) ? 'fly' : 'walk';
  const range = Math.max(longestShot(situation), state.rules.reach);
  const first = state.map ? quarryOf(state, self, gait, range) : situation.nearest;
  if (!first || isWorthChasing(situation, first)) return first;
  return targetsOf(state, self).find(
    (enemy) =>
      isWorthChasing(situation, enemy) &&
      (!state.map || metresToStrike(state, self, enemy, gait, range) < OUT_OF_REACH),
  );
}

/** With nobody to strike yet, its ways to close in, best first: a run, a move on guard, a move alone. */
export function waysToCloseIn(
  situation: Situation,
  enemy: Fighter,
  guard: Manoeuvre | undefined,
): PlusOrder[] {
  const { state, self, foes } = situation;
  const range = longestShot(situation);
  const within =
    range > 0 && (distance(self, enemy) > range || !sees(state, self, enemy)) ? range : undefined;
  const move = climbWithVictim(self) ?? { toward: enemy.id, within };
  // At a gallop a move goes farther than a run; and a galloper, who cannot be caught, will come back.
  const foe =
    self.status.gallop || enemy.status.gallop ? undefined : foes.find(({ fighter }) => fighter === enemy);
  const run = foe && runAt(situation, foe, move, guard?.guard);
  return [
    ...(run ? [run] : []),
    ...(guard ? [{ do: guard.id, moveBefore: self.status.heldBy ? undefined : move }] : []),
    { do: 'move', ...move },
  ];
}
