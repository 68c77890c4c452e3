import { isHelpless, lapseAtTurnOf } from '../../engine/combat/conditions.js';
import type { Decision } from '../../engine/core/decisions.js';
import type { StepResult } from '../../engine/core/ruleset.js';
import { who } from '../../engine/core/state.js';
import { isSurprised } from '../../engine/scenes/entrances.js';
import { isProblem, problem } from '../../schema/problem.js';
import { settleConsequences, settleHarmTo } from './combat/consequences.js';
import { release, rollHold } from './combat/holds.js';
import { rollAttack } from './combat/strikes.js';
import { finishWindup } from './combat/windup.js';
import type { Plus, PlusCombatant, PlusReferee, PlusState, Strike, Turn } from './game.js';
import { rank } from './initiative.js';
import { manoeuvreOf } from './manoeuvres/index.js';
import { isStrike, type Manoeuvre, type StrikeEffect } from './manoeuvres/manoeuvre.js';
import { landUse } from './manoeuvres/outcomes.js';
import { rollFall } from './movement/falls.js';
import { endGallop } from './movement/gallop.js';
import { spotOf } from './movement/modes.js';
import { makeMove, planMove } from './movement/movement.js';

/** Whether the turn has yet to be used for anything. */
export const isUnused = ({ stage }: Turn): boolean => stage === 'ready' || stage === 'hold';

export const isBusy = ({ flow, combatants }: PlusState): boolean =>
  (!flow.ranked && combatants.some(({ out }) => !out)) ||
  flow.falls.length > 0 ||
  (flow.turn !== null && !isUnused(flow.turn));

/** P8: a grab costs one turn, even one that is lost anyway. */
export function skipTurn(referee: PlusReferee, by: string, skips: number): void {
  referee.emit({ type: 'turn-skipped', by, skips, grabbed: false });
}

/** A4: with its turn go the manoeuvre that it had begun, its gallop and its hold. It stays in the saddle, or aloft. */
function loseTurn(referee: PlusReferee, self: PlusCombatant): 'stepped' {
  const { id: by, status } = self;
  skipTurn(referee, by, status.skips);
  if (status.windup)
    referee.emit({ type: 'windup-lost', by, do: status.windup.order.do, reason: problem('helpless') });
  endGallop(referee, self);
  release(referee, self);
  settleConsequences(referee);
  return 'stepped';
}

function firstStanding(state: PlusState, ids: readonly string[]): PlusCombatant | undefined {
  for (const id of ids) {
    const combatant = who(state, id);
    if (!combatant.out) return combatant;
  }
  return undefined;
}

function startTurn(referee: PlusReferee): StepResult<Plus> {
  const { state } = referee;
  const self = firstStanding(state, state.flow.extras) ?? firstStanding(state, state.flow.waiting);
  if (!self) return 'round-over';
  const by = self.id;
  const { skips, holding } = self.status;
  const isOffGuard = isSurprised(state, self) && !state.flow.extras.includes(by);
  // P6: its guard lapses. P12: a hold comes before anything else.
  referee.emit({ type: 'turn-started', by, guard: 0, stage: holding ? 'hold' : 'ready' });
  lapseAtTurnOf(referee, by);
  if (skips > 0) skipTurn(referee, by, skips - 1);
  else if (isOffGuard) skipTurn(referee, by, 0);
  return 'stepped';
}

function closeTurn(referee: PlusReferee, self: PlusCombatant, { order }: Turn): void {
  if (order?.moveAfter && !isHelpless(referee.state, self.id)) {
    // Judged again, since a ruling may have come between the attack and the move.
    const after = planMove(referee.state, self, spotOf(self), order.moveAfter);
    if (isProblem(after)) referee.emit({ type: 'wasted', by: self.id, do: 'move', reason: after });
    else makeMove(referee, self, after);
    if (self.status.holding) settleConsequences(referee);
  }
  if (order?.stop) endGallop(referee, self);
  referee.emit({ type: 'turn-ended', by: self.id, grabbed: false });
}

/** What is left to do about a strike at this stage, if anything. */
function stepOf(stage: Turn['stage'], strike: Strike): StrikeEffect | undefined {
  if (stage === 'attack') return rollAttack;
  if (stage === 'hit') return strike.use ? landUse : manoeuvreOf(strike.do).onHit;
  return stage === 'miss' ? manoeuvreOf(strike.do).onMiss : undefined;
}

function advanceTurn(referee: PlusReferee, turn: Turn): StepResult<Plus> {
  const self = who(referee.state, turn.by);
  const { stage, strike } = turn;
  if (isHelpless(referee.state, self.id) && (isUnused(turn) || stage === 'attack' || stage === 'hold-roll'))
    return loseTurn(referee, self);
  if (stage === 'hold') return { kind: 'hold', by: self.id, against: self.status.holding ?? '' };
  if (stage === 'ready')
    return self.status.windup ? finishWindup(referee, self) : { kind: 'order', by: self.id };
  const step = strike && stepOf(stage, strike);
  if (stage === 'hold-roll') {
    rollHold(referee, self);
    settleConsequences(referee);
  } else if (step) step(referee, self, strike);
  else closeTurn(referee, self, turn);
  return 'stepped';
}

export function advance(referee: PlusReferee): StepResult<Plus> {
  const { ranked, falls, turn } = referee.state.flow;
  if (!ranked) rank(referee);
  else if (falls[0]) {
    rollFall(referee, falls[0]);
    settleHarmTo(referee, who(referee.state, falls[0].target));
  } else return turn ? advanceTurn(referee, turn) : startTurn(referee);
  return 'stepped';
}

export function attacksToRoll(
  { flow: { turn } }: PlusState,
  { id, out, status }: PlusCombatant,
): Manoeuvre[] {
  const isAimed = turn?.by === id && turn.stage === 'attack' && turn.strike?.use !== 'helps';
  const begun = isAimed ? turn.strike : status.windup?.order;
  return begun && !out ? [manoeuvreOf(begun.do)].filter(isStrike) : [];
}

export function rollContext(state: PlusState, { by, purpose = '' }: Decision) {
  const { holding, heldBy } = who(state, by).status;
  if (purpose === 'hold') return { against: (state.flow.turn?.by === by ? holding : heldBy) ?? undefined };
  const strike = ['attack', 'damage', 'bonus', 'healing'].includes(purpose)
    ? state.flow.turn?.strike
    : undefined;
  return strike ? { against: strike.blast?.at ? undefined : strike.target, weapon: strike.weapon } : {};
}
