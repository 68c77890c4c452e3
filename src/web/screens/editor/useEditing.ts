import { useEffect, useMemo, useState } from 'react';
import { clamp } from '../../../collections/numbers.js';
import { rulesetWith } from '../../../formats/index.js';
import { rulesetOf } from '../../../games/index.js';
import type { Campaign } from '../../../host/index.js';
import type { OpenDocument } from '../../data/documents/open-document.js';
import { useDocument } from '../../data/documents/useDocument.js';
import {
  check,
  type DraftCombatant,
  draftCombatants,
  type EncounterDraft,
  nameOf,
  rulesSoFar,
  spelledOut,
  teamsIn,
} from '../../sheets/draft.js';
import { afterRenaming, followed } from '../../sheets/following.js';
import { dressed, memberOf, undressed } from '../../sheets/member-lines.js';
import { isMapped, onMap } from '../../sheets/placing.js';
import { type Lineup, teamsOfDraft, withLineup } from '../../sheets/roster.js';
import { useSpeaker } from '../../speaker.js';
import { withChanges } from '../../ui/fields/form.js';

export type Tab = 'add' | 'sheet' | 'map' | 'objectives' | 'rules';

/** What the right-hand panel shows. */
interface Focus {
  readonly tab: Tab;
  readonly entry?: number;
  readonly team?: string;
}

/** An encounter being edited, and what every part of the editor needs of it. */
export function useEditing(document: OpenDocument<EncounterDraft>, campaign?: Campaign) {
  const game = rulesetOf(document.draft.get().ruleset);
  const speaker = useSpeaker(game.id);
  const { draft, saving, edit } = useDocument(speaker, document);
  const setting = campaign?.file;
  const ruleset = useMemo(
    () => rulesetWith(game, setting?.catalogue, draft.catalogue),
    [game, setting, draft.catalogue],
  );
  const rules = useMemo(
    () => rulesSoFar(game, draft.houseRules, setting?.houseRules),
    [game, setting, draft.houseRules],
  );
  const entries = draftCombatants(draft).map((line) => (setting ? dressed(ruleset, setting, line) : line));
  const teams = teamsOfDraft(speaker, { ...draft, combatants: entries });
  const mapped = draft.map !== undefined || draft.$editor?.mapped === true || isMapped(entries);
  const [focus, setFocus] = useState<Focus>(() => {
    const emptyTeam = teams.find((team) => !teamsIn(entries).includes(team));
    return { tab: emptyTeam ? 'add' : 'sheet', team: emptyTeam };
  });
  const checked = useMemo(() => check(draft, setting), [draft, setting]);
  const selected = clamp(focus.entry ?? 0, 0, entries.length - 1);
  const { id } = document;
  // Spelled out, an encounter would no longer follow its campaign.
  document.tidy = (typed) =>
    setting
      ? typed
      : withChanges<EncounterDraft>((typed === draft ? checked : check(typed)).file ?? typed, {
          $editor: typed.$editor,
        });

  // It may have gone on as a copy, and a reload should then open that one.
  useEffect(() => history.replaceState(null, '', `#/encounter/${id}`), [id]);

  /** With `notice`, it says so and offers to undo it. */
  const setLineup = (lineup: Partial<Lineup>, notice?: string, changes: Partial<EncounterDraft> = {}) =>
    edit((current) => {
      const before = { ...current, ...changes, combatants: entries };
      const next = followed(before, withLineup(speaker, before, { entries, teams, mapped, ...lineup }));
      return setting
        ? { ...next, combatants: draftCombatants(next).map((entry) => undressed(ruleset, setting, entry)) }
        : next;
    }, notice);

  /** Two that get one name become one team. */
  const renameTeams = (renamed: (team: string) => string) => {
    setLineup(
      {
        teams: [...new Set(teams.map(renamed))],
        entries: entries.map((entry) => withChanges(entry, { team: renamed(entry.team ?? '') || undefined })),
      },
      undefined,
      afterRenaming(draft, renamed),
    );
    setFocus((current) => ({ ...current, team: current.team && renamed(current.team) }));
  };

  const remove = (index: number) => {
    const name = nameOf(entries[index] ?? {});
    setLineup(
      { entries: entries.toSpliced(index, 1) },
      speaker.say(['Has quitado a {name}.', 'You removed {name}.'], { name }),
    );
    if (index < selected) setFocus({ ...focus, entry: selected - 1 });
  };

  return {
    ...checked,
    document,
    campaign,
    ruleset,
    rules,
    speaker,
    draft,
    entries,
    teams,
    mapped,
    saving,
    tab: focus.tab,
    selected,
    /** With what it takes from its member and its ready combatant. */
    wholeOf: (entry: DraftCombatant) =>
      spelledOut(ruleset, { ...(setting && memberOf(setting, entry)), ...entry }),
    /** Where newcomers go. */
    team: teams.find((team) => team === focus.team) ?? teams[0] ?? '',
    change: (changes: Partial<EncounterDraft>, notice?: string) =>
      edit((current) => withChanges(current, changes), notice),
    show: (next: Partial<Focus>) => setFocus((current) => ({ ...current, ...next })),
    setLineup,
    setEntries: (next: readonly DraftCombatant[]) => setLineup({ entries: next }),
    /** For a list with newcomers, who need places if there is a map. */
    setGrown: (
      next: readonly DraftCombatant[],
      nextTeams = teams,
      notice?: string,
      changes?: Partial<EncounterDraft>,
    ) => setLineup({ entries: mapped ? onMap(next, nextTeams) : next, teams: nextTeams }, notice, changes),
    renameTeams,
    remove,
  };
}

export type Editing = ReturnType<typeof useEditing>;
