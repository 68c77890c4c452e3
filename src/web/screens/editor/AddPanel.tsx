import { FilePlus, FileSpreadsheet } from 'lucide-react';
import { lazy, useState } from 'react';
import { adopted } from '../../sheets/campaign-draft.js';
import { countedName, type DraftCombatant, headsIn } from '../../sheets/draft.js';
import { afterRenaming } from '../../sheets/following.js';
import CombatantPicker from '../../sheets/picker/CombatantPicker.js';
import { joined, picked, withTeamsOf } from '../../sheets/roster.js';
import { Button } from '../../ui/Button.js';
import { Dialog } from '../../ui/Dialog.js';
import { withChanges } from '../../ui/fields/form.js';
import { Segments } from '../../ui/Segments.js';
import { TeamMark } from '../../ui/teams.js';
import { PartyPicks } from './PartyPicks.js';
import type { Editing } from './useEditing.js';

const RosterImport = lazy(() => import('../../files/RosterImport.js'));

/** Every way to bring combatants in. */
export function AddPanel({ editing }: { editing: Editing }) {
  const { speaker, ruleset, entries, teams, team, campaign } = editing;
  const [importing, setImporting] = useState(false);
  const importTitle = speaker.say(['De una hoja de cálculo', 'From a spreadsheet']);

  const addBlank = () => {
    const next = joined(entries, [{ name: speaker.term('keys', 'combatant'), team }], teams);
    editing.setGrown(next);
    editing.show({ tab: 'sheet', entry: next.findLastIndex((entry) => entry.team === team) });
  };
  const addImported = (rows: readonly DraftCombatant[], spelt: (team: string) => string) => {
    const imported = rows.map((row) => (campaign ? adopted(ruleset, row) : row));
    const present = entries.map((entry) => withChanges(entry, { team: entry.team && spelt(entry.team) }));
    const nextTeams = withTeamsOf(imported, present, [...new Set(teams.map(spelt))], spelt(team));
    const count = headsIn(imported);
    editing.setGrown(
      joined(present, imported, nextTeams),
      nextTeams,
      speaker.say(
        [
          'Has añadido {count} {count|combatiente|combatientes}.',
          'You added {count} {count|combatant|combatants}.',
        ],
        { count },
      ),
      afterRenaming(editing.draft, spelt),
    );
    setImporting(false);
  };
  const members = entries.filter((entry) => entry.team === team).map(countedName);

  return (
    <>
      <PartyPicks editing={editing} />
      <div className="row">
        <Segments
          label={speaker.term('keys', 'team')}
          className="team-choice"
          value={team}
          choices={teams.map((name, index) => [
            name,
            <>
              <TeamMark index={index} /> {name}
            </>,
          ])}
          onChange={(name) => editing.show({ team: name })}
        />
        <span className="spacer" />
        <Button icon={FilePlus} onClick={addBlank}>
          {speaker.say(['Ficha en blanco', 'Blank sheet'])}
        </Button>
        <Button icon={FileSpreadsheet} onClick={() => setImporting(true)}>
          {importTitle}
        </Button>
      </div>
      <p className="clip muted add-status" role="status">
        {members.length > 0
          ? `${team}: ${members.join(', ')}`
          : speaker.say([
              'Un clic añade uno; otro clic, otro más.',
              'One click adds one; another click, one more.',
            ])}
      </p>
      <CombatantPicker
        repeats
        ruleset={ruleset}
        rules={editing.rules}
        refers={Boolean(campaign)}
        onPick={(combatant) => editing.setGrown(picked(entries, { ...combatant, team }, teams))}
      />
      {importing && (
        <Dialog wide title={importTitle} onClose={() => setImporting(false)}>
          <RosterImport ruleset={ruleset} rules={editing.rules} teams={teams} onImport={addImported} />
        </Dialog>
      )}
    </>
  );
}
