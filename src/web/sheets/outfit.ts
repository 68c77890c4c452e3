/** Giving one sheet the gear that several are given at once. */

import type { Ruleset } from '../../engine/index.js';
import { isData } from '../../schema/index.js';
import { withChanges } from '../ui/fields/form.js';
import { type DraftCombatant, sheetSoFar, spelledOut } from './draft.js';

/** By a sheet's key for some gear: a catalogue id, or `NONE`. */
export type Outfit = Readonly<Record<string, string>>;

export const NONE = '*';

/** Undefined if it would have to lose something that comes from its `member`, which no scene can take away. */
export function outfitted(
  ruleset: Ruleset,
  entry: DraftCombatant,
  outfit: Outfit,
  member: DraftCombatant = {},
): DraftCombatant | undefined {
  const { sheetFields, aims } = ruleset;
  const changes: DraftCombatant = {};
  for (const [key, id] of Object.entries(outfit)) {
    const kind = sheetFields[key]?.kind;
    const item = id === NONE ? undefined : kind === 'named' ? id : { id };
    changes[key] = kind === 'list' ? (item ? [item] : []) : item;
    // An ability joins those that it has, where a weapon takes the others' place.
    if (item && key === 'abilities') {
      const held = [entry[key] ?? spelledOut(ruleset, { ...member, ...entry })[key] ?? []].flat();
      changes[key] = held.some((each) => (isData(each) ? each.id : each) === id) ? held : [...held, item];
    }
    // Nobody rides two things at once.
    if (item && aims.includes(key))
      for (const aim of aims) if (aim in sheetFields) changes[aim] ??= undefined;
  }
  const lost = Object.keys(changes).filter((key) => changes[key] === undefined);
  const givesLost = (sheet: DraftCombatant) =>
    lost.some((key) => spelledOut(ruleset, sheet)[key] !== undefined);
  if (givesLost(member)) return undefined;
  for (const [key, { onlyWith }] of Object.entries(sheetFields))
    if (onlyWith && onlyWith in changes) changes[key] = undefined;
  const next = withChanges(givesLost({ from: entry.from }) ? spelledOut(ruleset, entry) : entry, changes);
  const { sheet } = sheetSoFar(ruleset, { ...member, ...next });
  const isGrounded = typeof ruleset.startingAltitude?.(sheet, Number(next.altitude)) === 'object';
  return isGrounded ? withChanges(next, { altitude: undefined }) : next;
}
