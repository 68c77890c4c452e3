/** What players learn of checks and free dice, in a fight and between fights. */

import type { AskedCheck, CheckEvent } from '../../engine/checks/events.js';
import { rollValue } from '../../engine/combat/strike.js';
import { type EventRules, NEVER_SENT, pick, type Sight } from '../../engine/core/disclosure.js';
import type { Game } from '../../engine/core/state.js';

const publicRequest = (asked: AskedCheck) =>
  pick(asked, ['skill', 'statistic', ...(asked.secretDifficulty ? [] : (['difficulty'] as const))]);

/** Those still to be rolled by someone whose sheet they may read. */
export const publicChecks = (
  checks: readonly AskedCheck[] = [],
  sight: Pick<Sight, 'idOf' | 'isOpen'>,
): AskedCheck[] =>
  checks.flatMap((asked) => {
    const target = !asked.result && sight.isOpen(asked.target) && sight.idOf(asked.target);
    return target ? { target, ...publicRequest(asked) } : [];
  });

export const CHECK_EVENTS: EventRules<Game, CheckEvent> = {
  'checks-closed': NEVER_SENT,
  'check-asked': { more: publicRequest },
  checked: {
    open: ['skill', 'statistic', 'total'],
    figures: ['roll', 'bonus'],
    // Whether it succeeded would say on which side of the total a secret difficulty lies.
    more: (event) =>
      event.secret ? null : pick(event, event.secretDifficulty ? [] : ['difficulty', 'success']),
  },
  rolled: {
    open: ['label', 'roll'],
    figures: ['formula'],
    // With a statistic in it, the arithmetic would open a closed sheet.
    more: ({ by, secret = true, formula, roll }, sight) => {
      if (secret) return null;
      return by && formula && !sight.isOpen(by) ? { roll: { dice: String(rollValue(roll)), total: 0 } } : {};
    },
  },
};
