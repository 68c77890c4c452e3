import { type DragEvent, type ReactNode, useEffect, useId, useState } from 'react';
import { inSheetWords, MAX_ROSTER_BYTES } from '../../formats/index.js';
import { type Problem, problem } from '../../schema/index.js';
import { capitalised, type Speaker } from '../../text/index.js';
import { problemsOf } from '../data/problems.js';
import { Button } from '../ui/Button.js';
import { FilePicker } from '../ui/FilePicker.js';
import './files.css';

type Read<T> = (content: string | Uint8Array, sheet: string | undefined) => Promise<T>;

interface Props<T> {
  readonly speaker: Speaker;
  /** One that has been chosen already. */
  readonly file?: File;
  /** Called again whenever it is another function. */
  readonly read: Read<T>;
  /** Beside the button that chooses a file. */
  readonly help?: ReactNode;
  /** Controls that say how to read it. */
  readonly options?: ReactNode;
  /** The preview, and the button that imports it. */
  children(result: T | undefined): ReactNode;
}

const MAX_SHOWN = 30;

function useReading<T>(read: Read<T>, source: string | File, sheet: string | undefined) {
  const [reading, setReading] = useState<{ result?: T; problems?: readonly Problem[] }>({});
  useEffect(() => {
    let isLatest = true;
    const load = async () => {
      if (source === '') return {};
      const content =
        typeof source === 'string'
          ? source
          : new Uint8Array(await source.slice(0, MAX_ROSTER_BYTES + 1).arrayBuffer());
      return { result: await read(content, sheet) };
    };
    void load()
      .catch((error) => ({ problems: problemsOf(error) }))
      .then((next) => isLatest && setReading(next));
    return () => {
      isLatest = false;
    };
  }, [read, source, sheet]);
  return reading;
}

/** Takes a spreadsheet that is chosen, dropped or pasted, and says by row and column what is wrong in it. */
export function SpreadsheetForm<T extends { readonly warnings: readonly Problem[] }>({
  speaker,
  file: given,
  read,
  help,
  options,
  children,
}: Props<T>) {
  const id = useId();
  const [{ source, sheet }, setChosen] = useState<{ source: string | File; sheet?: string }>({
    source: given ?? '',
  });
  const [isOver, setOver] = useState(false);
  const { result, problems = [] } = useReading(read, source, sheet);
  const sheets = problems.find(({ code }) => code === 'roster-many-sheets')?.params?.values;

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
          {help}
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
      {options}
      {typeof sheets === 'object' ? (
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
      {result && result.warnings.length > 0 && (
        <div className="import-warnings" role="status">
          {told(result.warnings)}
        </div>
      )}
      {children(result)}
    </div>
  );
}
