import { CornerDownRight, Swords } from 'lucide-react';
import type { State } from '../../../engine/index.js';
import { useSpeaker } from '../../preferences.js';
import type { Action } from './menu.js';

interface Props {
  readonly state: State;
  readonly by: string;
  readonly actions: readonly Action[];
  readonly chosen: Action;
  onChoose(key: string): void;
}

/** A chip for each weapon's plain attack and for each manoeuvre; a manoeuvre's other weapons show once it is chosen. */
export function ActionChips({ state, by, actions, chosen, onChoose }: Props) {
  const speaker = useSpeaker(state);
  const draw = (action: Action) => {
    const { key, label, name } = action;
    const { weapon } = action.options[0]?.order ?? {};
    const isFirst = actions.find((other) => other.name === name) === action;
    const isOpen = name === 'attack' || name === 'door' || name === chosen.name;
    if (!isFirst && !isOpen) return null;
    return (
      <button
        key={key}
        type="button"
        aria-pressed={key === chosen.key}
        aria-label={label}
        title={label}
        onClick={() => onChoose(key)}
      >
        {weapon && (name === 'attack' || !isFirst) ? (
          <>
            {name === 'attack' ? <Swords size={13} aria-hidden /> : <CornerDownRight size={13} aria-hidden />}{' '}
            {speaker.weapon(by, weapon)}
          </>
        ) : isOpen ? (
          label
        ) : (
          speaker.termOrId('orders', name)
        )}
      </button>
    );
  };
  return (
    <fieldset className="actions" aria-label={speaker.term('keys', 'do')}>
      {actions.map(draw)}
    </fieldset>
  );
}
