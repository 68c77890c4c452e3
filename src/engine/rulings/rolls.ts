import { COMBATANT, choice, modifier, required, type Values, whole } from '../../schema/fields.js';
import { refuse } from '../../schema/problem.js';
import { adjustmentOf } from '../combat/adjustments.js';
import { cure, inflict } from '../combat/conditions.js';
import type { Referee } from '../core/referee.js';
import type { Ruleset } from '../core/ruleset.js';
import type { Adjustment } from '../core/state.js';
import { CONDITION_FIELDS, READY_CONDITIONS } from '../sheets/conditions.js';
import { plainly } from '../sheets/entrants.js';
import { ruling } from './kind.js';
import { ONE, SEVERAL, standingSubject, subject, subjects } from './subjects.js';

const SETTING_FIELDS = {
  ...SEVERAL,
  ...CONDITION_FIELDS,
  untilTurnOf: COMBATANT,
};

/** Adjustments to the same roll add up: darkness and cover are two rulings. */
function adjust(referee: Referee, id: string, roll: string, change: Partial<Adjustment>): void {
  const target = subject(referee.state, id).id;
  const before = adjustmentOf(referee.state, target, roll, change.action);
  const modifier = (before?.modifier ?? 0) + (change.modifier ?? 0);
  referee.emit({ type: 'adjusted', target, roll, ...before, ...change, modifier });
}

/** G1: one of the group's own conditions, or of ours, brings whatever the ruling leaves out. */
function withReadyCondition({ conditions = [] }: Ruleset, given: Values<typeof SETTING_FIELDS>) {
  const ready = [...conditions, ...Object.values(READY_CONDITIONS)].find(({ id = '', name }) =>
    [id, name].map(plainly).includes(plainly(given.name)),
  );
  const rounds = given.rounds ?? (given.untilTurnOf === undefined ? ready?.rounds : undefined);
  return ready ? { ...ready, ...given, name: ready.name, rounds } : given;
}

function setCondition(referee: Referee, typed: Values<typeof SETTING_FIELDS>): void {
  const { state, ruleset } = referee;
  const given = withReadyCondition(ruleset, typed);
  const { rounds, untilTurnOf } = given;
  if (rounds !== undefined && untilTurnOf !== undefined) refuse('two-durations', {}, ['rounds']);
  if (untilTurnOf !== undefined) standingSubject(state, untilTurnOf);
  for (const { id } of subjects(state, given)) inflict(referee, id, given);
}

/** Rulings that bear on rolls to come. */
export const rollRulings = ({ adjustableRolls, secondsPerRound }: Ruleset) => ({
  condition: ruling(SETTING_FIELDS, setCondition),
  'end-condition': ruling(
    { ...ONE, name: CONDITION_FIELDS.name },
    (referee, { target, name }) => {
      if (!cure(referee, target, name)) refuse('no-such-condition', { target, name }, ['name']);
    },
    {
      applies: ({ conditions }) => conditions.length > 0,
      choices: ({ conditions }, bearer) => ({
        name: required(
          choice(conditions.filter(({ target }) => target === bearer?.id).map(({ name }) => name)),
        ),
      }),
    },
  ),
  modify: ruling(
    {
      ...ONE,
      roll: choice(adjustableRolls, 'attack'),
      modifier: required(modifier()),
      ...(secondsPerRound !== undefined && { second: whole(1, secondsPerRound) }),
    },
    (referee, { target, roll = 'attack', modifier, second }) =>
      adjust(referee, target, roll, { modifier, action: second }),
  ),
  force: ruling({ ...ONE, result: required(choice(['hit', 'miss'])) }, (referee, { target, result }) =>
    adjust(referee, target, 'attack', { force: result }),
  ),
  waive: ruling(ONE, (referee, { target }) => adjust(referee, target, 'attack', { waive: true })),
  'clear-adjustments': ruling(
    ONE,
    (referee, { target }) => {
      const waiting = referee.state.adjustments.filter((adjustment) => adjustment.target === target);
      if (waiting.length === 0) refuse('no-adjustments', { target });
      for (const { roll, action } of waiting)
        referee.emit({ type: 'adjustment-ended', target, roll, action });
    },
    { applies: ({ adjustments }) => adjustments.length > 0 },
  ),
});
