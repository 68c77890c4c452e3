import { groundOf } from '../../../engine/battlefield/ground.js';
import { wayToward } from '../../../engine/battlefield/travel.js';
import { hasShots, isEmpty } from '../../../engine/combat/ammunition.js';
import { amended, type Destination } from '../../../engine/core/orders.js';
import { longestRange, UNARMED } from '../../../engine/sheets/weapons.js';
import { metresToStrike, OUT_OF_REACH, quarryOf } from '../../../engine/tactics/pursuit.js';
import { atAltitude } from '../../../space/distance.js';
import { armsFor, armsToHand, defaultArms } from '../combat/arms.js';
import type { PlusOrder } from '../fields.js';
import type { PlusCombatant, PlusState } from '../game.js';
import { canFly, isAloft } from '../movement/modes.js';
import { firstLegal, ifLegal } from './legal-orders.js';

/** One with wings and nothing to shoot cannot strike from the air. */
const mustLand = (self: PlusCombatant): boolean =>
  canFly(self) &&
  !self.status.mounted &&
  !self.sheet.aircraft &&
  !armsFor(self, 'ranged').some((weapon) => hasShots(self, weapon));

function rangeOf(state: PlusState, self: PlusCombatant): number {
  const inFlight = isAloft(self) && !self.status.mounted;
  const arms = defaultArms(self, self.sheet.aircraft ? 'built-in' : inFlight ? 'ranged' : 'own').filter(
    (weapon) => hasShots(self, weapon),
  );
  return arms.length > 0 ? longestRange(arms, state.rules.reach) : state.rules.reach;
}

/** B6: whether only its wings can bring it to that enemy's ground. */
function isCutOff(state: PlusState, self: PlusCombatant, enemy: PlusCombatant): boolean {
  const [here, there] = [atAltitude(self, self.floor), atAltitude(enemy, enemy.floor)];
  return (
    Boolean(groundOf(state).faultAt(here)) ||
    metresToStrike(state, here, there, 'walk', state.rules.reach) === OUT_OF_REACH
  );
}

function closingMove(state: PlusState, self: PlusCombatant, enemy: PlusCombatant): Destination {
  if (!mustLand(self)) return { toward: enemy.id, within: rangeOf(state, self) };
  if (state.map && isCutOff(state, self, enemy)) return { toward: enemy.id, within: 0 };
  const { speed, flySpeed = 0 } = self.sheet;
  if (isAloft(self)) return { altitude: Math.max(0, self.altitude - flySpeed) };
  // `toward` would lift it again after an enemy that flies.
  const { x, y } = wayToward(state, self, enemy, 'walk', speed, state.rules.reach).end;
  return state.mapped ? { to: [x, y] } : {};
}

export function aggressiveOrder(state: PlusState, self: PlusCombatant): PlusOrder | undefined {
  const enemy = quarryOf(state, self, canFly(self) ? 'fly' : 'walk', state.map ? rangeOf(state, self) : 0);
  if (!enemy) return undefined;
  const arms = armsToHand(self);
  // G7: with every weapon spent, it has only its hands.
  const isDry = arms.length > 0 && !arms.some((weapon) => hasShots(self, weapon));
  const attack: PlusOrder & { do: 'attack' } = isDry
    ? { do: 'attack', target: enemy.id, weapon: UNARMED.id }
    : { do: 'attack', target: enemy.id };
  const atOnce = ifLegal(state, self, attack);
  if (atOnce) return atOnce;
  const empty = arms.find((weapon) => isEmpty(self, weapon) && hasShots(self, weapon));
  if (empty) return { do: 'reload', weapon: empty.id };
  const way = closingMove(state, self, enemy);
  return firstLegal(state, self, [amended(attack, { moveBefore: way }), { do: 'move', ...way }]);
}
