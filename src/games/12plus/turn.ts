import { lapseAtTurnOf } from '../../engine/effects.js';
import type { Decision } from '../../engine/orders.js';
import { isProblem } from '../../engine/problem.js';
import type { Progress } from '../../engine/ruleset.js';
import { who } from '../../engine/state.js';
import { settleConsequences } from './consequences.js';
import { rollFall } from './falls.js';
import { endGallop } from './gallop.js';
import type { Fighter, PlusReferee, PlusState, Turn } from './game.js';
import { rollHold } from './holds.js';
import { rank } from './initiative.js';
import { spotOf } from './modes.js';
import { makeMove, planMove } from './movement.js';
import { resolveHit, resolveMiss, rollAttack } from './strikes.js';
import { finishWindup } from './windup.js';

/** Whether the turn has yet to be used for anything. */
export const isUnused = ({ stage }: Turn): boolean => stage === 'ready' || stage === 'hold';

export const isBusy = ({ flow, combatants }: PlusState): boolean =>
  (!flow.ranked && combatants.some(({ out }) => !out)) ||
  flow.falls.length > 0 ||
  (flow.turn !== null && !isUnused(flow.turn));

function startTurn(referee: PlusReferee): Progress {
  const { state } = referee;
  const isIn = (id: string) => !who(state, id).out;
  const by = state.flow.extras.find(isIn) ?? state.flow.waiting.find(isIn);
  if (by === undefined) return 'round-over';
  referee.emit({ type: 'turn-started', by });
  lapseAtTurnOf(referee, by);
  const { skips } = who(state, by).status;
  if (skips > 0) referee.emit({ type: 'turn-skipped', by, skips: skips - 1 });
  return 'stepped';
}

function closeTurn(referee: PlusReferee, self: Fighter, { order }: Turn): void {
  if (order?.moveAfter) {
    // Judged again, since a ruling may have come between the attack and the move.
    const after = planMove(referee.state, self, spotOf(self), order.moveAfter);
    if (isProblem(after)) referee.emit({ type: 'wasted', by: self.id, do: 'move', reason: after });
    else makeMove(referee, self, after);
    if (self.status.holding) settleConsequences(referee);
  }
  if (order?.stop) endGallop(referee, self);
  referee.emit({ type: 'turn-ended', by: self.id });
}

function advanceTurn(referee: PlusReferee, turn: Turn): Progress {
  const self = who(referee.state, turn.by);
  const { stage, strike } = turn;
  if (stage === 'hold') return { kind: 'hold', by: self.id, against: self.status.holding ?? undefined };
  if (stage === 'ready')
    return self.status.windup ? finishWindup(referee, self) : { kind: 'order', by: self.id };
  if (stage === 'hold-roll') {
    rollHold(referee, self);
    settleConsequences(referee);
  } else if (strike && stage === 'attack') rollAttack(referee, self, strike);
  else if (strike && stage === 'hit') resolveHit(referee, self, strike);
  else if (!(strike && stage === 'miss' && resolveMiss(referee, self, strike)))
    closeTurn(referee, self, turn);
  return 'stepped';
}

export function advance(referee: PlusReferee): Progress {
  const { ranked, falls, turn } = referee.state.flow;
  if (!ranked) rank(referee);
  else if (falls[0]) {
    rollFall(referee, falls[0]);
    settleConsequences(referee);
  } else return turn ? advanceTurn(referee, turn) : startTurn(referee);
  return 'stepped';
}

export function rollContext(state: PlusState, { by, purpose = '' }: Decision) {
  const { holding, heldBy } = who(state, by).status;
  if (purpose === 'hold') return { against: (state.flow.turn?.by === by ? holding : heldBy) ?? undefined };
  const strike = ['attack', 'damage', 'bonus'].includes(purpose) ? state.flow.turn?.strike : undefined;
  return strike ? { against: strike.target, weapon: strike.weapon } : {};
}
