import { diceOf } from '../../dice/notation.js';
import { choice, DICE, flag, MAX_POINTS, required, type Values, whole } from '../../schema/fields.js';
import { refuse } from '../../schema/problem.js';
import { harm, heal } from '../combat/strike.js';
import type { Referee } from '../core/referee.js';
import type { Ruleset } from '../core/ruleset.js';
import { ruling } from './kind.js';
import { SEVERAL, subjects } from './subjects.js';

const fieldsFor = ({ aims }: Ruleset) => ({
  ...SEVERAL,
  amount: required(DICE),
  ...(aims.length > 0 && { aim: choice(['self', ...aims]) }),
  stuns: flag(false),
});

/** One roll serves everyone, as one grenade does. */
function prepare(referee: Referee, given: Values<ReturnType<typeof fieldsFor>>) {
  const { amount, aim } = given;
  if (diceOf(amount).max < 0) refuse('negative-amount', {}, ['amount']);
  const reached = subjects(referee.state, given).map((target) => ({
    target,
    body:
      referee.ruleset.bodyOf(target, aim) ??
      refuse('no-such-body', { target: target.id, aim: aim ?? 'self' }),
  }));
  return { reached, roll: referee.rollFreely(amount) };
}

export const healthRulings = (ruleset: Ruleset) => ({
  damage: ruling(
    { ...fieldsFor(ruleset), ignoreProtection: flag(false), piercing: whole(0, MAX_POINTS) },
    (referee, given) => {
      const { reached, roll } = prepare(referee, given);
      const blow = { multiplier: 1, piercing: given.piercing, stuns: given.stuns || undefined };
      for (const { target, body } of reached) {
        const protection = given.ignoreProtection ? 0 : body.protection;
        harm(referee, target, { ...body, protection }, 'ruling', blow, { roll, bonus: 0 });
      }
    },
  ),
  heal: ruling(fieldsFor(ruleset), (referee, given) => {
    const { reached, roll } = prepare(referee, given);
    for (const { target, body } of reached)
      heal(referee, target, body, roll, { stuns: given.stuns || undefined });
  }),
});
