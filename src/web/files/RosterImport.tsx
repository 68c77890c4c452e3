import { Download } from 'lucide-react';
import { useCallback, useId, useState } from 'react';
import type { Ruleset } from '../../engine/core/ruleset.js';
import type { WrittenCombatant } from '../../engine/sheets/entrants.js';
import { readRoster } from '../../formats/roster/read.js';
import { rosterTemplate } from '../../formats/roster/write.js';
import { download } from '../data/download.js';
import { useSpeaker } from '../preferences.js';
import { Button } from '../ui/Button.js';
import { RosterPreview } from './RosterPreview.js';
import { SpreadsheetForm } from './SpreadsheetForm.js';

interface Props {
  readonly ruleset: Ruleset;
  /** One that has been chosen already. */
  readonly file?: File;
  /** For the rows that name none, until another is typed. */
  readonly team?: string;
  onImport(combatants: WrittenCombatant[]): unknown;
}

export default function RosterImport({ ruleset, file, team: firstTeam = '', onImport }: Props) {
  const speaker = useSpeaker(ruleset.id);
  const id = useId();
  const [team, setTeam] = useState(firstTeam);
  const read = useCallback(
    (content: string | Uint8Array, sheet?: string) =>
      readRoster(ruleset, content, { team: team.trim(), sheet }),
    [ruleset, team],
  );
  const saveTemplate = () =>
    download(
      `${speaker.say(['plantilla', 'template'])}-${ruleset.id}.csv`,
      rosterTemplate(ruleset, speaker.language, navigator.language),
      'text/csv',
    );

  return (
    <SpreadsheetForm
      speaker={speaker}
      file={file}
      read={read}
      help={
        <Button look="quiet" icon={Download} onClick={saveTemplate}>
          {speaker.say(['Plantilla', 'Template'])}
        </Button>
      }
      options={
        <div className="field">
          <label htmlFor={id}>
            {speaker.say(['Bando de las filas que no lo digan', 'Team of the rows that name none'])}
          </label>
          <input id={id} value={team} maxLength={120} onChange={({ target }) => setTeam(target.value)} />
        </div>
      }
    >
      {(roster) => (
        <>
          {roster && <RosterPreview speaker={speaker} roster={roster} />}
          <div className="row">
            <span className="spacer" />
            <Button
              look="primary"
              disabled={!roster}
              onClick={() => roster && onImport([...roster.file.combatants])}
            >
              {speaker.say(
                roster
                  ? [
                      'Añadir {count} {count|combatiente|combatientes}',
                      'Add {count} {count|combatant|combatants}',
                    ]
                  : ['Añadir', 'Add'],
                { count: roster?.encounter.entrants.length ?? 0 },
              )}
            </Button>
          </div>
        </>
      )}
    </SpreadsheetForm>
  );
}
