import type { Ruleset } from '../../../engine/core/ruleset.js';
import { type Combatant, present, type State } from '../../../engine/core/state.js';
import { plainly, writtenAnswers, writtenSurvivor } from '../../../engine/sheets/entrants.js';
import type { CommonRules } from '../../../engine/sheets/house-rules.js';
import {
  countOf,
  type DraftCombatant,
  idsOf,
  isSameTeam,
  nameOf,
  sheetSoFar,
  spelledOut,
  teamsIn,
} from '../../sheets/draft.js';
import { joined, separated } from '../../sheets/roster.js';
import { type Draft, isDraft, withChanges } from '../../ui/fields/form.js';

/** A combatant as the next fight finds it: the same id and sheet, with its wounds. */
export function survivorOf(ruleset: Ruleset, combatant: Combatant): DraftCombatant {
  const { id, hp, sheet, profile } = combatant;
  const { name, team, tactic, control, dice, notes, counters, standing, morale, portrait } = profile;
  const written = writtenSurvivor(ruleset, combatant);
  return withChanges<DraftCombatant>(
    { id, name, team, ...written, tactic, control, dice },
    {
      ...writtenAnswers(ruleset, standing),
      morale,
      portrait,
      wounds: Math.min(sheet.hp, sheet.hp - hp) || undefined,
      notes: notes || undefined,
      counters: Object.keys(counters).length > 0 ? counters : undefined,
    },
  );
}

/** The first team that a person plays, or else the first: whether it won or lost, and with its fallen characters. */
export function partyOf(state: State): Combatant[] {
  const everyone = present(state);
  const team = (everyone.find(({ profile }) => profile.control === 'person') ?? everyone[0])?.profile.team;
  const own = everyone.filter(({ profile }) => profile.team === team);
  const hasPlayers = own.some(({ profile }) => profile.control === 'person');
  return own.filter(({ hp, profile }) => hp > 0 || profile.control === 'person' || !hasPlayers);
}

/** What a fight uses up, on a sheet or on anything that it carries. */
const WEAR = ['wounds', 'stunLost', 'spent', 'spare'];

const asItem = (value: unknown): Draft => (isDraft(value) ? value : { id: value });
const isSameItem = ({ id, name }: Draft, other: Draft) =>
  (id ?? name) !== undefined && (id ?? name) === (other.id ?? other.name);

/** `prepared`, as worn as `used` is. Gear that only one of them has is left as it is. */
function worn(prepared: Draft, used: Draft): Draft {
  const wornItem = (item: unknown, candidates: unknown) => {
    const same = [candidates]
      .flat()
      .filter(isDraft)
      .find((other) => isSameItem(asItem(item), other));
    return same ? worn(asItem(item), same) : item;
  };
  const gear = Object.entries(prepared).map(([key, value]) => [
    key,
    Array.isArray(value) ? value.map((item) => wornItem(item, used[key])) : wornItem(value, used[key]),
  ]);
  const wear = WEAR.map((key) => [key, used[key] ?? (key === 'spare' ? prepared[key] : undefined)]);
  return withChanges<Draft>(Object.fromEntries(gear), Object.fromEntries(wear));
}

/** Its prepared sheet, place and notes, with what the last fight did to it. */
function returning(
  ruleset: Ruleset,
  line: DraftCombatant,
  combatant: Combatant,
  rules?: CommonRules,
): DraftCombatant {
  const prepared = spelledOut(ruleset, line);
  const survivor = survivorOf(ruleset, combatant);
  const { hp } = sheetSoFar(ruleset, prepared, rules).sheet;
  const { control, dice, written, counters } = combatant.profile;
  const lost = Object.entries(written).filter(
    ([key, item]) => survivor[key] === undefined && isSameItem(asItem(item), asItem(prepared[key])),
  );
  const allCounters = { ...(isDraft(prepared.counters) && prepared.counters), ...counters };
  return withChanges<DraftCombatant>(prepared, {
    ...worn(prepared, survivor),
    ...Object.fromEntries(lost.map(([key]) => [key, undefined])),
    wounds: (combatant.hp > 0 ? Math.min(Number(survivor.wounds ?? 0), hp - 1) : hp) || undefined,
    stunLost: survivor.stunLost,
    counters: Object.keys(allCounters).length > 0 ? allCounters : undefined,
    // Or its player's phone would not follow it.
    ...(control === 'person' && { control, dice }),
  });
}

interface Arrival {
  readonly entry: DraftCombatant;
  /** Whether the encounter had a sheet ready for it. */
  readonly isPrepared: boolean;
}

/**
 * Each survivor takes up the sheet prepared under its name in `team`, or else joins that team. Nobody is ever
 * matched by an id, or in another team.
 */
export function withSurvivors(
  ruleset: Ruleset,
  prepared: readonly DraftCombatant[],
  survivors: readonly Combatant[],
  team?: string,
  rules?: CommonRules,
): { entries: DraftCombatant[]; arrivals: Arrival[] } {
  const isSelf = (entry: DraftCombatant, { profile }: Combatant) =>
    isSameTeam(entry.team ?? '', team ?? profile.team) && plainly(nameOf(entry)) === plainly(profile.name);
  const holdsAny = (copies: readonly DraftCombatant[]) =>
    copies.some((copy) => survivors.some((one) => isSelf(copy, one)));
  const kept = prepared.reduceRight(
    (all, entry, index) =>
      countOf(entry) > 1 && holdsAny(separated([entry], 0)) ? separated(all, index) : all,
    [...prepared],
  );
  const claimed = new Set<number>();
  const taken = new Set(kept.flatMap(idsOf));
  const arrivals = survivors.map((combatant): Arrival => {
    const index = kept.findIndex(
      (entry, at) => !claimed.has(at) && countOf(entry) === 1 && isSelf(entry, combatant),
    );
    const line = kept[index];
    if (line) {
      const entry = returning(ruleset, line, combatant, rules);
      claimed.add(index);
      kept[index] = entry;
      return { entry, isPrepared: true };
    }
    let id = combatant.id;
    for (let number = 2; taken.has(id); number++) id = `${combatant.id}-${number}`;
    taken.add(id);
    return {
      entry: { ...survivorOf(ruleset, combatant), id, team: team ?? combatant.profile.team },
      isPrepared: false,
    };
  });
  const newcomers = arrivals.filter(({ isPrepared }) => !isPrepared).map(({ entry }) => entry);
  // A team that they bring with them goes first, and so keeps the first colour.
  const brought = teamsIn(newcomers).filter((each) => !teamsIn(kept).includes(each));
  return { entries: joined(kept, newcomers, [...brought, ...teamsIn(kept)]), arrivals };
}
