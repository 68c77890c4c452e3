/** What players learn of checks and free dice, in a fight and between fights. */

import type { AskedCheck, CheckEvent, CheckedEvent } from '../../engine/checks/events.js';
import { rollValue } from '../../engine/combat/strike.js';
import { type EventRules, NEVER_SENT, pick, type Sight } from '../../engine/core/disclosure.js';
import { find, type Game, type State } from '../../engine/core/state.js';
import type { CampaignRolls, LoggedRoll } from './types.js';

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

const publicResult = (event: CheckedEvent) => ({
  // Whether it succeeded would say on which side of the total a secret difficulty lies.
  ...pick(event, event.secretDifficulty ? [] : ['difficulty', 'success']),
  ...pick(event, ['skill', 'statistic', 'total']),
});

/** Between fights there is only the party, whose arithmetic is no secret. */
const publicLog = (log: readonly LoggedRoll[]): LoggedRoll[] =>
  log.flatMap(({ at, name, event }): LoggedRoll[] => {
    if (event.type === 'check-asked')
      return [{ at, name, event: { ...pick(event, ['type', 'target']), ...publicRequest(event) } }];
    if (event.type === 'checks-closed' || event.secret) return [];
    const shown =
      event.type === 'rolled'
        ? pick(event, ['type', 'by', 'label', 'formula', 'roll'])
        : { ...pick(event, ['type', 'by', 'roll', 'bonus']), ...publicResult(event) };
    return [{ at, name, event: shown }];
  });

/** A seat's members with what is asked of them, and the campaign's log. */
export function rollsSeenBy(state: State, { log, checks }: CampaignRolls = { log: [] }) {
  const asked = publicChecks(checks, { idOf: (id) => find(state, id)?.id, isOpen: () => true });
  const rolls = publicLog(log);
  return {
    state: asked.length > 0 ? { ...state, checks: asked } : state,
    ...(rolls.length > 0 && { rolls }),
  };
}

export const CHECK_EVENTS: EventRules<Game, CheckEvent> = {
  'checks-closed': NEVER_SENT,
  'check-asked': { more: publicRequest },
  checked: { figures: ['roll', 'bonus'], more: (event) => (event.secret ? null : publicResult(event)) },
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
