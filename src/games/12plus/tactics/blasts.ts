import { isEmpty } from '../../../engine/combat/ammunition.js';
import { bestBlast } from '../../../engine/tactics/blast-aiming.js';
import { isProblem } from '../../../schema/problem.js';
import { isWithin } from '../../../space/distance.js';
import { strikerFault } from '../combat/limits.js';
import type { PlusCombatant } from '../game.js';
import { speedOf, spotOf } from '../movement/modes.js';
import { planMove } from '../movement/movement.js';
import { moveIntoRange } from '../options.js';
import type { BestOrder } from './best-order.js';
import { shotPenalty } from './clear-shot.js';
import { retreatOf } from './footwork.js';
import type { Situation } from './situation.js';
import { chanceOn, worthOfHit } from './weighing.js';

/** G9: the best place for each blast that it could throw, from where it stands or after walking toward a foe. */
export function offerBlasts(situation: Situation, choice: BestOrder): void {
  const { state, self, repertoire } = situation;
  for (const technique of repertoire.strikes) {
    const { id, means, arms } = technique;
    if (means.blast === undefined || id !== 'attack' || isEmpty(self, means) || strikerFault(self, arms))
      continue;
    const lossTo = (victim: PlusCombatant) => {
      const weighed = situation.weigh(victim);
      return chanceOn(weighed, technique, shotPenalty(situation)) * worthOfHit(weighed, technique);
    };
    const blast = bestBlast(state, self, means, lossTo);
    if (blast)
      choice.offer({ do: id, ...blast.aim, weapon: means.id }, blast.value - retreatOf(situation).exposure);
    for (const { combatant, gap, isSeen } of situation.foes) {
      if ((isSeen && isWithin(gap, means.range ?? 0)) || !isWithin(gap, (means.range ?? 0) + speedOf(self)))
        continue;
      const moveBefore = moveIntoRange(state, self, combatant, means);
      const spot = planMove(state, self, spotOf(self), moveBefore);
      if (isProblem(spot)) continue;
      const thrown = bestBlast(state, self, means, lossTo, spot);
      if (thrown)
        choice.offer(
          { do: id, ...thrown.aim, weapon: means.id, moveBefore },
          thrown.value - situation.exposure(spot),
        );
    }
  }
}
