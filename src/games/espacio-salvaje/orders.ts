import { doorOrders } from '../../engine/battlefield/doors.js';
import { reaches } from '../../engine/battlefield/sight.js';
import { asUse, usesOffered } from '../../engine/choosing/use-options.js';
import {
  emptyFault,
  hasShots,
  isEmpty,
  spareLeft,
  usesLeft,
  weaponToReload,
} from '../../engine/combat/ammunition.js';
import { checkBlastAim } from '../../engine/combat/blast.js';
import { NO_ROLL, oddsOf, oddsOfEach, type Prospect } from '../../engine/combat/odds.js';
import { distanceFault, hindrance } from '../../engine/combat/reach.js';
import { madeCritical } from '../../engine/combat/strike.js';
import { reveal, targetFor, targetsOf } from '../../engine/combat/targets.js';
import { aimedUse, checkAttackingUse, checkUse, isAttack } from '../../engine/combat/uses.js';
import type { OrderDecision } from '../../engine/core/decisions.js';
import type { Option, OptionScope } from '../../engine/core/orders.js';
import { who } from '../../engine/core/state.js';
import { asWeapon } from '../../engine/sheets/abilities.js';
import type { Weapon } from '../../engine/sheets/weapons.js';
import { isProblem, type Problem, problem } from '../../schema/problem.js';
import { distance, isWithin } from '../../space/distance.js';
import { allArms, armsOf, weaponFor, weaponIn } from './combat/arms.js';
import { coverFor, gapFor, meleePenaltyFor } from './combat/attack.js';
import { hitToParry, parryChance } from './combat/parry.js';
import { leftBehind } from './combat/parting-blows.js';
import { blastProspects, prospectOf } from './combat/prospects.js';
import { ACTION_FIELDS, type AttackOrder, NO_PARRY, PARRY, type SalvajeOrder } from './fields.js';
import type { ParryDecision, Salvaje, SalvajeCombatant, SalvajeReferee, SalvajeState } from './game.js';
import { actionsBefore, checkDoor, checkMove } from './moves.js';
import { SECONDS } from './round/chart.js';
import { usesDeclared } from './round/declarations.js';

function checkWeapon(
  state: SalvajeState,
  attacker: SalvajeCombatant,
  order: AttackOrder,
  gap: number,
): Weapon | Problem {
  const weapon = weaponFor(state, attacker, order, gap);
  const values = allArms(attacker.sheet).map(({ id }) => id);
  if (!weapon) return problem('unknown-weapon', { id: order.weapon ?? '', values }, ['weapon']);
  return distanceFault(state, order, weapon.kind === 'melee') ?? weapon;
}

/** G7: an empty weapon may be declared only where an earlier action, not yet declared, could reload it. */
function checkAttack(state: SalvajeState, decision: OrderDecision, order: AttackOrder): Problem | null {
  const attacker = who(state, decision.by);
  const target = order.at ? undefined : targetFor(state, attacker, order.target);
  if (target && isProblem(target)) return target;
  const weapon = checkWeapon(state, attacker, order, gapFor(state, attacker, order));
  if (isProblem(weapon)) return weapon;
  const staysEmpty =
    isEmpty(attacker, weapon) &&
    (!hasShots(attacker, weapon) || actionsBefore(state, attacker, decision) === 0);
  return staysEmpty ? emptyFault(attacker, weapon) : checkBlastAim(state, order, weapon);
}

/** G7: the weapon that a reload fills. A full one may be named where an earlier action could fire it. */
function reloaded(state: SalvajeState, decision: OrderDecision, id: string | undefined): Weapon | Problem {
  const self = who(state, decision.by);
  const weapon = weaponToReload(self, self.sheet.weapons, id);
  if (!isProblem(weapon) || actionsBefore(state, self, decision) === 0) return weapon;
  const mayNeedIt = (each: Weapon) => each.id === (id ?? each.id) && each.ammo && spareLeft(self, each) !== 0;
  return self.sheet.weapons.find(mayNeedIt) ?? weapon;
}

function checkReload(state: SalvajeState, decision: OrderDecision, id: string | undefined): Problem | null {
  const weapon = reloaded(state, decision, id);
  return isProblem(weapon) ? weapon : null;
}

/** A2: a round is declared backwards, so its later seconds may have taken the uses that are left. */
function checkDeclaredUse(state: SalvajeState, decision: OrderDecision, order: SalvajeOrder): Problem | null {
  const self = who(state, decision.by);
  const use = checkUse(state, self, order);
  if (isProblem(use)) return use;
  const taken = usesDeclared(self, (decision.second ?? 0) + 1).filter(
    ({ ability }) => ability === order.ability,
  );
  return taken.length < usesLeft(self, use.ability) ? null : problem('uses-declared', {}, ['ability']);
}

export function check(state: SalvajeState, decision: Salvaje['choice'], order: SalvajeOrder): Problem | null {
  const values: string[] = decision.kind === 'parry' ? [PARRY.do, NO_PARRY.do] : Object.keys(ACTION_FIELDS);
  if (!values.includes(order.do)) return problem('not-an-answer', { do: order.do, values }, ['do']);
  if (decision.kind === 'parry') return null;
  if (order.do === 'attack') return checkAttack(state, decision, order);
  if (order.do === 'use') return checkDeclaredUse(state, decision, order);
  if (order.do === 'reload') return checkReload(state, decision, order.weapon);
  if (order.do === 'door') return checkDoor(state, decision, order.door);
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
  const self = who(state, by);
  let order = aimedUse(self, given);
  if (order.target !== undefined && isAttack(state, self, order)) reveal(referee, who(state, order.target));
  if (order.do === 'attack' && order.weapon === undefined) {
    order = { ...order, weapon: weaponFor(state, self, order, gapFor(state, self, order))?.id };
  } else if (order.do === 'reload') {
    const weapon = reloaded(state, decision, order.weapon);
    if (!isProblem(weapon)) order = { ...order, weapon: weapon.id };
  }
  referee.emit({ type: 'declared', by, do: order.do, order, second });
}

export function prospect(
  state: SalvajeState,
  attacker: SalvajeCombatant,
  order: SalvajeOrder,
): Prospect | Problem {
  if (order.do === 'use') {
    const use = checkAttackingUse(state, attacker, order);
    if (isProblem(use)) return use;
    const target = who(state, order.target ?? '');
    return prospectOf(state, attacker, target, use.weapon, gapFor(state, attacker, order));
  }
  if (order.do !== 'attack') return problem('not-an-attack', { do: order.do, values: ['attack'] }, ['do']);
  const target = who(state, order.target ?? '');
  const gap = gapFor(state, attacker, order);
  const asIfInReach = order.distance === undefined && order.weapon === undefined;
  const first = armsOf(attacker).find((weapon) => isWithin(gap, weapon.range ?? gap));
  const weapon = asIfInReach && first ? first : checkWeapon(state, attacker, order, gap);
  return isProblem(weapon) ? weapon : prospectOf(state, attacker, target, weapon, gap);
}

function parryOptions(state: SalvajeState, decision: ParryDecision): Option<SalvajeOrder>[] {
  const hit = hitToParry(state, decision);
  const attacker = who(state, hit.by);
  const weapon = weaponIn(attacker, hit.order);
  const coming = weapon && prospectOf(state, attacker, who(state, decision.by), weapon, 0);
  return [
    { order: PARRY, chance: parryChance(state, hit) },
    {
      order: NO_PARRY,
      odds:
        coming &&
        oddsOf({
          toHit: NO_ROLL,
          blow: coming.blow && madeCritical(coming.blow, hit.critical),
          body: coming.body,
        }),
    },
  ];
}

function outlookOf(
  state: SalvajeState,
  self: SalvajeCombatant,
  order: SalvajeOrder,
  target: SalvajeCombatant,
  weapon: Weapon,
  otherWarning?: Problem,
): Option<SalvajeOrder> {
  const gap = distance(self, target);
  return {
    order,
    odds: oddsOf(prospectOf(state, self, target, weapon, gap)),
    caught: oddsOfEach(blastProspects(state, self, order)),
    cover: coverFor(state, self, target, weapon),
    inMelee: meleePenaltyFor(state, self, weapon, gap),
    warning: hindrance(state, self, target, target.id, weapon, gap) ?? otherWarning,
  };
}

export function options(
  state: SalvajeState,
  decision: Salvaje['choice'],
  scope: OptionScope,
): Option<SalvajeOrder>[] {
  if (decision.kind === 'parry') return parryOptions(state, decision);
  const self = who(state, decision.by);
  const targets = targetsOf(state, self, scope.allies);
  const attacks = allArms(self.sheet).flatMap((weapon) =>
    targets.map((target): Option<SalvajeOrder> => {
      const order: AttackOrder = { do: 'attack', target: target.id, weapon: weapon.id };
      const empty = isEmpty(self, weapon) ? emptyFault(self, weapon) : undefined;
      const refusal = empty && checkAttack(state, decision, order);
      return refusal ? { order, refusal } : outlookOf(state, self, order, target, weapon, empty);
    }),
  );
  const uses = usesOffered(state, self, scope).map(({ ability, target }): Option<SalvajeOrder> => {
    const order: SalvajeOrder = { do: 'use', ability: ability.id, target: target?.id };
    const refusal = checkDeclaredUse(state, decision, order) ?? undefined;
    if (refusal || !target) return { order, refusal };
    return asUse(state, self, outlookOf(state, self, order, target, asWeapon(ability)));
  });
  const reloads = self.sheet.weapons
    .filter(({ ammo }) => ammo !== undefined)
    .map(
      ({ id }): Option<SalvajeOrder> => ({
        order: { do: 'reload', weapon: id },
        refusal: checkReload(state, decision, id) ?? undefined,
      }),
    );
  const distant = targets.filter((target) => !reaches(state, self, target));
  const moves: SalvajeOrder[] = state.mapped
    ? distant.map(({ id }) => ({ do: 'move', toward: id }))
    : [{ do: 'move' }];
  const doors = doorOrders(state, self).map(
    (order): Option<SalvajeOrder> => ({
      order,
      refusal: checkDoor(state, decision, order.door) ?? undefined,
    }),
  );
  const leaving = (order: SalvajeOrder): Option<SalvajeOrder> =>
    leftBehind(state, self, order, decision.second ?? 0).some(({ hidden }) => !hidden)
      ? { order, warning: problem('blow-comes-first') }
      : { order };
  const losesOne = self.status.cells.slice(decision.second, SECONDS + 1).every((cell) => cell === 'pending');
  return [
    ...attacks,
    ...uses,
    ...reloads,
    ...moves.map(leaving),
    ...doors,
    { order: { do: 'delay' }, warning: losesOne ? problem('delay-loses-action') : undefined },
    ...(['pass', 'other', 'withdraw'] as const).map((action) => leaving({ do: action })),
  ];
}
