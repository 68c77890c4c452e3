import { text } from '../../schema/fields.js';
import { refuse } from '../../schema/problem.js';
import { isCheckRuling } from '../checks/check.js';
import { checkRulings } from '../checks/rulings.js';
import { lapseWithAttacks, ruledAttacks } from '../combat/adjustments.js';
import type { Referee } from '../core/referee.js';
import type { Ruleset } from '../core/ruleset.js';
import { who } from '../core/state.js';
import { naturalOutcome } from '../scenes/objectives.js';
import { AMMUNITION_RULINGS } from './ammunition.js';
import { BATTLEFIELD_RULINGS } from './battlefield.js';
import { ENDING_RULINGS } from './ending.js';
import { healthRulings } from './health.js';
import { houseRuleRulings } from './house-rules.js';
import type { RulingKind, RulingsOf } from './kind.js';
import { NARRATION_RULINGS } from './narration.js';
import { rollRulings } from './rolls.js';
import { rosterRulings } from './roster.js';

/** Each game adds its own to this interface, which closes the union. */
export interface RulingsByGame {
  common: RulingsOf<
    ReturnType<typeof healthRulings> &
      ReturnType<typeof rollRulings> &
      ReturnType<typeof checkRulings> &
      ReturnType<typeof rosterRulings> &
      ReturnType<typeof houseRuleRulings> &
      typeof AMMUNITION_RULINGS &
      typeof BATTLEFIELD_RULINGS &
      typeof NARRATION_RULINGS &
      typeof ENDING_RULINGS
  >;
}

/** A validated ruling. */
export type Ruling = RulingsByGame[keyof RulingsByGame] & { readonly reason?: string };

/** Any ruling may say why it was made. */
export const REASON = { reason: text(200) };

/** Every ruling that this game takes, by its `do`. */
export function rulingKinds(ruleset: Ruleset): Readonly<Record<string, RulingKind>> {
  return {
    ...healthRulings(ruleset),
    ...AMMUNITION_RULINGS,
    ...rollRulings(ruleset),
    ...checkRulings(ruleset),
    ...ruleset.rulings,
    ...rosterRulings(ruleset),
    ...houseRuleRulings(ruleset),
    ...BATTLEFIELD_RULINGS,
    ...NARRATION_RULINGS,
    ...ENDING_RULINGS,
  };
}

export function applyRuling(referee: Referee, ruling: Ruling): void {
  const { ruleset, state } = referee;
  const kind = rulingKinds(ruleset)[ruling.do] ?? refuse('unknown-ruling', { id: ruling.do });
  const { reason } = ruling;
  // A6: a check is no decision of the game master's, and changes nothing in the fight.
  const isCheck = isCheckRuling(ruling);
  if (reason || !isCheck) referee.emit({ type: 'ruling', do: ruling.do, reason });
  if (isCheck) return kind.apply(referee, ruling);
  // Scaling a map writes the declared attacks anew, and cancels none.
  const ruled = ruling.do === 'map' ? [] : ruledAttacks(referee);
  kind.apply(referee, ruling);
  ruleset.afterRuling(referee);
  lapseWithAttacks(referee, ruled);
  const { improvising } = state;
  if (improvising && who(state, improvising.by).out === 'removed')
    referee.emit({ type: 'ruled-on', by: improvising.by });
  // C2: healing or reinforcements reopen a decided fight.
  const { outcome } = state;
  if (outcome && !outcome.ruled && naturalOutcome(state)?.winner !== outcome.winner) {
    referee.emit({ type: 'fight-reopened' });
  }
}
