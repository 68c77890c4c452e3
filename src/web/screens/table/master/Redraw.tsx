import { Redo2, Undo2 } from 'lucide-react';
import { type KeyboardEvent, useMemo, useState } from 'react';
import type { State } from '../../../../engine/index.js';
import { scaledPlace } from '../../../../space/index.js';
import { plainTokens } from '../../../fight/map/fight-tokens.js';
import type { Send } from '../../../fight/useFight.js';
import { useSending } from '../../../fight/useSending.js';
import { MapEditor } from '../../../map/editing/MapEditor.js';
import { useSpeaker } from '../../../speaker.js';
import { Button } from '../../../ui/Button.js';
import { Dialog } from '../../../ui/Dialog.js';
import { Problems } from '../../../ui/Problems.js';
import { type Drawing, drawingOn, rulingOf, withStroke } from './redrawing.js';

interface Props {
  readonly state: State;
  readonly send: Send;
  onClose(): void;
}

/** Redraws a fight's map. All the strokes make one ruling, so players see nothing half drawn and one undo takes it back. */
export default function Redraw({ state, send, onClose }: Props) {
  const speaker = useSpeaker(state);
  const [{ done, undone }, setSteps] = useState<{ done: Drawing[]; undone: Drawing[] }>({
    done: [],
    undone: [],
  });
  const { isSlow, problems, attempt } = useSending();
  const last = done.at(-1);
  const drawing = useMemo(() => drawingOn(state, last), [state, last]);
  const { scale } = drawing;
  const tokens = plainTokens(state).map((token) =>
    scale ? { ...token, ...scaledPlace({ altitude: 0, ...token }, scale) } : token,
  );
  const undo = () => setSteps({ done: done.slice(0, -1), undone: [...undone, ...done.slice(-1)] });
  const redo = () => setSteps({ done: [...done, ...undone.slice(-1)], undone: undone.slice(0, -1) });
  const apply = () =>
    attempt(async () => {
      const ruling = last && rulingOf(state, drawing);
      if (ruling) await send({ type: 'rule', ruling });
      onClose();
    });
  const onKeyDown = (event: KeyboardEvent) => {
    const key = event.key.toLowerCase();
    if (
      !(event.ctrlKey || event.metaKey) ||
      !['z', 'y'].includes(key) ||
      event.target instanceof HTMLInputElement
    )
      return;
    event.preventDefault();
    (key === 'y' || event.shiftKey ? redo : undo)();
  };
  return (
    // Closing keeps the drawing, since the table can undo it but could not bring it back.
    <Dialog title={speaker.term('rulings', 'map')} onClose={apply}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: these are shortcuts for the buttons inside it */}
      <div onKeyDown={onKeyDown}>
        <MapEditor
          map={drawing.drawn}
          tokens={tokens}
          onChange={(next, upheaval) =>
            setSteps({ done: [...done, withStroke(drawing, next, upheaval)], undone: [] })
          }
          undo={
            <>
              <Button
                repeats
                icon={Undo2}
                label={speaker.say(['Deshacer el trazo', 'Undo the stroke'])}
                disabled={!last}
                onClick={undo}
              />
              <Button
                repeats
                icon={Redo2}
                label={speaker.say(['Rehacer el trazo', 'Redo the stroke'])}
                disabled={undone.length === 0}
                onClick={redo}
              />
            </>
          }
        >
          <span className="spacer" />
          <Button onClick={onClose}>{speaker.say(['Cancelar', 'Cancel'])}</Button>
          <Button look="primary" aria-busy={isSlow} onClick={apply}>
            {speaker.say(['Aplicar', 'Apply'])}
          </Button>
        </MapEditor>
      </div>
      <Problems problems={problems} speaker={speaker} />
    </Dialog>
  );
}
