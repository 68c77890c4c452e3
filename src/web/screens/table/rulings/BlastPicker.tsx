import { useState } from 'react';
import { type State, standingWithin } from '../../../../engine/index.js';
import { readerFor } from '../../../../formats/index.js';
import { type Data, metres } from '../../../../schema/index.js';
import type { Place } from '../../../../space/index.js';
import { BlastCircle } from '../../../fight/map/BlastCircle.js';
import { useSpeaker } from '../../../speaker.js';
import { FieldsInput } from '../../../ui/FieldInput.js';
import { PlacePicker } from './PlacePicker.js';

const USUAL_RADIUS = 3;
const FIELDS = { blast: metres(USUAL_RADIUS, 0.1) };

function readRadius(state: State, typed: Data) {
  const reader = readerFor(state);
  return { radius: reader.values(FIELDS, typed, []).blast ?? USUAL_RADIUS, problems: reader.problems };
}

/** Picks a ruling's victims as a blast would: all who stand within a circle on the map. */
export function BlastPicker({ state, onPick }: { state: State; onPick(targets: string[]): void }) {
  const speaker = useSpeaker(state);
  const [typed, setTyped] = useState<Data>({});
  const [centre, setCentre] = useState<Place>();
  const { radius, problems } = readRadius(state, typed);
  const place = (at: Place | undefined, within = radius) => {
    setCentre(at);
    if (at) onPick(standingWithin(state, at, within).map(({ id }) => id));
  };
  return (
    <>
      <FieldsInput
        form={{ speaker, problems }}
        fields={FIELDS}
        value={typed}
        onChange={(next) => {
          setTyped(next);
          place(centre, readRadius(state, next).radius);
        }}
      />
      <PlacePicker
        state={state}
        at={centre && [centre.x, centre.y]}
        onChange={([x, y], altitude = 0) => place({ x, y, altitude })}
        draw={(on) => centre && <BlastCircle on={on} state={state} centre={centre} radius={radius} />}
      />
    </>
  );
}
