import './ruling-dialog.css';
import { ChevronLeft } from 'lucide-react';
import { type ComponentProps, type SubmitEvent, useState } from 'react';
import { find, rulingsOffered, type State } from '../../../../engine/index.js';
import { rulesetOf } from '../../../../games/index.js';
import type { RulingStart } from '../../../fight/rulings.js';
import { useSpeaker } from '../../../speaker.js';
import { Button } from '../../../ui/Button.js';
import { Dialog } from '../../../ui/Dialog.js';
import { isTouchScreen } from '../../../ui/gestures.js';
import { RulingForm } from './RulingForm.js';
import { RULING_HELP, searchRulings } from './search.js';

/** Before anything is typed. Those about one combatant are in its own menu. */
const LIKELY = ['damage', 'condition', 'add', 'roll', 'resume', 'end'];
/** Their forms are long, and need no map. */
const WIDE = ['edit', 'house-rules'];

function RulingSearch({
  state,
  about,
  onChoose,
}: {
  state: State;
  about?: string;
  onChoose(name: string): void;
}) {
  const speaker = useSpeaker(state);
  const [query, setQuery] = useState('');
  const offered = rulingsOffered(rulesetOf(state.ruleset), state, find(state, about ?? ''));
  const [showsAll, setShowsAll] = useState(about !== undefined);
  const isShort = !showsAll && query.trim() === '';
  const found = isShort
    ? LIKELY.filter((name) => offered.includes(name))
    : searchRulings(speaker, offered, query);
  const chooseFirst = (event: SubmitEvent) => {
    event.preventDefault();
    if (found[0]) onChoose(found[0]);
  };
  const label = speaker.say(['Busca qué quieres hacer', 'Search for what you want to do']);
  return (
    <form className="stack" onSubmit={chooseFirst}>
      <input
        type="search"
        // biome-ignore lint/a11y/noAutofocus: it is what the dialog is opened for
        autoFocus={!isTouchScreen()}
        data-autofocus={isTouchScreen() ? undefined : true}
        aria-label={label}
        placeholder={label}
        value={query}
        onChange={({ target }) => setQuery(target.value)}
      />
      <ul className="ruling-list">
        {found.map((name) => (
          <li key={name}>
            <button type="button" aria-describedby={`help-${name}`} onClick={() => onChoose(name)}>
              {speaker.termOrId('rulings', name)}
            </button>
            <small id={`help-${name}`}>{speaker.say(RULING_HELP[name] ?? ['', ''])}</small>
          </li>
        ))}
      </ul>
      {found.length === 0 && (
        <p role="status">
          {speaker.say(['Nada con esas palabras. Prueba con otras.', 'Nothing has those words. Try others.'])}
        </p>
      )}
      {isShort && (
        <Button onClick={() => setShowsAll(true)}>
          {speaker.say(['Ver las {count}', 'Show all {count}'], { count: offered.length })}
        </Button>
      )}
    </form>
  );
}

interface Props extends Omit<ComponentProps<typeof RulingForm>, 'name' | 'about'> {
  readonly start: RulingStart;
  onRedraw(): void;
}

/** Finds a ruling and asks for its fields, beside the map. A change to the map has its editor instead. */
export default function RulingDialog({ start, onRedraw, ...props }: Props) {
  const speaker = useSpeaker(props.state);
  const [name, setName] = useState(start.do);
  const isWide = WIDE.includes(name ?? '');
  return (
    <Dialog
      key={String(isWide)}
      wide={isWide}
      aside={isWide ? undefined : 'docked'}
      title={name ? speaker.termOrId('rulings', name) : speaker.say(['Arbitrar', 'Overrule'])}
      onClose={props.onClose}
    >
      {name ? (
        <>
          <Button look="quiet" className="other-ruling" icon={ChevronLeft} onClick={() => setName(undefined)}>
            {speaker.say(['Otra decisión', 'Another ruling'])}
          </Button>
          <RulingForm {...props} name={name} about={start.about} />
        </>
      ) : (
        <RulingSearch
          state={props.state}
          about={start.about}
          onChoose={(kind) => (kind === 'map' ? onRedraw() : setName(kind))}
        />
      )}
    </Dialog>
  );
}
