import './library.css';
import type { Phrase } from '../../../text/index.js';
import { useSpeaker } from '../../speaker.js';
import { Avatar } from '../../ui/icons/Avatar.js';
import type { ListedSheet } from './sheets.js';

export const OWN_TITLE: Phrase = ['Tus combatientes', 'Your combatants'];
export const READY_TITLE: Phrase = ['Listos para usar', 'Ready to use'];
export const READY_NOTE: Phrase = [
  'Los ha inventado Asalto: no son de los juegos.',
  "Asalto made these up: they are not the games' own.",
];

export function SearchBox({ value, onChange }: { value: string; onChange(query: string): void }) {
  const speaker = useSpeaker();
  return (
    <input
      className="library-search"
      type="search"
      data-autofocus
      aria-label={speaker.say(['Buscar', 'Search'])}
      placeholder={speaker.say(['Busca por nombre, arma o nota', 'Search by name, weapon or note'])}
      value={value}
      onChange={(event) => onChange(event.target.value)}
    />
  );
}

export function NothingFound({ query }: { query: string }) {
  const speaker = useSpeaker();
  return (
    <p className="muted" role="status">
      {speaker.say(['Nadie responde a «{query}».', 'Nobody answers to "{query}".'], { query })}
    </p>
  );
}

export function SheetLines({ sheet: { numbers, gear } }: { sheet: ListedSheet }) {
  const speaker = useSpeaker();
  return (
    <>
      <small>{numbers ?? speaker.say(['Ficha sin terminar', 'Unfinished sheet'])}</small>
      {gear && <small className="sheet-gear">{gear}</small>}
    </>
  );
}

interface PicksProps {
  readonly sheets: readonly ListedSheet[];
  /** Whether two quick clicks pick two. */
  readonly repeats?: boolean;
  onPick(sheet: ListedSheet): void;
}

export const Picks = ({ sheets, repeats, onPick }: PicksProps) => (
  <ul className="picks">
    {sheets.map((sheet) => (
      <li key={sheet.id}>
        <button type="button" data-repeats={repeats} onClick={() => onPick(sheet)}>
          <Avatar of={sheet.look} />
          <strong>{sheet.name}</strong> <SheetLines sheet={sheet} />
        </button>
      </li>
    ))}
  </ul>
);
