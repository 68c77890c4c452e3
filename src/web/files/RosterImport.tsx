import { Download } from 'lucide-react';
import { useCallback, useId, useState } from 'react';
import type { CommonRules, Ruleset, WrittenCombatant } from '../../engine/index.js';
import { type ImportedRoster, lookalikeTeams, readRoster, rosterTemplate } from '../../formats/index.js';
import { download } from '../data/download.js';
import { isSameTeam } from '../sheets/draft.js';
import { useSpeaker } from '../speaker.js';
import { Button } from '../ui/Button.js';
import { RosterPreview } from './RosterPreview.js';
import { SpreadsheetForm } from './SpreadsheetForm.js';
import { WhichTeam } from './WhichTeam.js';

interface Props {
  /** With the catalogue and the rules of the campaign or the encounter that the rows are for. */
  readonly ruleset: Ruleset;
  readonly rules?: CommonRules;
  /** One that has been chosen already. */
  readonly file?: File;
  /** For the rows that name none, until another is typed. */
  readonly team?: string;
  /** Those that are there already. Left out where the rows' teams will not fight, as in a party. */
  readonly teams?: readonly string[];
  /** `spelt` gives the name that was chosen for a team, old or new. */
  onImport(combatants: WrittenCombatant[], spelt: (team: string) => string): unknown;
}

function Rows({ roster, ruleset, teams, onImport }: Props & { readonly roster?: ImportedRoster }) {
  const speaker = useSpeaker(ruleset.id);
  const [answers, setAnswers] = useState<ReadonlyMap<string, string>>(new Map());
  const rows = roster?.file.combatants ?? [];
  const brought = rows.map(({ team = '' }) => teams?.find((known) => isSameTeam(known, team)) ?? team);
  const doubts = teams
    ? lookalikeTeams([...teams, ...brought]).filter(({ team }) => !teams.includes(team))
    : [];
  const answerTo = ({ team, other }: (typeof doubts)[number]) => answers.get(`${team}\n${other}`);
  const spelt = (name: string) =>
    doubts.reduce((now, pair) => ([pair.team, pair.other].includes(now) && answerTo(pair)) || now, name);
  const combatants = rows.map((row, index) => ({ ...row, team: spelt(brought[index] ?? '') }));
  return (
    <>
      {doubts.map((pair) => (
        <WhichTeam
          key={pair.team}
          speaker={speaker}
          pair={pair}
          answer={answerTo(pair)}
          onAnswer={(answer) => setAnswers(new Map(answers).set(`${pair.team}\n${pair.other}`, answer))}
        />
      ))}
      {roster && (
        <RosterPreview speaker={speaker} roster={{ ...roster, file: { ...roster.file, combatants } }} />
      )}
      <div className="row">
        <span className="spacer" />
        <Button
          look="primary"
          disabled={!roster || doubts.some((pair) => answerTo(pair) === undefined)}
          onClick={() => onImport(combatants, spelt)}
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
  );
}

export default function RosterImport(props: Props) {
  const { ruleset, rules, file } = props;
  const speaker = useSpeaker(ruleset.id);
  const id = useId();
  const [team, setTeam] = useState(props.team ?? '');
  const read = useCallback(
    async (content: string | Uint8Array, sheet?: string) => {
      const roster = await readRoster(ruleset, content, { team: team.trim(), sheet, rules });
      // Those are asked about instead.
      return { ...roster, warnings: roster.warnings.filter(({ code }) => code !== 'teams-alike') };
    },
    [ruleset, rules, team],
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
      {(roster) => <Rows {...props} roster={roster} />}
    </SpreadsheetForm>
  );
}
