import '../../tiles/home.css';
import { Plus } from 'lucide-react';
import { useMemo, useState } from 'react';
import { RULESET_IDS, rulesetOf } from '../../../games/index.js';
import { GAME_WORDS } from '../../../games/words.js';
import type { Phrase } from '../../../text/index.js';
import { copyName } from '../../data/actions.js';
import type { OpenDocument } from '../../data/documents/open-document.js';
import { addWithUndo, openSheet } from '../../data/documents/shelves.js';
import { useShelf } from '../../data/useData.js';
import {
  NothingFound,
  OWN_TITLE,
  READY_NOTE,
  READY_TITLE,
  SearchBox,
  SheetLines,
} from '../../sheets/picker/parts.js';
import {
  type LibraryItem,
  type ListedSheet,
  listOwnSheets,
  readySheets,
  search,
} from '../../sheets/picker/sheets.js';
import { useSpeaker } from '../../speaker.js';
import { Button } from '../../ui/Button.js';
import { DeleteButton, ItemButton } from '../../ui/documents/ItemButton.js';
import { UndoButtons } from '../../ui/documents/UndoButtons.js';
import { Avatar } from '../../ui/icons/Avatar.js';
import { Page } from '../../ui/Page.js';
import { Problems } from '../../ui/Problems.js';
import { Segments } from '../../ui/Segments.js';
import { attempt } from '../../ui/toasts.js';
import { LibrarySheetDialog } from './LibrarySheetDialog.js';
import { SendDialog } from './SendDialog.js';

const BOTH = 'both';
const gameTitle = (ruleset: string) => GAME_WORDS[ruleset]?.title;

export default function LibraryScreen() {
  const speaker = useSpeaker();
  const { language } = speaker;
  const library = useShelf('library');
  const [query, setQuery] = useState('');
  const [game, setGame] = useState(BOTH);
  const [editing, setEditing] = useState<OpenDocument<LibraryItem>>();
  const [sending, setSending] = useState<ListedSheet>();
  const sheets = useMemo(
    () => [
      ...listOwnSheets(language, library.data),
      ...RULESET_IDS.flatMap((id) => readySheets(language, rulesetOf(id))),
    ],
    [language, library.data],
  );
  const found = search(sheets, query).filter(({ ruleset }) => game === BOTH || ruleset === game);

  const edit = (id: string) => openSheet(id).then(setEditing);
  const create = (item: LibraryItem) =>
    attempt(speaker, () => addWithUndo(speaker, 'library', item).then(edit));

  const sendTo = speaker.say(['Llevar a…', 'Send to…']);
  const card = (sheet: ListedSheet) => {
    const { id, ruleset, combatant, name, origin } = sheet;
    const ready = origin !== 'library';
    return (
      <li key={id} className="card tile" data-game={ruleset}>
        <p className="eyebrow">{gameTitle(ruleset)}</p>
        <h3>
          <Avatar of={sheet.look} /> {name}
        </h3>
        <SheetLines sheet={sheet} />
        <div className="tile-actions">
          <Button icon={Plus} aria-label={`${sendTo}: ${name}`} onClick={() => setSending(sheet)}>
            {sendTo}
          </Button>
          {!ready && <ItemButton does="edit" name={name} run={() => edit(id)} />}
          <ItemButton
            does="editCopy"
            name={name}
            run={() =>
              create({ ruleset, combatant: { ...combatant, name: ready ? name : copyName(speaker, name) } })
            }
          />
          {!ready && <DeleteButton shelf="library" id={id} name={name} />}
        </div>
      </li>
    );
  };
  const shelf = (origin: ListedSheet['origin'], title: Phrase, note?: Phrase) => {
    const cards = found.filter((sheet) => sheet.origin === origin).map(card);
    if (cards.length === 0 && (query || !note)) return null;
    return (
      <section className="stack" aria-label={speaker.say(title)}>
        <h2>{speaker.say(title)}</h2>
        {note && <p className="muted">{speaker.say(note)}</p>}
        {cards.length > 0 && <ul className="cards library-cards">{cards}</ul>}
      </section>
    );
  };
  const emptyNote: Phrase = [
    'Aún no tienes ninguno. Crea una ficha, edita una copia de las de abajo, o guarda una desde un encuentro.',
    'You have none yet. Make a sheet, edit a copy of one below, or keep one from an encounter.',
  ];

  return (
    <Page
      title={speaker.say(['Biblioteca', 'Library'])}
      actions={
        <>
          <UndoButtons />
          {RULESET_IDS.map((ruleset) => (
            <Button key={ruleset} icon={Plus} onClick={() => create({ ruleset, combatant: {} })}>
              {speaker.say(['Ficha de {title}', '{title} sheet'], { title: speaker.title(ruleset) })}
            </Button>
          ))}
        </>
      }
    >
      <div className="row">
        <SearchBox value={query} onChange={setQuery} />
        <Segments
          label={speaker.term('keys', 'ruleset')}
          value={game}
          choices={[
            [BOTH, speaker.say(['Ambos', 'Both'])],
            ...RULESET_IDS.map((id) => [id, gameTitle(id)] as const),
          ]}
          onChange={setGame}
        />
      </div>
      <Problems problems={library.problems} />
      {(library.data ?? library.problems) && (
        <>
          {shelf('library', OWN_TITLE, library.data?.length === 0 ? emptyNote : undefined)}
          {shelf('asalto', READY_TITLE, READY_NOTE)}
        </>
      )}
      {found.length === 0 && <NothingFound query={query} />}
      {editing && <LibrarySheetDialog document={editing} onClose={() => setEditing(undefined)} />}
      {sending && <SendDialog sheet={sending} onClose={() => setSending(undefined)} />}
    </Page>
  );
}
