import { adjustmentOf, spendAdjustment } from '../effects.js';
import { COMBATANT, choice, DICE, modifier, required, text, whole } from '../fields.js';
import { refuse } from '../problem.js';
import type { Referee } from '../referee.js';
import type { Ruleset, RulingKind } from '../ruleset.js';
import type { Adjustment } from '../state.js';
import { ONE, type OnOne, type OnSeveral, SEVERAL, standingSubject, subject, subjects } from './subjects.js';

interface ConditionRuling extends OnSeveral {
  readonly name: string;
  readonly attack?: number;
  readonly defense?: number;
  readonly rounds?: number;
  readonly untilTurnOf?: string;
}

/** Adjustments to the same roll add up: darkness and cover are two rulings. */
function adjust(referee: Referee, id: string, roll: string, change: Partial<Adjustment>): void {
  const target = subject(referee.state, id).id;
  const before = adjustmentOf(referee.state, target, roll);
  const modifier = (before?.modifier ?? 0) + (change.modifier ?? 0);
  referee.emit({ type: 'adjusted', target, roll, ...before, ...change, modifier });
}

function setCondition(referee: Referee, ruling: ConditionRuling): void {
  const { state } = referee;
  const { name, attack = 0, defense = 0, rounds, untilTurnOf } = ruling;
  if (rounds !== undefined && untilTurnOf !== undefined) refuse('two-durations', {}, ['rounds']);
  if (untilTurnOf !== undefined) standingSubject(state, untilTurnOf);
  const lastRound = rounds === undefined ? undefined : state.round + rounds - 1;
  for (const { id: target } of subjects(state, ruling)) {
    referee.emit({ type: 'condition-set', target, name, attack, defense, lastRound, untilTurnOf });
  }
}

/** Rulings that bear on rolls to come, and the game master's own dice. */
export function rollRulings({ adjustableRolls }: Ruleset): Record<string, RulingKind> {
  return {
    condition: {
      fields: {
        ...SEVERAL,
        name: required(text(60)),
        attack: modifier(0),
        defense: modifier(0),
        rounds: whole(1, 1000),
        untilTurnOf: COMBATANT,
      },
      apply: setCondition,
    },
    'end-condition': {
      fields: { ...ONE, name: required(text(60)) },
      apply(referee, { target, name }: OnOne & { name: string }) {
        if (!referee.state.conditions.some((held) => held.target === target && held.name === name)) {
          refuse('no-such-condition', { target, name }, ['name']);
        }
        referee.emit({ type: 'condition-ended', target, name });
      },
    },
    modify: {
      fields: { ...ONE, roll: choice(adjustableRolls, 'attack'), modifier: required(modifier()) },
      apply(referee, { target, roll = 'attack', modifier }: OnOne & { roll?: string; modifier: number }) {
        adjust(referee, target, roll, { modifier });
      },
    },
    force: {
      fields: { ...ONE, result: required(choice(['hit', 'miss'])) },
      apply(referee, { target, result }: OnOne & { result: 'hit' | 'miss' }) {
        adjust(referee, target, 'attack', { force: result });
      },
    },
    waive: {
      fields: ONE,
      apply: (referee, { target }: OnOne) => adjust(referee, target, 'attack', { waive: true }),
    },
    'clear-adjustments': {
      fields: ONE,
      apply(referee, { target }: OnOne) {
        const waiting = referee.state.adjustments.filter((adjustment) => adjustment.target === target);
        if (waiting.length === 0) refuse('no-adjustments', { target });
        for (const { roll } of waiting) spendAdjustment(referee, target, roll);
      },
    },
    roll: {
      fields: { dice: required(DICE), label: text() },
      apply(referee, { dice, label }: { dice: string; label?: string }) {
        referee.emit({ type: 'rolled', label, roll: referee.rollFreely(dice) });
      },
    },
  };
}
