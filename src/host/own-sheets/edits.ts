/** A player's change, made to the party's sheet and to the fight's, each as it now stands. */

import { withKeys } from '../../collections/records.js';
import { isOfType } from '../../engine/core/events.js';
import type { Ruleset } from '../../engine/core/ruleset.js';
import { type Combatant, who } from '../../engine/core/state.js';
import type { Fight } from '../../engine/history/fight.js';
import { MAX_COUNTERS } from '../../engine/sheets/encounter.js';
import { entrantOf, type WrittenCombatant } from '../../engine/sheets/entrants.js';
import { firstSpellings } from '../../engine/sheets/spellings.js';
import { byReference } from '../../formats/campaigns/references.js';
import { groupsNumbers } from '../../formats/campaigns/self-sufficient.js';
import { type Member, memberFields } from '../../formats/campaigns/setting.js';
import { overTemplate, withinLimits } from '../../formats/campaigns/wear.js';
import { type KitSource, ownFields } from '../../formats/characters/kit.js';
import { changedKeys, type SheetChange, withChange } from '../../formats/characters/own-sheet.js';
import { Reader } from '../../formats/reading/reader.js';
import { type Data, isBlank, isData } from '../../schema/data.js';
import { problem, refuse } from '../../schema/problem.js';
import { PublicError } from '../views/refusal.js';
import type { Fighter } from './homes.js';
import type { Personal } from './types.js';

export interface Edit {
  readonly change?: SheetChange;
  /** The game master has accepted it, and not merely trusts its player. */
  readonly isApproved?: boolean;
  /** Null takes one away. */
  readonly look?: { readonly icon?: string | null; readonly portrait?: string | null };
  readonly counters?: Personal['counters'];
  /** The fight will give the party its counters and spare shots, so to change them in both would count twice. */
  readonly isFighting?: boolean;
}

/** Each stays in the fight's save for good. */
const MOST_IN_A_ROUND = 300;

type Setting = Pick<KitSource, 'ruleset' | 'rules'>;

function countersAfter(held: unknown, changes: Personal['counters'] = {}): Data {
  const before = isData(held) ? held : {};
  const spelt = firstSpellings(Object.keys(before));
  const all = {
    ...before,
    ...Object.fromEntries(Object.entries(changes).map(([name, value]) => [spelt(name), value])),
  };
  const after = withKeys(all, (_, value) => value !== null);
  if (Object.keys(after).length > MAX_COUNTERS)
    throw new PublicError([problem('too-many-items', { max: MAX_COUNTERS }, ['counters'])]);
  return after;
}

/** Refuses a change that would leave it unfit to play. It goes on following its ready combatant, if it can. */
export function changedMember({ ruleset, rules }: Setting, member: Member, edit: Edit): Member {
  const { change = { before: {}, after: {} }, look, counters, isFighting } = edit;
  const now: Data = byReference(ruleset.sheetFields, overTemplate(ruleset, member));
  const merged = withChange(ownFields(ruleset), now, change, isFighting ? ['spare'] : []);
  const changes: Data = {
    ...Object.fromEntries(changedKeys(change).map((key) => [key, merged[key]])),
    ...look,
    ...(counters && !isFighting && { counters: countersAfter(now.counters, counters) }),
  };
  const template: Data = { ...ruleset.templates[member.from ?? ''] };
  // Only a sheet of its own can lack something that its ready combatant has.
  const leavesTemplate = Object.keys(changes).some((key) => isBlank(changes[key]) && key in template);
  const whole: Data = { ...(leavesTemplate ? { ...now, from: undefined } : member), ...changes };
  const changed = { ...withKeys(whole, (_, value) => !isBlank(value)), id: member.id };
  const reader = new Reader(ruleset.id);
  const read: WrittenCombatant = reader.finished(reader.record(memberFields(ruleset), changed, []));
  entrantOf(ruleset, withinLimits(ruleset, read, rules), rules);
  return changed;
}

function sheetChanges(
  { ruleset, rules }: Setting,
  inFight: Ruleset,
  { profile }: Combatant,
  change: SheetChange,
) {
  const fields = ownFields(ruleset);
  const keys = changedKeys(change);
  const merged = withChange(fields, byReference(fields, { ...profile.written }), change);
  const read = new Reader(ruleset.id).all(
    fields,
    withKeys(merged, (key) => keys.includes(key)),
  );
  const written = keys.map((key) => {
    const [field, value] = [inFight.sheetFields[key], read[key]];
    // A fight has the catalogue that it began with, and keeps a mount's wounds apart from the sheet.
    if (field?.kind === 'named' && !field.values.includes(String(value)))
      return [key, groupsNumbers(fields[key], value) ?? value];
    return [
      key,
      field?.kind === 'record' && isData(value) ? withKeys(value, (part) => part !== 'wounds') : value,
    ];
  });
  const fitting: Data = withinLimits(inFight, { ...profile.written, ...Object.fromEntries(written) }, rules);
  return Object.fromEntries(keys.map((key) => [key, fitting[key] ?? null]));
}

/** A change that the game master has not seen must neither fill the save, nor throw away what they could redo. */
function checkUnapproved({ events, state, canRedo }: Fight, id: string, { change }: Edit): void {
  if (change && canRedo) refuse('wait-for-play');
  const made = events.filter(
    (event) => isOfType(event, 'edited') && event.target === id && event.round === state.round,
  );
  if (made.length >= MOST_IN_A_ROUND)
    throw new PublicError([problem('too-many-changes', { max: MOST_IN_A_ROUND })]);
}

/** As one ruling. The game master's Undo takes back a change to the sheet, and leaves counters and portraits. */
export function editFighter(setting: Setting, { table, id }: Fighter, edit: Edit): Promise<void> {
  const { change, look, counters, isApproved } = edit;
  return table.command(() => {
    if (!isApproved) checkUnapproved(table.fight, id, edit);
    const combatant = who(table.fight.state, id);
    const changes: Data = {
      ...(change && sheetChanges(setting, table.fight.ruleset, combatant, change)),
      ...look,
      ...(counters && { counters: countersAfter(combatant.profile.counters, counters) }),
    };
    return { type: change ? 'rule' : 'aside', ruling: { do: 'edit', targets: [id], changes } };
  });
}
