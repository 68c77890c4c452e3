import { Plus } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { WrittenCombatant } from '../../engine/entrants.js';
import { useSpeaker } from '../preferences.js';
import { Problems } from '../ui/Problems.js';
import { useShelf } from '../useData.js';
import { NothingFound, OWN_TITLE, READY_NOTE, READY_TITLE, SearchBox, SheetLines } from './parts.js';
import { ownSheets, readySheets, search } from './sheets.js';

interface Props {
  readonly ruleset: string;
  /** Whether two quick clicks pick two. */
  readonly repeats?: boolean;
  /** A copy of the whole sheet with its name, and with no team, id or place. */
  onPick(combatant: WrittenCombatant): void;
}

/** One game's library and ready combatants, each one click away. */
export default function CombatantPicker({ ruleset, repeats, onPick }: Props) {
  const speaker = useSpeaker(ruleset);
  const { language } = speaker;
  const library = useShelf('library');
  const [query, setQuery] = useState('');
  const sheets = useMemo(
    () => [
      ...ownSheets(
        language,
        library.data?.filter(({ data }) => data.ruleset === ruleset),
      ),
      ...readySheets(language, ruleset),
    ],
    [language, library.data, ruleset],
  );
  const found = search(sheets, query);
  const group = (ready: boolean) => {
    const members = found.filter((sheet) => sheet.ready === ready);
    return (
      members.length > 0 && (
        <>
          <p>
            <span className="eyebrow">{speaker.say(ready ? READY_TITLE : OWN_TITLE)}</span>{' '}
            {ready && <small>{speaker.say(READY_NOTE)}</small>}
          </p>
          <ul className="picks">
            {members.map((sheet) => (
              <li key={sheet.id}>
                <button
                  type="button"
                  data-repeats={repeats}
                  onClick={() => onPick(structuredClone(sheet.combatant))}
                >
                  <Plus size={17} aria-hidden />
                  <strong>{sheet.name}</strong> <SheetLines sheet={sheet} />
                </button>
              </li>
            ))}
          </ul>
        </>
      )
    );
  };
  return (
    <div className="stack">
      <SearchBox value={query} onChange={setQuery} />
      <Problems problems={library.problems} />
      {/* Drawn together, so that nothing moves under the pointer when the library arrives. */}
      {(library.data ?? library.problems) && (
        <>
          {group(false)}
          {group(true)}
          {found.length === 0 && <NothingFound query={query} />}
        </>
      )}
    </div>
  );
}
