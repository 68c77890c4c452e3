import type { AskedCheck, CheckEvent } from '../../engine/checks/events.js';
import type { State } from '../../engine/core/state.js';

/** One line of a campaign's log. */
export interface LoggedRoll {
  /** Milliseconds since 1970. */
  readonly at: number;
  /** Of whoever rolls or is asked, as it then was: it may change, or leave the party. */
  readonly name?: string;
  readonly team?: string;
  readonly hidden?: boolean;
  readonly event: CheckEvent;
}

/** A line as someone is shown it, which may lack its arithmetic. */
export interface ShownRoll extends Pick<LoggedRoll, 'at' | 'name'> {
  readonly event: Partial<CheckEvent> & Pick<CheckEvent, 'type'>;
}

/** A campaign's checks and free dice between fights. */
export interface CampaignRolls {
  /** The oldest first. */
  readonly log: readonly LoggedRoll[];
  readonly checks?: readonly AskedCheck[];
}

/** The log, with the members as a fight would begin with them and the checks asked of them. */
export interface RollsView {
  readonly log: readonly ShownRoll[];
  readonly state: State;
}
