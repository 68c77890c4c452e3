/** What players learn of checks and free dice, in a fight and between fights. */

import type { AskedCheck, CheckEvent, CheckedEvent } from '../../engine/checks/events.js';
import { rollValue } from '../../engine/combat/strike.js';
import { type EventRules, NEVER_SENT, pick, type Sight } from '../../engine/core/disclosure.js';
import { find, type Game, type State, teamsOf } from '../../engine/core/state.js';
import { plainly } from '../../engine/sheets/entrants.js';
import type { CampaignRolls, LoggedRoll, ShownRoll } from './types.js';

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

/** With a statistic in it, the arithmetic would open a closed sheet. */
const closedRoll = ({ formula, roll }: Extract<CheckEvent, { type: 'rolled' }>) =>
  formula ? { roll: { dice: String(rollValue(roll)), total: 0 } } : {};

/** Who rolls, or is asked to. */
export const subjectOf = (event: CheckEvent): string | undefined =>
  'target' in event ? event.target : 'by' in event ? event.by : undefined;

/** As in a fight, they see nothing of anyone else who is hidden, and only the totals of another team. */
const publicLog = (own: State, log: readonly LoggedRoll[]): ShownRoll[] =>
  log.flatMap(({ at, name, team, hidden, event }): ShownRoll[] => {
    const isOwn = find(own, subjectOf(event) ?? '') !== undefined;
    if (hidden && !isOwn) return [];
    if (event.type === 'check-asked')
      return [{ at, name, event: { ...pick(event, ['type', 'target']), ...publicRequest(event) } }];
    if (event.type === 'checks-closed' || event.secret) return [];
    const isOpen =
      isOwn || team === undefined || teamsOf(own).some((each) => plainly(each) === plainly(team));
    const shown =
      event.type === 'rolled'
        ? {
            ...pick(event, ['type', 'by', 'label', 'roll']),
            ...(isOpen ? pick(event, ['formula']) : closedRoll(event)),
          }
        : {
            ...pick(event, ['type', 'by']),
            ...(isOpen && pick(event, ['roll', 'bonus'])),
            ...publicResult(event),
          };
    return [{ at, name, event: shown }];
  });

/** A seat's members with what is asked of them, and the campaign's log. */
export function rollsSeenBy(state: State, { log, checks }: CampaignRolls = { log: [] }) {
  const asked = publicChecks(checks, { idOf: (id) => find(state, id)?.id, isOpen: () => true });
  const rolls = publicLog(state, log);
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
    more(event, sight) {
      const { by, secret = true } = event;
      if (secret) return null;
      return by && !sight.isOpen(by) ? closedRoll(event) : {};
    },
  },
};
