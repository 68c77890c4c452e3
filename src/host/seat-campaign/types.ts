/** What a seat is told of its campaign, and may ask of it, in a fight or between fights. */

import type { CheckRuling } from '../../engine/checks/rulings.js';
import type { State } from '../../engine/core/state.js';
import type { Kit } from '../../formats/characters/kit.js';
import type { ShownRoll } from '../checks/types.js';
import type { OwnSheet, SheetCommand } from '../own-sheets/types.js';
import type { Diary } from '../recap/types.js';

export interface SeatCampaign {
  /** Its name. A seat that plays no member has no campaign, and gets only its sheets. */
  readonly campaign: string;
  /** The seat's members alone, as a fight would begin with them. */
  readonly state: State;
  /** The party's checks and free dice between fights. Those asked of the seat are in its `state`. */
  readonly rolls?: readonly ShownRoll[];
  /** The same characters, as their player may change them; and what that player may choose from. */
  readonly sheets: readonly OwnSheet[];
  readonly kit: Kit;
  /** Once it has an entry. */
  readonly diary?: Diary;
}

export type CampaignCommand = SheetCommand | { readonly type: 'rule'; readonly ruling: CheckRuling };
