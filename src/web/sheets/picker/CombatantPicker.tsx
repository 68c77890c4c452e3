import { useMemo, useState } from 'react';
import type { Ruleset, WrittenCombatant } from '../../../engine/index.js';
import { byReference } from '../../../formats/index.js';
import { rulesetOf } from '../../../games/index.js';
import type { Phrase } from '../../../text/index.js';
import { useShelf } from '../../data/useData.js';
import { useSpeaker } from '../../speaker.js';
import { Problems } from '../../ui/Problems.js';
import { NothingFound, OWN_TITLE, Picks, READY_NOTE, READY_TITLE, SearchBox } from './parts.js';
import { type ListedSheet, type Listing, listOwnSheets, readySheets, search } from './sheets.js';

interface Props extends Listing {
  readonly ruleset: Ruleset;
  /** Whether two quick clicks pick two. */
  readonly repeats?: boolean;
  /** A copy of the whole sheet with its name, and with no team, id or place. */
  onPick(combatant: WrittenCombatant): void;
}

/** One game's library and ready combatants, each one click away. */
export default function CombatantPicker({ ruleset, rules, refers, repeats, onPick }: Props) {
  const speaker = useSpeaker(ruleset.id);
  const { language } = speaker;
  const library = useShelf('library');
  const [query, setQuery] = useState('');
  const sheets = useMemo(
    () => [
      ...listOwnSheets(
        language,
        library.data?.filter(({ data }) => data.ruleset === ruleset.id),
      ),
      ...readySheets(language, ruleset, { rules, refers }),
    ],
    [language, library.data, ruleset, rules, refers],
  );
  const found = search(sheets, query);
  const copyOf = ({ combatant }: ListedSheet) =>
    refers ? byReference(rulesetOf(ruleset.id).sheetFields, combatant) : structuredClone(combatant);
  const group = (title: Phrase, origin: ListedSheet['origin'], note?: Phrase) => {
    const members = found.filter((sheet) => sheet.origin === origin);
    return (
      members.length > 0 && (
        <>
          <p>
            <span className="eyebrow">{speaker.say(title)}</span> {note && <small>{speaker.say(note)}</small>}
          </p>
          <Picks sheets={members} repeats={repeats} onPick={(sheet) => onPick(copyOf(sheet))} />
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
          {group(['De la campaña', "The campaign's"], 'campaign')}
          {group(OWN_TITLE, 'library')}
          {group(READY_TITLE, 'asalto', READY_NOTE)}
          {found.length === 0 && <NothingFound query={query} />}
        </>
      )}
    </div>
  );
}
