import type { OrderDecision } from '../../engine/decisions.js';
import { oddsOf, type Prospect } from '../../engine/odds.js';
import { checkDestination, type Destination, type Option, type OptionScope } from '../../engine/orders.js';
import { isProblem, type Problem, problem } from '../../engine/problem.js';
import { who } from '../../engine/state.js';
import { landmark, reveal, targetFor, targetsOf } from '../../engine/targets.js';
import { allWeapons, type Weapon } from '../../engine/weapons.js';
import { distance, isWithin } from '../../space/distance.js';
import { armsOf, gapFor, prospectOf, tooFar, weaponFor, weaponNamed } from './attack.js';
import { SECONDS } from './chart.js';
import { ACTION_FIELDS, type AttackOrder, NO_PARRY, PARRY, type SalvajeOrder } from './fields.js';
import type { Fighter, ParryDecision, Salvaje, SalvajeReferee, SalvajeState } from './game.js';
import { hitToParry, parryChance } from './parry.js';
import { actionsLeft } from './schedule.js';

function checkWeapon(
  state: SalvajeState,
  attacker: Fighter,
  order: AttackOrder,
  gap: number,
): Weapon | Problem {
  const weapon = weaponFor(state, attacker, order, gap);
  const values = allWeapons(attacker.sheet.weapons).map(({ id }) => id);
  if (!weapon) return problem('unknown-weapon', { id: order.weapon ?? '', values }, ['weapon']);
  if (order.distance === undefined) return weapon;
  if (state.mapped) return problem('distance-on-map', {}, ['distance']);
  return weapon.kind === 'melee' ? problem('distance-in-melee', {}, ['distance']) : weapon;
}

function checkAttack(state: SalvajeState, attacker: Fighter, order: AttackOrder): Problem | null {
  const target = targetFor(state, attacker, order.target);
  if (isProblem(target)) return target;
  const weapon = checkWeapon(state, attacker, order, gapFor(attacker, target, order));
  return isProblem(weapon) ? weapon : null;
}

/** How many of its own actions come before the one being declared; only whole-round declaring has any. */
export function actionsBefore(state: SalvajeState, fighter: Fighter, { second = 0 }: OrderDecision): number {
  return second === state.flow.second ? 0 : actionsLeft(fighter, 1).filter((other) => other < second).length;
}

/** How far away a destination may be: its earlier actions, not yet declared, might all be moves. */
export function moveLimit(state: SalvajeState, decision: OrderDecision): number {
  const mover = who(state, decision.by);
  return mover.sheet.speed * (1 + actionsBefore(state, mover, decision));
}

function checkMove(state: SalvajeState, decision: OrderDecision, order: Destination): Problem | null {
  const mover = who(state, decision.by);
  const fault = checkDestination(state.mapped, order);
  if (fault) return fault;
  if (order.toward !== undefined) {
    const goal = landmark(state, mover, order.toward);
    return isProblem(goal) ? goal : null;
  }
  if (!order.to) return state.mapped ? problem('destination-missing') : null;
  const length = distance(mover, { x: order.to[0], y: order.to[1], altitude: 0 });
  const limit = moveLimit(state, decision);
  return isWithin(length, limit) ? null : problem('move-too-long', { distance: length, limit }, ['to']);
}

export function check(state: SalvajeState, decision: Salvaje['choice'], order: SalvajeOrder): Problem | null {
  const values: string[] = decision.kind === 'parry' ? [PARRY.do, NO_PARRY.do] : Object.keys(ACTION_FIELDS);
  if (!values.includes(order.do)) return problem('not-an-answer', { do: order.do, values }, ['do']);
  if (decision.kind === 'parry') return null;
  if (order.do === 'attack') return checkAttack(state, who(state, decision.by), order);
  return order.do === 'move' ? checkMove(state, decision, order) : null;
}

export function obey(referee: SalvajeReferee, decision: Salvaje['choice'], given: SalvajeOrder): void {
  const { state } = referee;
  const { by, second } = decision;
  if (decision.kind === 'parry') {
    const { against, second: action } = decision;
    if (given.do === PARRY.do) referee.emit({ type: 'parry-declared', by, against, action });
    else referee.emit({ type: 'parry-declined', by, against });
    return;
  }
  let order = given;
  if (order.do === 'attack') {
    const target = who(state, order.target);
    reveal(referee, target);
    if (order.weapon === undefined) {
      const attacker = who(state, by);
      order = { ...order, weapon: weaponFor(state, attacker, order, gapFor(attacker, target, order))?.id };
    }
  }
  referee.emit({ type: 'declared', by, do: order.do, order, second });
}

export function prospect(state: SalvajeState, attacker: Fighter, order: SalvajeOrder): Prospect | Problem {
  if (order.do !== 'attack') return problem('not-an-attack', { do: order.do, values: ['attack'] }, ['do']);
  const target = who(state, order.target);
  const gap = gapFor(attacker, target, order);
  const asIfInReach = order.distance === undefined && order.weapon === undefined;
  const first = armsOf(attacker).find((weapon) => isWithin(gap, weapon.range ?? gap));
  const weapon = asIfInReach && first ? first : checkWeapon(state, attacker, order, gap);
  return isProblem(weapon) ? weapon : prospectOf(state, attacker, target, weapon, gap);
}

function parryOptions(state: SalvajeState, decision: ParryDecision): Option<SalvajeOrder>[] {
  const hit = hitToParry(state, decision);
  const attacker = who(state, hit.by);
  const weapon = weaponNamed(attacker, hit.order.weapon);
  const coming = weapon && prospectOf(state, attacker, who(state, decision.by), weapon, 0);
  return [
    { order: PARRY, chance: parryChance(state, hit) },
    {
      order: NO_PARRY,
      odds: coming && oddsOf({ ...coming, toHit: { dice: '0', needs: 0 }, parry: undefined }),
    },
  ];
}

export function options(
  state: SalvajeState,
  decision: Salvaje['choice'],
  scope: OptionScope,
): Option<SalvajeOrder>[] {
  if (decision.kind === 'parry') return parryOptions(state, decision);
  const self = who(state, decision.by);
  const targets = targetsOf(state, self, scope.allies);
  const attacks = allWeapons(self.sheet.weapons).flatMap((weapon) =>
    targets.map((target): Option<SalvajeOrder> => {
      const gap = distance(self, target);
      return {
        order: { do: 'attack', target: target.id, weapon: weapon.id },
        odds: oddsOf(prospectOf(state, self, target, weapon, gap)),
        warning: tooFar(state, self, target, weapon, gap) ?? undefined,
      };
    }),
  );
  const distant = targets.filter((target) => !isWithin(distance(self, target), state.rules.reach));
  const moves: SalvajeOrder[] = state.mapped
    ? distant.map(({ id }) => ({ do: 'move', toward: id }))
    : [{ do: 'move' }];
  const losesOne = self.status.cells.slice(decision.second, SECONDS + 1).every((cell) => cell === 'pending');
  return [
    ...attacks,
    ...moves.map((order) => ({ order })),
    { order: { do: 'delay' }, warning: losesOne ? problem('delay-loses-action') : undefined },
    ...(['pass', 'other', 'withdraw'] as const).map((action) => ({ order: { do: action } })),
  ];
}
