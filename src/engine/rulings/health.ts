import { diceOf } from '../../dice/notation.js';
import { choice, DICE, flag, required, type Values } from '../fields.js';
import { refuse } from '../problem.js';
import type { Referee } from '../referee.js';
import type { Ruleset } from '../ruleset.js';
import { harm, rollValue, updateStanding } from '../strike.js';
import { ruling } from './kind.js';
import { SEVERAL, subjects } from './subjects.js';

const fieldsFor = ({ aims }: Ruleset) => ({
  ...SEVERAL,
  amount: required(DICE),
  ...(aims.length > 0 && { aim: choice(['self', ...aims]) }),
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
  damage: ruling({ ...fieldsFor(ruleset), ignoreProtection: flag(false) }, (referee, given) => {
    const { reached, roll } = prepare(referee, given);
    for (const { target, body } of reached) {
      const protection = given.ignoreProtection ? 0 : body.protection;
      harm(referee, target, body, { cause: 'ruling', roll, bonus: 0, multiplier: 1, protection });
    }
  }),
  heal: ruling(fieldsFor(ruleset), (referee, given) => {
    const { reached, roll } = prepare(referee, given);
    for (const { target, body } of reached) {
      const amount = Math.min(body.maxHp - body.hp, Math.max(0, rollValue(roll)));
      const left = body.hp + amount;
      referee.emit({ type: 'healed', target: target.id, aim: body.aim, roll, amount, left });
      updateStanding(referee, target);
    }
  }),
});
