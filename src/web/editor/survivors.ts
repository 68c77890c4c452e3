import { writtenAnswers } from '../../engine/entrants.js';
import type { Ruleset } from '../../engine/ruleset.js';
import type { Combatant } from '../../engine/state.js';
import { withChanges } from '../ui/fields/form.js';
import { type Entry, idsOf, nameOf, teamsIn } from './draft.js';
import { joined } from './roster.js';

/** A combatant as the next fight finds it: the same id and sheet, with its wounds. */
export function survivorOf(ruleset: Ruleset, combatant: Combatant): Entry {
  const { id, hp, sheet, profile } = combatant;
  const { name, team, tactic, control, dice, notes, counters, standing } = profile;
  const written = ruleset.writtenSurvivorOf?.(combatant) ?? profile.written;
  return withChanges<Entry>(
    { id, name, team, ...written, tactic, control, dice },
    {
      ...writtenAnswers(ruleset, standing),
      wounds: Math.min(sheet.hp, sheet.hp - hp) || undefined,
      notes: notes || undefined,
      counters: Object.keys(counters).length > 0 ? counters : undefined,
    },
  );
}

/**
 * Survivors take the place of their own earlier selves, or else join `team`. Anyone else who has a survivor's id
 * gives it up, since players' seats follow the ids.
 */
export function withSurvivors(
  entries: readonly Entry[],
  survivors: readonly Entry[],
  team?: string,
): Entry[] {
  const ids = new Set(survivors.map(({ id }) => id));
  const selfOf = (entry: Entry) =>
    survivors.find(({ id, name }) => idsOf(entry).join() === id && nameOf(entry) === name);
  const returning = new Set(entries.map(selfOf));
  const kept = entries.map((entry, index) => {
    const self = selfOf(entry);
    if (self) return withChanges(self, { team: entry.team, at: entry.at });
    const [first, ...copies] = idsOf(entry);
    return [first, ...copies].some((id) => ids.has(id))
      ? { ...entry, name: nameOf(entry), id: `${first}-new-${index + 1}` }
      : entry;
  });
  const newcomers = survivors.filter((survivor) => !returning.has(survivor));
  const arriving = newcomers.map((survivor) => ({ ...survivor, team: team ?? survivor.team }));
  // A team that they bring with them goes first, and so keeps the first colour.
  const brought = teamsIn(arriving).filter((each) => !teamsIn(kept).includes(each));
  return joined(kept, arriving, [...brought, ...teamsIn(kept)]);
}
