import { ChevronDown, ChevronUp, FlaskRound, Swords } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { useSpeaker } from '../../../speaker.js';
import type { Action, Chip } from './menu.js';

interface Props {
  readonly chips: readonly Chip[];
  readonly chosen: Action;
  onChoose(action: Action): void;
}

/** What shows of the next chip, in a row that scrolls sideways. */
const PEEK_PIXELS = 32;

/** The usual actions, and on request all of them. On a phone the usual ones keep to one row, and abilities to another. */
export function ActionChips({ chips, chosen, onChoose }: Props) {
  const speaker = useSpeaker();
  const [showsAll, setShowsAll] = useState(false);
  const pressed = useRef<HTMLButtonElement>(null);
  // Not `scrollIntoView`, which would move the whole panel too.
  useEffect(() => {
    const chip = pressed.current;
    const row = chip?.parentElement;
    if (chip && row) row.scrollLeft = chip.offsetLeft + chip.offsetWidth + PEEK_PIXELS - row.clientWidth;
  }, [chosen.key, showsAll]);
  const choose = (action: Action) => {
    setShowsAll(false);
    onChoose(action);
  };
  const draw = ({ action, text }: Chip) => (
    <button
      key={action.key}
      ref={action === chosen ? pressed : undefined}
      type="button"
      aria-pressed={action === chosen}
      aria-label={action.label}
      title={action.label}
      onClick={() => choose(action)}
    >
      {action.name === 'attack' && <Swords size={13} aria-hidden />}
      {action.ability && <FlaskRound size={13} aria-hidden />}
      {text}
    </button>
  );
  const shown = chips.filter(({ action, isRare }) => showsAll || !isRare || action === chosen);
  const abilities = shown.filter(({ action }) => action.ability);
  const Arrow = showsAll ? ChevronUp : ChevronDown;
  return (
    <fieldset className={showsAll ? 'actions all' : 'actions'} aria-label={speaker.term('keys', 'do')}>
      {abilities.length > 0 && <div className="abilities">{abilities.map(draw)}</div>}
      <div>{shown.filter(({ action }) => !action.ability).map(draw)}</div>
      <button
        type="button"
        className="more"
        title={speaker.say(['Todas las acciones', 'All actions'])}
        aria-expanded={showsAll}
        onClick={() => setShowsAll(!showsAll)}
      >
        {speaker.say(['Todas', 'All'])}
        <Arrow size={14} aria-hidden />
      </button>
    </fieldset>
  );
}
