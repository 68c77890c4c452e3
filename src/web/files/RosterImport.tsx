import { Download } from 'lucide-react';
import { type DragEvent, useEffect, useId, useState } from 'react';
import type { WrittenCombatant } from '../../engine/entrants.js';
import { type Problem, problem } from '../../engine/problem.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { inSheetWords } from '../../formats/roster/places.js';
import { MAX_ROSTER_BYTES, type Roster, readRoster } from '../../formats/roster/read.js';
import { rosterTemplate } from '../../formats/roster/write.js';
import { rulesetOf } from '../../games/index.js';
import { capitalised } from '../../text/language.js';
import { download, problemsOf } from '../api.js';
import { useSpeaker } from '../preferences.js';
import { Button } from '../ui/Button.js';
import { FilePicker } from './FilePicker.js';
import { RosterPreview } from './RosterPreview.js';
import './files.css';

interface Props {
  readonly ruleset: string;
  /** One that has been chosen already. */
  readonly file?: File;
  onImport(combatants: WrittenCombatant[]): void;
}

const MAX_SHOWN = 30;

function useRoster(ruleset: Ruleset, source: string | File, team: string, sheet: string | undefined) {
  const [result, setResult] = useState<{ roster?: Roster; problems?: readonly Problem[] }>({});
  useEffect(() => {
    let isLatest = true;
    const read = async () => {
      if (source === '') return {};
      const content =
        typeof source === 'string'
          ? source
          : new Uint8Array(await source.slice(0, MAX_ROSTER_BYTES + 1).arrayBuffer());
      return { roster: await readRoster(ruleset, content, { team: team.trim(), sheet }) };
    };
    void read()
      .catch((error) => ({ problems: problemsOf(error) }))
      .then((next) => isLatest && setResult(next));
    return () => {
      isLatest = false;
    };
  }, [ruleset, source, team, sheet]);
  return result;
}

export default function RosterImport({ ruleset: rulesetId, file: given, onImport }: Props) {
  const ruleset = rulesetOf(rulesetId);
  const speaker = useSpeaker(ruleset.id);
  const id = useId();
  const [{ source, sheet }, setChosen] = useState<{ source: string | File; sheet?: string }>({
    source: given ?? '',
  });
  const [team, setTeam] = useState('');
  const [isOver, setOver] = useState(false);
  const { roster, problems = [] } = useRoster(ruleset, source, team, sheet);
  const sheets = problems.find(({ code }) => code === 'roster-many-sheets')?.params?.values as
    | string[]
    | undefined;
  const count = roster?.encounter.entrants.length ?? 0;

  const told = (faults: readonly Problem[]) => {
    const more =
      faults.length > MAX_SHOWN ? [problem('too-many-problems', { count: faults.length - MAX_SHOWN })] : [];
    const texts = [...faults.slice(0, MAX_SHOWN), ...more].map((fault) =>
      speaker.placedProblem(inSheetWords(speaker, fault)),
    );
    return texts.map((text) => <p key={text}>{capitalised(text)}</p>);
  };
  const drag = (event: DragEvent) => {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation();
    setOver(event.type === 'dragover');
    const [file] = event.dataTransfer.files;
    if (event.type === 'drop' && file) setChosen({ source: file });
  };
  const saveTemplate = () =>
    download(
      `${speaker.say(['plantilla', 'template'])}-${ruleset.id}.csv`,
      rosterTemplate(ruleset, speaker.language, navigator.language),
      'text/csv',
    );

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: dropping is a shortcut for the button inside
    <div className="stack" onDragOver={drag} onDragLeave={drag} onDrop={drag}>
      <div className={isOver ? 'file-drop over' : 'file-drop'}>
        <div className="row">
          <FilePicker accept=".csv,.tsv,.txt,.xlsx" onPick={(file) => setChosen({ source: file })}>
            {speaker.say(['Elegir archivo', 'Choose a file'])}
          </FilePicker>
          <span className="muted">
            {typeof source === 'string'
              ? speaker.say(['o suéltalo aquí: CSV, TSV o xlsx', 'or drop it here: CSV, TSV or xlsx'])
              : [source.name, sheet].filter(Boolean).join(' · ')}
          </span>
          <span className="spacer" />
          <Button look="quiet" icon={Download} onClick={saveTemplate}>
            {speaker.say(['Plantilla', 'Template'])}
          </Button>
        </div>
        {!given && (
          <div className="field">
            <label htmlFor={`${id}paste`}>
              {speaker.say([
                'O pega las celdas, con sus encabezados',
                'Or paste the cells, with their headings',
              ])}
            </label>
            <textarea
              id={`${id}paste`}
              rows={3}
              spellCheck={false}
              value={typeof source === 'string' ? source : ''}
              onChange={({ target }) => setChosen({ source: target.value })}
            />
          </div>
        )}
      </div>
      <div className="field">
        <label htmlFor={`${id}team`}>
          {speaker.say(['Bando de las filas que no lo digan', 'Team of the rows that name none'])}
        </label>
        <input
          id={`${id}team`}
          value={team}
          maxLength={120}
          onChange={({ target }) => setTeam(target.value)}
        />
      </div>
      {sheets ? (
        <div className="row">
          {speaker.say(['¿Qué hoja?', 'Which sheet?'])}
          {sheets.map((name) => (
            <Button key={name} onClick={() => setChosen({ source, sheet: name })}>
              {name}
            </Button>
          ))}
        </div>
      ) : (
        problems.length > 0 && (
          <div className="problems" role="alert">
            {told(problems)}
          </div>
        )
      )}
      {roster && roster.warnings.length > 0 && (
        <div className="import-warnings" role="status">
          {told(roster.warnings)}
        </div>
      )}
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
            { count },
          )}
        </Button>
      </div>
    </div>
  );
}
