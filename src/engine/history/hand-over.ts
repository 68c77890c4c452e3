import { mapValues } from '../../collections/records.js';
import type { Decision } from '../core/decisions.js';
import { find, type State } from '../core/state.js';
import type { Profile } from '../sheets/encounter.js';

/** `standing` has only the answers that its player has set, which go over those of its sheet. */
export type PlayedBy = Pick<Profile, 'control' | 'dice'> & Partial<Pick<Profile, 'standing'>>;

/**
 * Who plays and rolls for those who have changed hands, by id. It is about the people at the table and not about what
 * has happened, so it is kept beside the events, where no undo reaches it.
 */
export type HandedOver = Readonly<Record<string, PlayedBy>>;

export function applyHandOvers(state: State, handedOver: HandedOver = {}): State {
  for (const [id, { control, dice, standing }] of Object.entries(handedOver)) {
    const combatant = find(state, id);
    if (!combatant) continue;
    const { profile } = combatant;
    combatant.profile = { ...profile, control, dice, standing: { ...profile.standing, ...standing } };
  }
  return state;
}

/** The same people as they now are, for after a ruling that may have edited them. */
export function handOversIn(state: State, handedOver: HandedOver): HandedOver {
  const entries = Object.entries(handedOver).map(([id, before]) => {
    const { control, dice, standing } = find(state, id)?.profile ?? before;
    const own = Object.keys(before.standing ?? {}).map((kind) => [kind, standing?.[kind]]);
    return [id, { control, dice, ...(before.standing && { standing: Object.fromEntries(own) }) }];
  });
  return Object.fromEntries(entries);
}

/** Whether the standing answer to this question is its player's, and not its sheet's. */
export const hasOwnAnswer = (handedOver: HandedOver | undefined, { by, kind }: Decision): boolean =>
  handedOver?.[by]?.standing?.[kind] !== undefined;

/** For playing the past again, which answers set later must not change. */
export const withoutOwnAnswers = (handedOver: HandedOver = {}): HandedOver =>
  mapValues(handedOver, ({ control, dice }) => ({ control, dice }));
