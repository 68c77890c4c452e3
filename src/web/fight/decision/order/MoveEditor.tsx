import { X } from 'lucide-react';
import { useState } from 'react';
import type { Destination, OrderChoices } from '../../../../engine/index.js';
import { capitalised, describeDestination, whereIs } from '../../../../text/index.js';
import { useSpeaker } from '../../../speaker.js';
import { Button } from '../../../ui/Button.js';
import { useTyped } from '../../../ui/fields/useTyped.js';
import { Segments } from '../../../ui/Segments.js';
import type { Drafting } from '../draft.js';
import { readExtras } from './menu.js';
import { TypedFields } from './TypedFields.js';

/** Where the order goes: shown when picked on the map, and typed here otherwise. */
export function MoveEditor({
  choices,
  drafting,
  isChosen,
  isAsked,
}: {
  choices: OrderChoices;
  drafting: Drafting;
  /** Whether the action chosen is a move and nothing else. */
  isChosen: boolean;
  /** Whether the action chosen is another that needs a destination. */
  isAsked: boolean;
}) {
  const { state, self, hasSideMoves, destinationFields: fields, readyMoves: ready } = choices;
  const speaker = useSpeaker(state);
  const { draft, update } = drafting;
  const { destination, when = 'moveBefore' } = draft;
  const [typed, setTyped] = useTyped<Record<string, unknown>>(destination);
  const [wasOpened, setWasOpened] = useState(false);
  const value = typed ?? { ...destination };
  const { problems } = readExtras(state, fields, value);
  const retype = (next: Record<string, unknown>) => {
    const { extras } = readExtras(state, fields, next);
    const made = Object.keys(extras).length > 0 ? extras : undefined;
    setTyped(next, made);
    update({ destination: made });
  };
  if (!state.mapped && !hasSideMoves) return null;

  const wantsPlace = isAsked && !destination;
  const roster = choices.targets(true).map(({ id, profile }) => ({ id, name: profile.name }));
  const nameOf = (move: Destination) =>
    describeDestination(speaker, move, whereIs(speaker, self.id)) ||
    speaker.say(['cambiar de posición', 'shift position']);
  const readyButtons = ready.length > 0 && (
    <div className="row">
      {ready.map((move) => (
        <Button key={nameOf(move)} onClick={() => update({ destination: move })}>
          {capitalised(nameOf(move))}
        </Button>
      ))}
    </div>
  );
  return (
    <div className={isChosen || isAsked || destination ? 'move-editor in-use' : 'move-editor'} data-confirms>
      {destination && (
        <div className="row">
          <span className="drafted">{capitalised(nameOf(destination))}</span>
          {hasSideMoves && (
            <Segments
              label={speaker.say(['Cuándo se mueve', 'When it moves'])}
              value={when}
              choices={[
                ['moveBefore', speaker.say(['Antes', 'Before'])],
                ['moveAfter', speaker.say(['Después', 'After'])],
              ]}
              onChange={(next) => update({ when: next })}
            />
          )}
          <Button
            look="quiet"
            icon={X}
            label={speaker.say(['No moverse', 'Do not move'])}
            onClick={() => retype({})}
          />
        </div>
      )}
      {wantsPlace && (
        <p role="status">{speaker.say(['¿Hacia dónde? Toca el mapa.', 'Where to? Tap the map.'])}</p>
      )}
      {isChosen && !destination && readyButtons}
      <details onToggle={() => setWasOpened(true)}>
        <summary>
          {speaker.say(
            destination
              ? ['Cambiar el destino', 'Change the destination']
              : wantsPlace
                ? ['O elige aquí', 'Or choose here']
                : state.mapped
                  ? ['Para moverte, toca el mapa o elige aquí', 'To move, tap the map or choose here']
                  : ['Añadir un movimiento', 'Add a move'],
          )}
        </summary>
        <div className="stack">
          {wasOpened && (
            <TypedFields
              form={{ speaker, problems, roster }}
              fields={fields}
              value={value}
              onChange={retype}
            />
          )}
          {(!isChosen || destination) && readyButtons}
        </div>
      </details>
    </div>
  );
}
