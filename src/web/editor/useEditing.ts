import { useEffect, useMemo, useState } from 'react';
import { rulesetOf } from '../../games/index.js';
import type { Stored } from '../../table/protocol.js';
import { client } from '../client.js';
import { attempt } from '../home/actions.js';
import { useSpeaker } from '../preferences.js';
import { navigate } from '../routing.js';
import { withChanges } from '../ui/fields/form.js';
import { toast } from '../ui/toasts.js';
import { check, type EncounterDraft, type Entry, nameOf, teamsIn, withFreeName } from './draft.js';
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

const openEditors = new Map<string, (update: (draft: EncounterDraft) => EncounterDraft) => void>();

/** An encounter being edited, and what every part of the editor needs of it. */
export function useEditing({ data: stored, ...revision }: Stored<EncounterDraft>) {
  const ruleset = rulesetOf(stored.ruleset);
  const speaker = useSpeaker(ruleset.id);
  const [draft, setDraft] = useState<EncounterDraft>({ ...stored, combatants: stored.combatants ?? [] });
  const entries = draft.combatants;
  // A file knows a team only by its members, and a map by its positions: until then they are kept here.
  const [namedTeams, setTeams] = useState(() => withStartingTeams(speaker, teamsIn(entries)));
  const [wantsMap, setWantsMap] = useState(isMapped(entries));
  const [focus, setFocus] = useState<Focus>(() => {
    const emptyTeam = namedTeams.find((team) => !teamsIn(entries).includes(team));
    return { tab: emptyTeam ? 'add' : 'sheet', team: emptyTeam };
  });
  const checked = useMemo(() => check(draft), [draft]);
  const selected = Math.max(0, Math.min(focus.entry ?? 0, entries.length - 1));
  const saving = useAutosave('encounters', revision, checked.file ?? draft);
  const { id } = saving;
  const teams = [...new Set([...namedTeams, ...teamsIn(entries)])];
  const mapped = wantsMap || isMapped(entries);

  useEffect(() => {
    // It may have gone on as a copy, and a reload should then open that one.
    history.replaceState(null, '', `#/encounter/${id}`);
    openEditors.set(id, setDraft);
    return () => void openEditors.delete(id);
  }, [id]);

  const change = (changes: Partial<EncounterDraft>) =>
    setDraft((current) => withChanges({ ...current }, changes) as unknown as EncounterDraft);

  /** Says what was just lost, and offers to take it back. The offer outlives the editor, and then reopens it. */
  const offerUndo = (text: string, restore: (current: readonly Entry[]) => readonly Entry[]) => {
    const undone = (current: EncounterDraft) => ({ ...current, combatants: restore(current.combatants) });
    const undoStored = async () => {
      const { data } = await client.readDocument({ shelf: 'encounters', id });
      await client.replaceDocument({ shelf: 'encounters', id, body: undone(data) });
      navigate(`/encounter/${id}`);
    };
    const run = () => (openEditors.get(id) ?? (() => attempt(speaker, undoStored)))(undone);
    toast({ text, action: { label: speaker.say(['Deshacer', 'Undo']), run } });
  };

  const remove = (index: number) => {
    const entry = entries[index] as Entry;
    change({ combatants: entries.toSpliced(index, 1) });
    if (index < selected) setFocus({ ...focus, entry: selected - 1 });
    offerUndo(
      speaker.say(['Has quitado a {name}.', 'You removed {name}.'], { name: nameOf(entry) }),
      (current) => current.toSpliced(index, 0, withFreeName(current, entry)),
    );
  };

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
    selected,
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
    offerUndo,
    remove,
  };
}

export type Editing = ReturnType<typeof useEditing>;
