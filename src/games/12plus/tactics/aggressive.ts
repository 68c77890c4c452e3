import { hasShots, isEmpty } from '../../../engine/ammunition.js';
import { type Destination, PASS } from '../../../engine/orders.js';
import { isProblem } from '../../../engine/problem.js';
import { nearestEnemy } from '../../../engine/targets.js';
import { longestRange, UNARMED } from '../../../engine/weapons.js';
import { approachLevel } from '../../../space/distance.js';
import { armsFor, armsToHand, defaultArms } from '../arms.js';
import type { PlusOrder } from '../fields.js';
import type { Fighter, PlusState } from '../game.js';
import { planOf } from '../plan.js';

function wayToward(state: PlusState, self: Fighter, enemy: Fighter): Destination {
  const { sheet, status, altitude } = self;
  const { reach } = state.rules;
  if (
    sheet.flySpeed !== undefined &&
    !status.mounted &&
    !sheet.aircraft &&
    !armsFor(self, 'ranged').some((weapon) => hasShots(self, weapon))
  ) {
    // It cannot strike from the air, so it lands; `toward` would lift it again after an enemy that flies.
    if (altitude > 0) return { altitude: Math.max(0, altitude - sheet.flySpeed) };
    const { x, y } = approachLevel(self, enemy, sheet.speed, reach);
    return state.mapped ? { to: [x, y] } : {};
  }
  const inFlight = altitude > 0 && !status.mounted;
  const arms = defaultArms(self, sheet.aircraft ? 'built-in' : inFlight ? 'ranged' : 'own').filter((weapon) =>
    hasShots(self, weapon),
  );
  return { toward: enemy.id, within: arms.length > 0 ? longestRange(arms, reach) : reach };
}

export function aggressiveOrder(state: PlusState, self: Fighter): PlusOrder {
  const enemy = nearestEnemy(state, self);
  if (!enemy) return PASS;
  const isLegal = (order: PlusOrder) => !isProblem(planOf(state, self, order));
  const arms = armsToHand(self);
  // G7: with every weapon spent, it has only its hands.
  const isDry = arms.length > 0 && !arms.some((weapon) => hasShots(self, weapon));
  const attack: PlusOrder & { do: 'attack' } = {
    do: 'attack',
    target: enemy.id,
    ...(isDry && { weapon: UNARMED.id }),
  };
  if (isLegal(attack)) return attack;
  const empty = arms.find((weapon) => isEmpty(self, weapon) && hasShots(self, weapon));
  if (empty) return { do: 'reload', weapon: empty.id };
  const way = wayToward(state, self, enemy);
  const closing: PlusOrder[] = [
    { ...attack, moveBefore: way },
    { do: 'move', ...way },
  ];
  return closing.find(isLegal) ?? PASS;
}
