import { Redo2, Undo2 } from 'lucide-react';
import { type KeyboardEvent, useState } from 'react';
import { writtenMapOf } from '../../../../engine/battlefield/map-fields.js';
import type { State } from '../../../../engine/core/state.js';
import type { Problem } from '../../../../schema/problem.js';
import type { BattleMap } from '../../../../space/map.js';
import { problemsOf } from '../../../data/problems.js';
import { plainTokens } from '../../../fight/map/fight-tokens.js';
import type { Send } from '../../../fight/useFight.js';
import { MapEditor } from '../../../map/editor/MapEditor.js';
import { useSpeaker } from '../../../preferences.js';
import { Button } from '../../../ui/Button.js';
import { Dialog } from '../../../ui/Dialog.js';
import { Problems } from '../../../ui/Problems.js';

interface Props {
  readonly state: State;
  readonly map: BattleMap;
  readonly send: Send;
  onClose(): void;
}

/** Redraws a fight's map. All the strokes make one ruling, so players see nothing half drawn and one undo takes it back. */
export default function Redraw({ state, map, send, onClose }: Props) {
  const speaker = useSpeaker(state);
  const [{ done, undone }, setSteps] = useState<{ done: BattleMap[]; undone: BattleMap[] }>({
    done: [],
    undone: [],
  });
  const [problems, setProblems] = useState<readonly Problem[]>();
  const drawn = done.at(-1);
  const undo = () => setSteps({ done: done.slice(0, -1), undone: [...undone, ...done.slice(-1)] });
  const redo = () => setSteps({ done: [...done, ...undone.slice(-1)], undone: undone.slice(0, -1) });
  const apply = () =>
    drawn
      ? send({ type: 'rule', ruling: { do: 'map', map: writtenMapOf(drawn) } }).then(onClose, (error) =>
          setProblems(problemsOf(error)),
        )
      : onClose();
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
          map={drawn ?? map}
          tokens={plainTokens(state)}
          onChange={(next) => setSteps({ done: [...done, next], undone: [] })}
          undo={
            <>
              <Button
                repeats
                icon={Undo2}
                label={speaker.say(['Deshacer el trazo', 'Undo the stroke'])}
                disabled={!drawn}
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
          <Button look="primary" onClick={apply}>
            {speaker.say(['Aplicar', 'Apply'])}
          </Button>
        </MapEditor>
      </div>
      <Problems problems={problems} speaker={speaker} />
    </Dialog>
  );
}
