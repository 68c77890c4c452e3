import { useMemo, useState } from 'react';
import { rulesetOf } from '../../rulesets/index.js';
import { useSpeaker } from '../preferences.js';
import { withChanges } from '../ui/fields/form.js';
import { toast } from '../ui/toasts.js';
import { check, type EncounterDraft, type Entry, teamsIn } from './draft.js';
import { isMapped, onMap } from './placing.js';
import { withStartingTeams } from './roster.js';
import { useAutosave } from './useAutosave.js';

export type Tab = 'add' | 'sheet' | 'map' | 'rules';

/** What the right-hand panel shows. */
interface Focus {
  readonly tab: Tab;
  readonly entry?: number;
  readonly team?: string;
}

/** An encounter being edited, and what every part of the editor needs of it. */
export function useEditing(id: string, stored: EncounterDraft) {
  const ruleset = rulesetOf(stored.ruleset);
  const speaker = useSpeaker(ruleset.id);
  const [draft, setDraft] = useState<EncounterDraft>({ ...stored, combatants: stored.combatants ?? [] });
  const entries = draft.combatants;
  // A file knows a team only by its members, and a map by its positions: until then they are kept here.
  const [namedTeams, setTeams] = useState(() => withStartingTeams(speaker, teamsIn(entries)));
  const [wantsMap, setWantsMap] = useState(isMapped(entries));
  const [focus, setFocus] = useState<Focus>({ tab: entries.length > 0 ? 'sheet' : 'add' });
  const checked = useMemo(() => check(draft), [draft]);
  const saving = useAutosave(`encounters/${id}`, checked.file ?? draft);
  const teams = [...new Set([...namedTeams, ...teamsIn(entries)])];
  const mapped = wantsMap || isMapped(entries);

  const change = (changes: Partial<EncounterDraft>) =>
    setDraft((current) => withChanges({ ...current }, changes) as unknown as EncounterDraft);

  return {
    ...checked,
    ruleset,
    speaker,
    draft,
    entries,
    teams,
    mapped,
    saving,
    tab: focus.tab,
    selected: Math.max(0, Math.min(focus.entry ?? 0, entries.length - 1)),
    /** Where newcomers go. */
    team: teams.find((team) => team === focus.team) ?? teams[0] ?? '',
    change,
    setTeams,
    setWantsMap,
    show: (next: Partial<Focus>) => setFocus((current) => ({ ...current, ...next })),
    setEntries: (combatants: readonly Entry[]) => change({ combatants }),
    /** For a list with newcomers, who need places if there is a map. */
    setGrown: (combatants: readonly Entry[]) =>
      change({ combatants: mapped ? onMap(combatants, teams) : combatants }),
    /** Says what was just lost, and offers to take it back. */
    offerUndo(text: string, restore: (current: readonly Entry[]) => readonly Entry[]) {
      const run = () => setDraft((current) => ({ ...current, combatants: restore(current.combatants) }));
      toast({ text, action: { label: speaker.say(['Deshacer', 'Undo']), run } });
    },
  };
}

export type Editing = ReturnType<typeof useEditing>;
