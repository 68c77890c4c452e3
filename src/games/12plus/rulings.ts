import { takeForcedMiss } from '../../engine/combat/strike.js';
import { who } from '../../engine/core/state.js';
import { ruling } from '../../engine/rulings/kind.js';
import { ONE, SEVERAL, standingSubject, subject, subjects } from '../../engine/rulings/subjects.js';
import { MAX_COMBATANTS, required, whole } from '../../schema/fields.js';
import { type CodeTaking, problem, refuse } from '../../schema/problem.js';
import { settleConsequences } from './combat/consequences.js';
import { release } from './combat/holds.js';
import { deedOf } from './combat/strikes.js';
import type { PlusReferee } from './game.js';
import { sortedLike, unrankNewcomers } from './initiative.js';
import { manoeuvreOf } from './manoeuvres/index.js';
import { endGallop } from './movement/gallop.js';
import { modeOf } from './movement/modes.js';
import { isUnused, skipTurn } from './turn.js';

export const RULINGS = {
  'take-turn': ruling(SEVERAL, (referee: PlusReferee, given) => {
    for (const { id: by, status } of subjects(referee.state, given, standingSubject)) {
      const { turn } = referee.state.flow;
      if (turn?.by === by && isUnused(turn)) skipTurn(referee, by, status.skips);
      else referee.emit({ type: 'turn-taken', by, skips: status.skips + 1 });
    }
  }),
  'give-turn': ruling(SEVERAL, (referee: PlusReferee, given) => {
    // Each extra turn goes to the front, so the first named is given last.
    for (const { id: by, status } of subjects(referee.state, given, standingSubject).reverse()) {
      if (!referee.state.flow.order.includes(by)) refuse('no-initiative-yet');
      referee.emit({
        type: 'turn-given',
        by,
        skips: Math.max(0, status.skips - 1),
        extra: status.skips === 0,
      });
    }
  }),
  reorder: ruling(
    { ...ONE, place: required(whole(1, MAX_COMBATANTS)) },
    (referee: PlusReferee, { target, place }) => {
      const { state } = referee;
      const { flow } = state;
      if (!flow.ranked || !flow.order.includes(subject(state, target).id)) refuse('no-initiative-yet');
      const order = flow.order.filter((id) => id !== target);
      const displaced = order.filter((id) => who(state, id).out !== 'removed')[place - 1];
      order.splice(displaced === undefined ? order.length : order.indexOf(displaced), 0, target);
      referee.emit({ type: 'order-set', order, waiting: sortedLike(flow.waiting, order) });
    },
  ),
  'end-hold': ruling(
    ONE,
    (referee: PlusReferee, { target }) => {
      const { status } = subject(referee.state, target);
      if (!status.holding && !status.heldBy) refuse('no-hold', { target });
      release(referee, who(referee.state, status.heldBy ?? target));
    },
    { appliesTo: ({ status }) => Boolean(status.holding || status.heldBy) },
  ),
  'end-gallop': ruling(
    ONE,
    (referee: PlusReferee, { target }) => {
      const rider = subject(referee.state, target);
      const { gallop, windup } = rider.status;
      if (gallop) return endGallop(referee, rider);
      if (windup?.order.do !== 'gallop') refuse('no-gallop', { target });
      referee.emit({ type: 'windup-lost', by: target, do: 'gallop', reason: problem('ruled-out') });
    },
    { appliesTo: ({ status }) => Boolean(status.gallop) || status.windup?.order.do === 'gallop' },
  ),
};

/** A strike that was waiting for dice may have lost its target, or been overruled. */
function checkStrike(referee: PlusReferee): void {
  const { state } = referee;
  const { turn } = state.flow;
  if (!turn?.strike || (turn.stage !== 'attack' && turn.stage !== 'hit')) return;
  const { by, strike } = turn;
  if (strike.use === 'helps') return;
  const waste = (code: CodeTaking<'target'>) => {
    referee.emit({
      type: 'wasted',
      by,
      do: deedOf(strike),
      reason: problem(code, { target: strike.target }),
    });
  };
  if (who(state, strike.target).out && !turn.victims) waste('target-out');
  else if (manoeuvreOf(strike.do).catches === 'seized' && modeOf(who(state, by)) !== 'flying-mount')
    waste('mode-changed');
  else if (turn.stage === 'hit' && takeForcedMiss(referee, by)) waste('ruled-miss');
}

export function afterRuling(referee: PlusReferee): void {
  settleConsequences(referee);
  checkStrike(referee);
  unrankNewcomers(referee);
}
