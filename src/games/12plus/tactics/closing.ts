import { sees } from '../../../engine/battlefield/sight.js';
import { hasShots } from '../../../engine/combat/ammunition.js';
import { targetsOf } from '../../../engine/combat/targets.js';
import type { Destination } from '../../../engine/core/orders.js';
import { metresToStrike, OUT_OF_REACH, quarryOf } from '../../../engine/tactics/pursuit.js';
import { isProblem } from '../../../schema/problem.js';
import { distance, isWithin } from '../../../space/distance.js';
import type { Gait } from '../../../space/space.js';
import type { PlusOrder } from '../fields.js';
import type { PlusCombatant } from '../game.js';
import { canFly, type Spot, spotOf } from '../movement/modes.js';
import { planMove } from '../movement/movement.js';
import { isWorthChasing } from './cover.js';
import { climbWithVictim } from './footwork.js';
import { guarding, ifLegal } from './legal-orders.js';
import type { Foe, Situation } from './situation.js';

/** From how far away it can do damage within one ordinary turn. */
function strikingDistance({ self, repertoire }: Situation): number {
  let longest = 0;
  for (const { damage, means, takesTwoTurns, span } of repertoire.strikes)
    if (damage && !takesTwoTurns && hasShots(self, means)) longest = Math.max(longest, span);
  return longest;
}

const lengthOf = ({ way }: Spot): number => way?.length ?? 0;

/** A run pays when a walk would still leave the foe too far, and one turn unguarded risks no more than two on guard. */
function isWorthRunning(situation: Situation, walked: Spot, ran: Spot): boolean {
  const { state, repertoire } = situation;
  if (isWithin(lengthOf(ran), lengthOf(walked))) return false;
  const risk = situation.exposure(ran);
  return risk === 0 || risk <= state.rules.runLength * situation.exposure(walked, repertoire.guard?.guard);
}

function runAt(situation: Situation, foe: Foe, walk: Destination): PlusOrder | undefined {
  const { state, self, repertoire } = situation;
  // One who shoots will back away meanwhile, and may be too fast to gain on.
  const lost = foe.repertoire.shoots ? foe.repertoire.speed : 0;
  if (isWithin(state.rules.runLength * repertoire.speed, lost)) return undefined;
  const within = Math.max(state.rules.reach, strikingDistance(situation) - lost);
  const way = { toward: foe.combatant.id, within };
  const walked = planMove(state, self, spotOf(self), walk);
  const ran = planMove(state, self, spotOf(self), way, state.rules.runLength);
  if (isProblem(walked) || isProblem(ran) || !isWorthRunning(situation, walked, ran)) return undefined;
  return ifLegal(state, self, { do: 'run', ...way });
}

function longestShot({ self, repertoire }: Situation): number {
  let longest = 0;
  for (const { isShot, means, range } of repertoire.strikes)
    if (isShot && hasShots(self, means)) longest = Math.max(longest, range);
  return longest;
}

/** The enemy that it can get at soonest, of those worth going after. */
export function quarryFor(situation: Situation): PlusCombatant | undefined {
  const { state, self } = situation;
  const gait = canFly(self) ? 'fly' : 'walk';
  const range = Math.max(longestShot(situation), state.rules.reach);
  const first = state.map ? quarryOf(state, self, gait, range) : situation.nearest?.combatant;
  return !first || isWorthChasing(situation, first) ? first : nextQuarry(situation, gait, range);
}

function nextQuarry(situation: Situation, gait: Gait, range: number): PlusCombatant | undefined {
  const { state, self } = situation;
  return targetsOf(state, self).find(
    (enemy) =>
      isWorthChasing(situation, enemy) &&
      (!state.map || metresToStrike(state, self, enemy, gait, range) < OUT_OF_REACH),
  );
}

/** With nobody to strike yet it closes in: by a run, a move on guard or a move alone, the first that will do. */
export function closeIn(situation: Situation, enemy: PlusCombatant): PlusOrder | undefined {
  const { state, self } = situation;
  const { guard } = situation.repertoire;
  const range = longestShot(situation);
  const within =
    range > 0 && (distance(self, enemy) > range || !sees(state, self, enemy)) ? range : undefined;
  const move = climbWithVictim(self) ?? { toward: enemy.id, within };
  // At a gallop a move goes farther than a run; and a galloper, who cannot be caught, will come back.
  const foe = self.status.gallop || enemy.status.gallop ? undefined : situation.foeNamed(enemy.id);
  return (
    (foe && runAt(situation, foe, move)) ??
    (guard && ifLegal(state, self, guarding(guard, self.status.heldBy ? undefined : move))) ??
    ifLegal(state, self, { do: 'move', ...move })
  );
}
