import { groundOf } from '../../../engine/battlefield/ground.js';
import { reaches } from '../../../engine/battlefield/sight.js';
import { wayToward } from '../../../engine/battlefield/travel.js';
import { isEmpty } from '../../../engine/combat/ammunition.js';
import { conditionOn } from '../../../engine/combat/conditions.js';
import { chanceToFell, meanHarm } from '../../../engine/combat/odds.js';
import { isAttack } from '../../../engine/combat/uses.js';
import type { OrderDecision } from '../../../engine/core/decisions.js';
import { who } from '../../../engine/core/state.js';
import { abilityWithId } from '../../../engine/sheets/abilities.js';
import { longestRange, rangeOf } from '../../../engine/sheets/weapons.js';
import { chanceToWound, tollOf } from '../../../engine/tactics/afflictions.js';
import { fugitiveFrom } from '../../../engine/tactics/motives.js';
import type { Worth } from '../../../engine/tactics/worth.js';
import { distance, isWithin } from '../../../space/distance.js';
import { placeAt } from '../../../space/routes.js';
import { angleTo, outFrom } from '../../../space/segments.js';
import { armsOf } from '../combat/arms.js';
import { bodyOf } from '../combat/attack.js';
import { hitToParry, parryChance } from '../combat/parry.js';
import type { SalvajeOrder } from '../fields.js';
import type { ParryDecision, Salvaje, SalvajeCombatant, SalvajeState } from '../game.js';
import { actionsBefore } from '../moves.js';
import { SECONDS } from '../round/chart.js';
import { bestUse } from './abilities.js';
import { type Attack, bestAttack } from './best-attack.js';
import { armIn, expectedDamage, kitOf, worthFor } from './kit.js';
import { forecastFor } from './objectives.js';
import { takeShelter } from './shelter.js';

/** In shots: it looks no farther ahead when it weighs taking cover. */
const LONGEST_EXCHANGE = 6;

/** A slower enemy's declared blow is wasted on someone who has stepped away, and it must then walk up again. */
function sidestep(
  state: SalvajeState,
  self: SalvajeCombatant,
  worth: Worth<Salvaje>,
  second: number,
  attackValue: number,
) {
  const { reach } = state.rules;
  let spared = 0;
  let threat: SalvajeCombatant | undefined;
  for (const enemy of state.combatants) {
    const order = enemy.status.orders[second];
    if (!order || enemy.out || enemy.status.pace >= self.status.pace || order.target !== self.id) continue;
    const arm = isAttack(state, enemy, order) && armIn(enemy, order);
    if (!arm || longestRange(armsOf(enemy), reach) > reach || !isWithin(distance(self, enemy), reach))
      continue;
    // A parting blow lands either way, and only the walk is won.
    spared +=
      (state.rules.partingBlows ? 1 : 2) * expectedDamage(state, enemy, self, arm, 0) * worth.perPoint(self);
    threat = enemy;
  }
  if (!threat || spared <= attackValue || self.sheet.speed <= reach) return undefined;
  const away = placeAt(outFrom(self, angleTo(threat, self), self.sheet.speed), 0);
  const { end } = groundOf(state).straight(self, away, 'walk');
  return isWithin(distance(threat, end), reach)
    ? undefined
    : ({ do: 'move', to: [end.x, end.y] } satisfies SalvajeOrder);
}

function shelterFrom(
  state: SalvajeState,
  self: SalvajeCombatant,
  worth: Worth<Salvaje>,
  second: number,
  { target, weapon, value }: Attack,
) {
  // Cover is no use against those who only run.
  if (state.objectives && fugitiveFrom(state, self, forecastFor(state, self))) return undefined;
  const lossTo = (enemy: SalvajeCombatant) => {
    const gap = distance(self, enemy);
    let most = 0;
    for (const arm of kitOf(enemy.sheet).useful)
      if (isWithin(gap, arm.weapon.range ?? 0))
        most = Math.max(most, expectedDamage(state, enemy, self, arm, gap));
    return most * worth.perPoint(self);
  };
  const shots = Math.min(LONGEST_EXCHANGE, (target.hp * worth.perPoint(target)) / value);
  return takeShelter(state, self, second, { target, range: weapon.range ?? 0, value, shots, lossTo });
}

/** Whether the target has declared a move that brings it into range, so that waiting a second wins the first blow. */
function isComing(
  state: SalvajeState,
  self: SalvajeCombatant,
  { target, weapon }: Attack,
  second: number,
): boolean {
  const order = target.status.orders[second];
  if (order?.toward !== self.id || second >= SECONDS || self.status.cells[second + 1] === 'pending')
    return false;
  const arrival = wayToward(
    state,
    target,
    self,
    'walk',
    target.sheet.speed,
    order.within ?? state.rules.reach,
  ).end;
  return reaches(state, self, arrival, weapon.range);
}

/** Undefined when it can hurt nobody. */
export function smartOrder(
  state: SalvajeState,
  self: SalvajeCombatant,
  decision: OrderDecision,
): SalvajeOrder | undefined {
  const { second = 0 } = decision;
  const worth = worthFor(state, self);
  const best = bestAttack(state, self, worth, second);
  const use = bestUse(state, self, worth, decision, best?.value ?? 0);
  if (use || !best) return use;
  const { target, weapon, moves, value, aim } = best;
  if (aim) return { do: 'attack', ...aim, weapon: weapon.id };
  if (isEmpty(self, weapon)) return { do: 'reload', weapon: weapon.id };
  const isNow = second === state.flow.second;
  if (moves > actionsBefore(state, self, decision)) {
    if (isNow && isComing(state, self, best, second)) return { do: 'delay' };
    return { do: 'move', toward: target.id, within: rangeOf(weapon, state.rules.reach) };
  }
  // Who will be near its target by then is anyone's guess.
  if (weapon.blast !== undefined) return { do: 'move', toward: target.id, within: weapon.range };
  const keepsDistance = isNow && state.mapped && weapon.kind === 'ranged';
  const away = keepsDistance ? sidestep(state, self, worth, second, value) : undefined;
  const sheltered =
    !away && keepsDistance && state.map ? shelterFrom(state, self, worth, second, best) : undefined;
  return away ?? sheltered ?? { do: 'attack', target: target.id, weapon: weapon.id };
}

/** Compares the harm that the parry would spare with what the action could do, if it lived to use it. */
export function isParryWorthIt(
  state: SalvajeState,
  self: SalvajeCombatant,
  decision: ParryDecision,
): boolean {
  const hit = hitToParry(state, decision);
  const attacker = who(state, hit.by);
  const arm = armIn(attacker, hit.order);
  if (!arm) return false;
  const { damage, weapon } = arm;
  const [body, worth] = [bodyOf(self), worthFor(state, self)];
  const forgone = bestAttack(state, self, worth, 0)?.value ?? 0;
  let spared = parryChance(state, hit) * meanHarm(damage, body, hit.critical) * worth.perPoint(self);
  if (weapon.inflicts && !conditionOn(state, self.id, weapon.inflicts.name)) {
    const { points, rounds } = tollOf(weapon.inflicts, body, weapon.inflicts.rounds);
    const ability = abilityWithId(attacker.sheet, weapon.id);
    const takes = parryChance(state, hit) * (ability && !ability.damage ? 1 : chanceToWound(damage, body));
    spared += takes * (points * worth.perPoint(self) + rounds * self.sheet.actions * forgone);
  }
  return spared > forgone * (1 - chanceToFell(damage, body, hit.critical));
}
