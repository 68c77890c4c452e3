/** G8: a stunning weapon takes stun points, of which a sheet has as many as hit points unless it says otherwise. */

import { MAX_POINTS, whole } from '../../schema/fields.js';
import type { Combatant } from '../core/state.js';
import type { Sheet } from '../sheets/encounter.js';

export const STUN_FIELDS = { stun: whole(1, MAX_POINTS), stunLost: whole(0, MAX_POINTS, 0) };

export const maxStun = ({ stun, hp }: Sheet): number => stun ?? hp;

export const stunLeft = ({ sheet, stunLost = 0 }: Combatant): number =>
  Math.max(0, maxStun(sheet) - stunLost);
