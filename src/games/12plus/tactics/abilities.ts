import { coverAgainst } from '../../../engine/battlefield/sight.js';
import { ruledModifier } from '../../../engine/combat/effects.js';
import { marginToHit } from '../../../engine/combat/strike.js';
import { areEnemies } from '../../../engine/combat/targets.js';
import { usesWorthMaking } from '../../../engine/tactics/abilities.js';
import { metresToStrike, OUT_OF_REACH } from '../../../engine/tactics/pursuit.js';
import type { Scales } from '../../../engine/tactics/race.js';
import { isProblem } from '../../../schema/problem.js';
import { defenseModifier } from '../combat/strikes.js';
import { ONE_DIE, type Plus } from '../game.js';
import { bodyStruck, canFly, speedOf, spotOf } from '../movement/modes.js';
import { planMove } from '../movement/movement.js';
import { moveIntoRange } from '../options.js';
import type { BestOrder } from './best-order.js';
import { shotPenalty } from './clear-shot.js';
import { isWorthChasing } from './cover.js';
import { retreatOf } from './footwork.js';
import { ifLegal } from './legal-orders.js';
import { repertoireOf } from './repertoire.js';
import type { Situation } from './situation.js';

function scalesOf(situation: Situation): Scales<Plus> {
  const { state, self, worth } = situation;
  return {
    worth,
    armsOf: (one) => [...new Set(repertoireOf(state, one).threats.map(({ means }) => means))],
    actionsOf: () => 1,
    bodyOf: (one) => bodyStruck(one),
    checkOf(by, { kind, skill = 0 }, victim) {
      const hindered =
        kind === 'ranged'
          ? (coverAgainst(state, by, victim) ?? 0) + (by === self ? shotPenalty(situation) : 0)
          : 0;
      const defense = bodyStruck(victim).defense + defenseModifier(state, victim) + hindered;
      return {
        dice: ONE_DIE,
        needs: marginToHit(state) + defense - skill - ruledModifier(state, by.id, 'attack'),
      };
    },
  };
}

/** A2: each use that pays, from where it stands or after a move; or else the move that leads to it. */
export function offerUses(situation: Situation, choice: BestOrder): void {
  const { state, self } = situation;
  if (!self.sheet.abilities) return;
  for (const { ability, aim, target, value } of usesWorthMaking(state, self, scalesOf(situation))) {
    if (value <= choice.score) continue;
    const order = { do: 'use', ability: ability.id, ...aim } as const;
    if (ifLegal(state, self, order)) {
      choice.offer(order, value - retreatOf(situation).exposure);
      continue;
    }
    const moveBefore = target && moveIntoRange(state, self, target, ability);
    const spot = moveBefore && planMove(state, self, spotOf(self), moveBefore);
    if (!target || !spot || isProblem(spot)) continue;
    if (ifLegal(state, self, { ...order, moveBefore }))
      choice.offer({ ...order, moveBefore }, value - situation.exposure(spot));
    // It closes in on an enemy whom its weapons can hurt in any case, and with more care.
    else if (!areEnemies(self, target) || !isWorthChasing(situation, target)) {
      const gait = canFly(self) ? 'fly' : 'walk';
      const walk = metresToStrike(state, self, target, gait, ability.range ?? state.rules.reach);
      if (walk > speedOf(self) && walk < OUT_OF_REACH)
        choice.offer(
          { do: 'move', ...moveBefore },
          value / (1 + walk / speedOf(self)) - situation.exposure(spot),
        );
    }
  }
}
