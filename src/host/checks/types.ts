import type { AskedCheck, CheckEvent } from '../../engine/checks/events.js';
import type { State } from '../../engine/core/state.js';

/** One line of a campaign's log. */
export interface LoggedRoll {
  /** Milliseconds since 1970. */
  readonly at: number;
  /** Of whoever rolls or is asked, who may leave the party. */
  readonly name?: string;
  readonly event: CheckEvent;
}

/** A campaign's checks and free dice between fights. */
export interface CampaignRolls {
  /** The oldest first. */
  readonly log: readonly LoggedRoll[];
  readonly checks?: readonly AskedCheck[];
}

/** The log, with the members as a fight would begin with them and the checks asked of them. */
export interface RollsView extends Pick<CampaignRolls, 'log'> {
  readonly state: State;
}
