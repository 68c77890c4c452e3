/** Who a seat's people are, from one fight to the next. Ids say nothing of that: two files can both have an `archer`. */

import { type Combatant, find, present, type State, writtenNameOf } from '../../engine/core/state.js';
import type { Fight } from '../../engine/history/fight.js';
import { plainly } from '../../engine/sheets/entrants.js';
import type { MemberLink, PlayerSeat, SeatedCombatant } from './seat.js';

export const characterOf = (one: Combatant, standing?: SeatedCombatant['standing']): SeatedCombatant => ({
  name: writtenNameOf(one),
  team: one.profile.team,
  dice: one.profile.dice,
  ...(standing && { standing }),
});

const isSame = (one: string, other: string) => plainly(one) === plainly(other);

export const isCalled = (one: Combatant, { name }: SeatedCombatant): boolean =>
  isSame(writtenNameOf(one), name);

/** The dice that a player was using for one of that name, or else for their first. */
export const diceFor = (characters: readonly SeatedCombatant[], name: string) =>
  (characters.find((each) => isSame(each.name, name)) ?? characters[0])?.dice;

/** For between fights: no sheet says that its player has chosen real dice, but the seat remembers. */
export function withOwnDice(state: State, characters: readonly SeatedCombatant[]): State {
  const combatants = state.combatants.map(
    (one): Combatant =>
      diceFor(characters, one.profile.name) === 'real'
        ? { ...one, profile: { ...one.profile, dice: 'real' } }
        : one,
  );
  return { ...state, combatants };
}

/** A seat's characters as they now are in its fight, and then those that it lacks. */
export function charactersIn(
  { state, handedOver }: Fight,
  { combatants, characters = [] }: PlayerSeat | MemberLink,
): SeatedCombatant[] {
  const here = combatants.flatMap((id) => find(state, id) ?? []);
  return [
    ...here.map((one) => characterOf(one, handedOver?.[one.id]?.standing)),
    ...characters.slice(combatants.length),
  ];
}

/**
 * Who in a fight is beyond doubt each of these characters: the only one of that name and team who is in sight and
 * played by a person. When the party is known to have gone on to it, its team may have another name there.
 */
export function recognise(state: State, characters: readonly SeatedCombatant[], isSequel = false): string[] {
  const people = present(state).filter(({ hidden, profile }) => !hidden && profile.control === 'person');
  const ids = characters.flatMap((character) => {
    const namesakes = people.filter((combatant) => isCalled(combatant, character));
    const isOnTeam = ({ profile }: Combatant) => isSame(profile.team, character.team);
    const [only, another] =
      isSequel && !present(state).some(isOnTeam) ? namesakes : namesakes.filter(isOnTeam);
    return only && !another ? only.id : [];
  });
  return [...new Set(ids)];
}
