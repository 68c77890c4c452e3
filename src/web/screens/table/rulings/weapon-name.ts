import { meansOf, present, type State } from '../../../../engine/index.js';
import type { Speaker } from '../../../../text/index.js';

/** Of a weapon or an ability, as its owner calls it or, until one is chosen, the first who carries one with that id. */
export function weaponName(speaker: Speaker, state: State, id: string, owner?: unknown): string {
  const weapons = present(state)
    .filter((each) => owner === undefined || each.id === owner)
    .flatMap(({ sheet }) => meansOf(sheet));
  return speaker.item(weapons.find((weapon) => weapon.id === id) ?? { id });
}
