/** What a token other than the game master's stands for. */

import type { Profile } from '../../engine/sheets/encounter.js';

/** Someone whom a seat plays, as they can be known in another fight. */
export interface SeatedCombatant {
  readonly name: string;
  readonly team: string;
  readonly dice: Profile['dice'];
  /** The standing answers that its player has set. */
  readonly standing?: Profile['standing'];
}

interface Issued {
  readonly id: string;
  readonly token: string;
  /** The device that asked for it with the table's link. Such a seat is that device's alone. */
  readonly visitor?: string;
}

interface Playing {
  /** Their ids in its fight. */
  readonly combatants: readonly string[];
  /** Those combatants, in order, and then the ones that this fight lacks. The first release did not keep them. */
  readonly characters?: readonly SeatedCombatant[];
}

/** Plays some combatants of one fight, and goes to another only when it is taken there. */
export interface PlayerSeat extends Issued, Playing {
  readonly kind: 'player';
  readonly fight: string;
}

/** Belongs to members of a party, and goes wherever they do for as long as their campaign lasts. */
export interface MemberLink extends Issued, Playing {
  readonly kind: 'member';
  readonly campaign: string;
  readonly members: readonly string[];
  /** Its latest, which may be over. It has none until its members first fight. */
  readonly fight?: string;
}

/** Plays nobody, and shows what the fight's players may all see. */
export interface SharedScreen extends Issued {
  readonly kind: 'screen';
  /** It has none while it waits for its campaign's first. */
  readonly fight?: string;
  /** It goes on to each of that campaign's fights. */
  readonly campaign?: string;
}

export type Seat = PlayerSeat | MemberLink | SharedScreen;

export const combatantsAt = (seat: Seat): readonly string[] =>
  seat.kind === 'screen' ? [] : seat.combatants;

/** As the first two releases stored every kind. */
export interface OlderSeat extends Issued {
  readonly kind?: undefined;
  /** Empty for a member's link that had been at none. */
  readonly fight: string;
  readonly combatants: readonly string[];
  readonly characters?: readonly SeatedCombatant[] | null;
  readonly party?: { readonly campaign: string; readonly members: readonly string[] } | null;
}

export function currentSeat(stored: Seat | OlderSeat): Seat {
  if (stored.kind) return stored;
  const { id, token, fight, combatants, characters, party } = stored;
  const playing = { id, token, combatants, ...(characters && { characters }) };
  if (party?.members.length) return { kind: 'member', ...playing, ...party, ...(fight && { fight }) };
  if (combatants.length > 0) return { kind: 'player', ...playing, fight };
  return { kind: 'screen', id, token, fight, ...(party && { campaign: party.campaign }) };
}
