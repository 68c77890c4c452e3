import { writtenMapOf } from '../../engine/battlefield/map-fields.js';
import type { Ruleset } from '../../engine/core/ruleset.js';
import type { Encounter, Entrant } from '../../engine/sheets/encounter.js';
import { combatantFields, type WrittenCombatant, writtenAnswers } from '../../engine/sheets/entrants.js';
import { type CommonRules, withDefaults } from '../../engine/sheets/house-rules.js';
import { rulesetFor } from '../../games/index.js';
import type { Data } from '../../schema/data.js';
import { ENCOUNTER_FORMAT, type EncounterFile } from './encounter-file.js';

function writtenOf(
  ruleset: Ruleset,
  { id, profile, at, altitude, wounds, hidden }: Entrant,
): WrittenCombatant {
  const { name, team, written, standing, counters, notes, ...played } = profile;
  const fields = combatantFields(ruleset);
  const optional = Object.entries({
    ...played,
    ...writtenAnswers(ruleset, standing),
    at,
    wounds,
    hidden,
    notes: notes || undefined,
    counters: Object.keys(counters).length > 0 ? counters : undefined,
    altitude:
      altitude === (ruleset.startingAltitude?.(ruleset.sheetOf(written), undefined) ?? 0)
        ? undefined
        : altitude,
  }).filter(([key, value]) => value !== undefined && value !== fields[key]?.fallback);
  return { id, name, team, ...written, ...Object.fromEntries(optional) };
}

/** The part of a file that lists the rules which are not the defaults. */
export function houseRulesOf(ruleset: Ruleset, rules: CommonRules): { houseRules?: Data } {
  const defaults: Data = { ...withDefaults(ruleset.ruleFields) };
  const changed = Object.entries(rules).filter(
    ([key, value]) => JSON.stringify(value) !== JSON.stringify(defaults[key]),
  );
  return changed.length > 0 ? { houseRules: Object.fromEntries(changed) } : {};
}

/** The encounter that a saved fight began with, as a file again: one entry to each copy, and no scripts. */
export function fileOf(encounter: Encounter): EncounterFile {
  const ruleset = rulesetFor(encounter);
  return {
    format: ENCOUNTER_FORMAT,
    ruleset: ruleset.id,
    ...(encounter.name !== undefined && { name: encounter.name }),
    ...houseRulesOf(ruleset, encounter.rules),
    ...(encounter.map && { map: writtenMapOf(encounter.map) }),
    ...(encounter.catalogue && { catalogue: encounter.catalogue }),
    ...(encounter.objectives && { objectives: encounter.objectives }),
    ...(encounter.players && { players: encounter.players }),
    combatants: encounter.entrants.map((entrant) => writtenOf(ruleset, entrant)),
  };
}
