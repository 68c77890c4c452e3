import { type Combatant, type CommonRules, freeId, type Ruleset } from '../../../engine/index.js';
import { isPreparedFor, onPreparedSheet, survivorOf } from '../../../host/index.js';
import { countOf, type DraftCombatant, idsOf, teamsIn } from '../../sheets/draft.js';
import { joined, separated } from '../../sheets/roster.js';

interface Arrival {
  readonly entry: DraftCombatant;
  /** Whether the encounter had a sheet ready for it. */
  readonly isPrepared: boolean;
}

/** Lays survivors out in an encounter's list: each on the line that was prepared for it, or else on a new one in `team`. */
export function withSurvivors(
  ruleset: Ruleset,
  prepared: readonly DraftCombatant[],
  survivors: readonly Combatant[],
  team?: string,
  rules?: CommonRules,
): { entries: DraftCombatant[]; arrivals: Arrival[] } {
  const holdsAny = (copies: readonly DraftCombatant[]) =>
    copies.some((copy) => survivors.some((one) => isPreparedFor(copy, one, team)));
  const kept = prepared.reduceRight(
    (all, entry, index) =>
      countOf(entry) > 1 && holdsAny(separated([entry], 0)) ? separated(all, index) : all,
    [...prepared],
  );
  const claimed = new Set<number>();
  const taken = new Set(kept.flatMap(idsOf));
  const arrivals = survivors.map((combatant): Arrival => {
    const index = kept.findIndex(
      (entry, at) => !claimed.has(at) && countOf(entry) === 1 && isPreparedFor(entry, combatant, team),
    );
    const line = kept[index];
    if (line) {
      const entry = onPreparedSheet(ruleset, line, combatant, rules);
      claimed.add(index);
      kept[index] = entry;
      return { entry, isPrepared: true };
    }
    const id = freeId(combatant.id, (each) => taken.has(each));
    taken.add(id);
    return {
      entry: { ...survivorOf(ruleset, combatant, rules), id, team: team ?? combatant.profile.team },
      isPrepared: false,
    };
  });
  const newcomers = arrivals.filter(({ isPrepared }) => !isPrepared).map(({ entry }) => entry);
  // A team that they bring with them goes first, and so keeps the first colour.
  const brought = teamsIn(newcomers).filter((each) => !teamsIn(kept).includes(each));
  return { entries: joined(kept, newcomers, [...brought, ...teamsIn(kept)]), arrivals };
}
