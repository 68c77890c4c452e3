import { coverAgainst } from '../../../engine/battlefield/sight.js';
import { ruledModifier } from '../../../engine/combat/adjustments.js';
import { marginToHit } from '../../../engine/combat/strike.js';
import { areEnemies } from '../../../engine/combat/targets.js';
import { abilitiesOf } from '../../../engine/sheets/abilities.js';
import { usesWorthMaking } from '../../../engine/tactics/abilities.js';
import { metresToStrike, OUT_OF_REACH } from '../../../engine/tactics/pursuit.js';
import type { Scales } from '../../../engine/tactics/race.js';
import { isProblem } from '../../../schema/problem.js';
import type { Place } from '../../../space/distance.js';
import { defenseModifier } from '../combat/strikes.js';
import type { PlusOrder } from '../fields.js';
import { ONE_DIE, type Plus } from '../game.js';
import { bodyStruck, canFly, speedOf, spotOf } from '../movement/modes.js';
import { planMove } from '../movement/movement.js';
import { moveIntoRange } from '../options.js';
import type { BestOrder } from './best-order.js';
import { shotPenalty } from './clear-shot.js';
import { isWorthChasing } from './cover.js';
import { retreatOf, WORTH_CLOSING } from './footwork.js';
import { ifLegal } from './legal-orders.js';
import { repertoireOf, type Technique } from './repertoire.js';
import type { Foe, Situation } from './situation.js';
import { worthOfTry } from './weighing.js';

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

/** Trading shots with a foe who shoots back is a waste for one whose blows are worth much more. */
function isBetterUpClose(situation: Situation, foe: Foe, shot: number): boolean {
  const shootsBack =
    foe.repertoire.shoots || abilitiesOf(foe.combatant.sheet).some(({ damage, range }) => damage && range);
  const isBetter = (blow: Technique) =>
    !blow.isShot && blow.allowsMove && worthOfTry(situation.bodyOf(foe), blow) > WORTH_CLOSING * shot;
  return shootsBack && situation.repertoire.strikes.some(isBetter);
}

/** A2: each use that pays, from where it stands or after a move; or else the move that leads to it. */
export function offerUses(situation: Situation, choice: BestOrder): void {
  const { state, self } = situation;
  if (!self.sheet.abilities) return;
  // With nobody to strike it would close in on guard, so a use must be worth giving that up.
  const guard = choice.order ? 0 : (situation.repertoire.guard?.guard ?? 0);
  for (const { ability, aim, target, value } of usesWorthMaking(state, self, scalesOf(situation))) {
    // Keeping its distance spares nothing if it must still go and strike that foe.
    const foe = ability.damage || situation.repertoire.shoots ? undefined : situation.foeNamed(aim.target);
    const least = foe ? situation.exposureNear(foe, state.rules.reach) : 0;
    const offer = (order: PlusOrder, gain: number, place: Place, risk = situation.exposure(place)) => {
      if (guard === 0 || gain > risk - situation.exposure(place, guard))
        choice.offer(order, gain - Math.max(risk, least));
    };
    if (value <= choice.score) continue;
    const order = { do: 'use', ability: ability.id, ...aim } as const;
    if (ifLegal(state, self, order)) {
      const shot = ability.damage && !ability.blast ? situation.foeNamed(aim.target) : undefined;
      if (shot && isBetterUpClose(situation, shot, value)) {
        const closing = ifLegal(state, self, { ...order, moveAfter: { toward: aim.target } });
        offer(closing ?? order, value, self, situation.exposureNear(shot, state.rules.reach));
        continue;
      }
      offer(order, value, self, retreatOf(situation).exposure);
      continue;
    }
    const moveBefore = target && moveIntoRange(state, self, target, ability);
    const spot = moveBefore && planMove(state, self, spotOf(self), moveBefore);
    if (!target || !spot || isProblem(spot)) continue;
    if (ifLegal(state, self, { ...order, moveBefore })) offer({ ...order, moveBefore }, value, spot);
    // It closes in on an enemy whom its weapons can hurt in any case, and with more care.
    else if (!areEnemies(self, target) || !isWorthChasing(situation, target)) {
      const gait = canFly(self) ? 'fly' : 'walk';
      const walk = metresToStrike(state, self, target, gait, ability.range ?? state.rules.reach);
      if (walk > speedOf(self) && walk < OUT_OF_REACH)
        offer({ do: 'move', ...moveBefore }, value / (1 + walk / speedOf(self)), spot);
    }
  }
}
