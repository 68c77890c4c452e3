import { CircleAlert, CircleMinus, Clock, EyeOff, Trash2, Zap } from 'lucide-react';
import { countOf, type DraftCombatant, nameOf } from '../../sheets/draft.js';
import { Button } from '../../ui/Button.js';
import { isUnfilled, withChanges } from '../../ui/fields/form.js';
import { Avatar } from '../../ui/icons/Avatar.js';
import type { Editing } from './useEditing.js';

interface Props {
  readonly editing: Editing;
  readonly entry: DraftCombatant;
  readonly index: number;
  onOpen(): void;
}

/** One line of a team's list. */
export function TeamLine({ editing, entry, index, onOpen }: Props) {
  const { speaker, entries, problems } = editing;
  const name = nameOf(entry) || speaker.say(['Sin nombre', 'Unnamed']);
  const whole = editing.wholeOf(entry);
  const wounds = Number(whole.wounds);
  const count = countOf(entry);
  const faults = problems.filter(({ path = [] }) => path[0] === 'combatants' && path[1] === index);
  const takeOne = () =>
    count > 1
      ? editing.setEntries(
          entries.with(index, withChanges(entry, { count: count > 2 ? count - 1 : undefined })),
        )
      : editing.remove(index);
  return (
    <li>
      <button
        type="button"
        className="member"
        aria-current={editing.tab === 'sheet' && editing.selected === index}
        onClick={onOpen}
      >
        <Avatar of={whole} />
        <span className="clip">{name}</span> {count > 1 && <b>×{count}</b>}
        <span className="spacer" />
        {wounds > 0 && <small>{speaker.say(['−{wounds}\u00a0PV', '−{wounds}\u00a0HP'], { wounds })}</small>}
        {entry.surprised === true && (
          <Zap size={15} role="img" aria-label={speaker.term('keys', 'surprised')} />
        )}
        {Number(entry.arrives) > 1 && (
          <Clock size={15} role="img" aria-label={`${speaker.term('keys', 'arrives')} ${entry.arrives}`} />
        )}
        {entry.hidden === true && <EyeOff size={15} role="img" aria-label={speaker.term('keys', 'hidden')} />}
        {faults.length > 0 && (
          <CircleAlert
            className={faults.every(isUnfilled) ? 'muted' : 'field-error'}
            size={16}
            role="img"
            aria-label={speaker.say(['Le falta algo', 'Needs mending'])}
          />
        )}
      </button>
      <Button
        look="quiet"
        icon={count > 1 ? CircleMinus : Trash2}
        label={`${speaker.say(count > 1 ? ['Uno menos', 'One fewer'] : ['Quitar', 'Remove'])}: ${name}`}
        onClick={takeOne}
      />
    </li>
  );
}
