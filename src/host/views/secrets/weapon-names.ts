import type { Combatant } from '../../../engine/core/state.js';
import { meansOf } from '../../../engine/sheets/abilities.js';

export type WeaponNames = NonNullable<Combatant['weaponNames']>;

/** Wherever they stand in it: an order is within an event, and may be within a wind-up. */
function weaponIdsIn(shown: unknown): unknown[] {
  if (typeof shown !== 'object' || shown === null) return [];
  return Object.entries(shown).flatMap(([key, part]) =>
    key === 'weapon' || key === 'ability' ? part : weaponIdsIn(part),
  );
}

/** Adds the names of the weapons and abilities that players are being told of. One that has not been used stays a secret. */
export function withWeaponsIn(shown: object, { sheet }: Combatant, known: WeaponNames = []): WeaponNames {
  const ids = weaponIdsIn(shown);
  const named = meansOf(sheet).flatMap(({ id, name }) => (name && ids.includes(id) ? { id, name } : []));
  if (named.length === 0) return known;
  return [...known.filter(({ id }) => !ids.includes(id)), ...named];
}
