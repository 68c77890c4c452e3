import { diceOf } from '../../dice/notation.js';
import { choice, DICE, type Fields, flag, required } from '../fields.js';
import { refuse } from '../problem.js';
import type { Referee } from '../referee.js';
import type { Ruleset, RulingKind } from '../ruleset.js';
import { harm, rollValue, updateStanding } from '../strike.js';
import { type OnSeveral, SEVERAL, subjects } from './subjects.js';

interface HealthRuling extends OnSeveral {
  readonly amount: string;
  readonly aim?: string;
  readonly ignoreProtection?: boolean;
}

/** One roll serves everyone, as one grenade does. */
function prepare(referee: Referee, ruling: HealthRuling) {
  if (diceOf(ruling.amount).max < 0) refuse('negative-amount', {}, ['amount']);
  const reached = subjects(referee.state, ruling).map((target) => ({
    target,
    body:
      referee.ruleset.bodyOf(target, ruling.aim) ??
      refuse('no-such-body', { target: target.id, aim: ruling.aim }),
  }));
  return { reached, roll: referee.rollFreely(ruling.amount) };
}

export function healthRulings({ aims }: Ruleset): Record<string, RulingKind> {
  const fields: Fields = {
    ...SEVERAL,
    amount: required(DICE),
    ...(aims.length > 0 && { aim: choice(['self', ...aims]) }),
  };
  return {
    damage: {
      fields: { ...fields, ignoreProtection: flag(false) },
      apply(referee, ruling: HealthRuling) {
        const { reached, roll } = prepare(referee, ruling);
        for (const { target, body } of reached) {
          const protection = ruling.ignoreProtection ? 0 : body.protection;
          harm(referee, target, body, { cause: 'ruling', roll, bonus: 0, multiplier: 1, protection });
        }
      },
    },
    heal: {
      fields,
      apply(referee, ruling: HealthRuling) {
        const { reached, roll } = prepare(referee, ruling);
        for (const { target, body } of reached) {
          const amount = Math.min(body.maxHp - body.hp, Math.max(0, rollValue(roll)));
          referee.emit({
            type: 'healed',
            target: target.id,
            aim: body.aim,
            roll,
            amount,
            left: body.hp + amount,
          });
          updateStanding(referee, target);
        }
      },
    },
  };
}
