import { find, type State } from '../core/state.js';
import type { Profile } from '../sheets/encounter.js';

export type PlayedBy = Pick<Profile, 'control' | 'dice'>;

/**
 * Who plays and rolls for those who have changed hands, by id. It is about the people at the table and not about what
 * has happened, so it is kept beside the events, where no undo reaches it.
 */
export type HandedOver = Readonly<Record<string, PlayedBy>>;

export function applyHandOvers(state: State, handedOver: HandedOver = {}): State {
  for (const [id, { control, dice }] of Object.entries(handedOver)) {
    const combatant = find(state, id);
    if (combatant) combatant.profile = { ...combatant.profile, control, dice };
  }
  return state;
}

/** The same people as they now are, for after a ruling that may have edited them. */
export function handOversIn(state: State, handedOver: HandedOver): HandedOver {
  const entries = Object.entries(handedOver).map(([id, before]) => {
    const { control, dice } = find(state, id)?.profile ?? before;
    return [id, { control, dice }];
  });
  return Object.fromEntries(entries);
}
