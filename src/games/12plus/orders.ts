import { workDoor } from '../../engine/battlefield/doors.js';
import { reload } from '../../engine/combat/ammunition.js';
import { NEVER, type Prospect } from '../../engine/combat/odds.js';
import { takeOut } from '../../engine/combat/strike.js';
import { reveal } from '../../engine/combat/targets.js';
import { aimedUse, checkAttackingUse } from '../../engine/combat/uses.js';
import { amended } from '../../engine/core/orders.js';
import { who } from '../../engine/core/state.js';
import { isProblem, orRefuse, type Problem, problem } from '../../schema/problem.js';
import { distance } from '../../space/distance.js';
import { settleConsequences } from './combat/consequences.js';
import { release } from './combat/holds.js';
import { planStrike, planUse, type StrikePlan } from './combat/strike-plan.js';
import { launchStrike, prospectOf } from './combat/strikes.js';
import { planCommitted, startWindup } from './combat/windup.js';
import { isManoeuvre, KEEP_HOLD, LET_GO, type PlusOrder, spelledOut, TURN_FIELDS } from './fields.js';
import type { Plus, PlusCombatant, PlusReferee, PlusState } from './game.js';
import { MANOEUVRES, manoeuvreOf } from './manoeuvres/index.js';
import { isStrike, type Manoeuvre } from './manoeuvres/manoeuvre.js';
import { endGallop, rideLine } from './movement/gallop.js';
import { modeOf, spotOf } from './movement/modes.js';
import { makeMove } from './movement/movement.js';
import { planOf } from './plan.js';

const ANSWERS: Readonly<Record<Plus['choice']['kind'], readonly string[]>> = {
  order: Object.keys(TURN_FIELDS),
  hold: [KEEP_HOLD.do, LET_GO.do],
  target: ['retarget'],
};

export function check(state: PlusState, { kind, by }: Plus['choice'], order: PlusOrder): Problem | null {
  const values = ANSWERS[kind];
  if (!values.includes(order.do)) return problem('not-an-answer', { do: order.do, values }, ['do']);
  if (kind === 'hold') return null;
  const plan =
    kind === 'target'
      ? planCommitted(state, who(state, by), order)
      : planOf(state, who(state, by), spelledOut(order));
  return isProblem(plan) ? plan : null;
}

function perform(
  referee: PlusReferee,
  self: PlusCombatant,
  { id, guard, takes }: Manoeuvre,
  order: PlusOrder,
  attack: StrikePlan | undefined,
): void {
  if (guard) referee.emit({ type: 'guard-set', by: self.id, do: id, guard });
  if (takes === 'two-turns' && isManoeuvre(order)) startWindup(referee, self, order);
  else if (attack) launchStrike(referee, self, attack);
}

function takeTurn(referee: PlusReferee, self: PlusCombatant, given: PlusOrder): void {
  const { manoeuvre, before, line, attack, reloads, door } = orRefuse(planOf(referee.state, self, given));
  const weapon = attack?.strike.weapon ?? reloads?.id;
  const order =
    weapon !== given.weapon && (isManoeuvre(given) || given.do === 'reload')
      ? amended(given, { weapon })
      : aimedUse(self, given);
  if (attack && attack.strike.use !== 'helps') reveal(referee, who(referee.state, attack.strike.target));
  referee.emit({ type: 'declared', by: self.id, do: order.do, order });
  if (line) rideLine(referee, self, line, null);
  else if (manoeuvre?.gallop !== 'rides') endGallop(referee, self);
  if (before)
    makeMove(referee, self, before, order.do === 'run' && distance(self, before) > 0 ? 'run' : 'move');
  if (order.do === 'other') referee.improvise(self.id, order.text);
  if (reloads) reload(referee, self, reloads);
  if (door) workDoor(referee, self.id, door, order.open);
  if (order.do === 'withdraw') takeOut(referee, self, 'withdrawn');
  if (self.status.holding || self.out) settleConsequences(referee);
  if (manoeuvre) perform(referee, self, manoeuvre, order, attack);
  else if (attack) launchStrike(referee, self, attack);
}

export function obey(referee: PlusReferee, decision: Plus['choice'], order: PlusOrder): void {
  const { kind, by } = decision;
  const self = who(referee.state, by);
  if (kind === 'order') takeTurn(referee, self, spelledOut(order));
  else if (kind === 'target') {
    const attack = orRefuse(planCommitted(referee.state, self, order));
    referee.emit({ type: 'retargeted', by, target: attack.strike.target });
    launchStrike(referee, self, attack);
  } else if (order.do === KEEP_HOLD.do)
    referee.emit({ type: 'hold-contested', by, target: decision.against });
  else {
    release(referee, self);
    settleConsequences(referee);
  }
}

/** With reach taken for granted. */
function planToQuote(state: PlusState, self: PlusCombatant, order: PlusOrder): StrikePlan | Problem {
  if (order.do === 'use') {
    const use = checkAttackingUse(state, self, order);
    return isProblem(use) ? use : planUse(state, self, spotOf(self), order, true);
  }
  const manoeuvre = manoeuvreOf(order.do);
  if (!manoeuvre || !isStrike(manoeuvre)) {
    return problem(
      'not-an-attack',
      { do: order.do, values: MANOEUVRES.filter(isStrike).map(({ id }) => id) },
      ['do'],
    );
  }
  const mode = modeOf(self);
  if (!manoeuvre.arms[mode]) return problem('wrong-mode', { do: order.do, mode }, ['do']);
  return planStrike(state, self, spotOf(self), manoeuvre, order, true);
}

export function prospect(state: PlusState, self: PlusCombatant, order: PlusOrder): Prospect | Problem {
  const attack = planToQuote(state, self, spelledOut(order));
  if (isProblem(attack)) return attack;
  const chances = prospectOf(state, self, attack.strike);
  return attack.outOfRange ? { ...chances, toHit: { ...chances.toHit, needs: NEVER } } : chances;
}
