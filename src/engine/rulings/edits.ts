/** Changing a sheet in mid-fight. */

import { InputError, refuse, refuseFaults } from '../../schema/problem.js';
import { magazinesKept } from '../combat/ammunition.js';
import { updateStanding } from '../combat/strike.js';
import { maxStun, stunLeft } from '../combat/stun.js';
import type { Referee } from '../core/referee.js';
import { type Combatant, present } from '../core/state.js';
import { meansOf } from '../sheets/abilities.js';
import { MAX_COUNTERS, type Sheet } from '../sheets/encounter.js';
import { profileWith, type WrittenCombatant } from '../sheets/entrants.js';
import { workSheet } from '../sheets/sheets.js';
import { firstSpellings } from '../sheets/spellings.js';
import { type OnOne, subject } from './subjects.js';

/** A higher maximum keeps the wounds; a lower one only caps; neither raises the fallen. */
export const hitPointsKept = (left: number, oldMax: number, max: number): number =>
  left === 0 ? 0 : Math.min(max, left + Math.max(0, max - oldMax));

/** The stun lost is kept as wounds are, unless the change says how much is lost. */
function stunLostAfter(combatant: Combatant, sheet: Sheet, changes: WrittenCombatant): number | undefined {
  if ('stunLost' in changes) return sheet.stunLost;
  if (!combatant.stunLost) return undefined;
  return maxStun(sheet) - hitPointsKept(stunLeft(combatant), maxStun(combatant.sheet), maxStun(sheet));
}

/** The stun that it began with does not bind a sheet in mid-fight. */
export function sheetInPlay({ ruleset, state }: Referee, written: object, changes: object = {}) {
  return workSheet(
    ruleset,
    'stunLost' in changes ? written : { ...written, stunLost: undefined },
    state.rules,
  );
}

export function edit(referee: Referee, combatant: Combatant, changes: WrittenCombatant): void {
  const { ruleset } = referee;
  const profile = profileWith(ruleset, combatant.profile, changes);
  const { sheet, faults } = sheetInPlay(referee, profile.written, changes);
  refuseFaults(faults, ['changes']);
  const hp =
    typeof changes.wounds === 'number'
      ? Math.max(0, sheet.hp - changes.wounds)
      : hitPointsKept(combatant.hp, combatant.sheet.hp, sheet.hp);
  const before = { ...combatant, status: { ...combatant.status } };
  const stunLost = stunLostAfter(combatant, sheet, changes);
  const magazines = magazinesKept(combatant, meansOf(sheet));
  referee.emit({ type: 'edited', target: combatant.id, changes, profile, sheet, hp, stunLost, magazines });
  ruleset.afterEdit?.(referee, combatant, before, changes);
  updateStanding(referee, combatant);
}

/** G4: sheets follow the house rules that they are worked out from. */
export function reworkSheets(referee: Referee): void {
  const figures = (sheet: Sheet) => JSON.stringify({ ...sheet, stunLost: undefined });
  for (const combatant of present(referee.state)) {
    const { sheet, faults } = sheetInPlay(referee, combatant.profile.written);
    if (faults.length > 0) throw new InputError(faults.map((fault) => ({ ...fault, path: [combatant.id] })));
    if (figures(sheet) !== figures(combatant.sheet)) edit(referee, combatant, {});
  }
}

export function setCounter(
  referee: Referee,
  { target, name, value }: OnOne & { name: string; value?: number },
) {
  const combatant = subject(referee.state, target);
  const held = combatant.profile.counters;
  const counters = Object.entries({ ...held, [firstSpellings(Object.keys(held))(name)]: value }).filter(
    (counter): counter is [string, number] => counter[1] !== undefined,
  );
  if (counters.length > MAX_COUNTERS) refuse('too-many-items', { max: MAX_COUNTERS }, ['name']);
  edit(referee, combatant, { counters: Object.fromEntries(counters) });
}
