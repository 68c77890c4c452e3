import { present, type State } from '../../../../engine/index.js';
import type { Data } from '../../../../schema/index.js';
import type { BattleMap, Door } from '../../../../space/index.js';
import { capitalised, describeDoorState, nameDoor } from '../../../../text/index.js';
import { Doors } from '../../../fight/map/Doors.js';
import { plainTokens } from '../../../fight/map/fight-tokens.js';
import { DoorState } from '../../../map/DoorState.js';
import { MapCanvas } from '../../../map/MapCanvas.js';
import { useSpeaker } from '../../../preferences.js';

interface Props {
  readonly state: State;
  readonly map: BattleMap;
  /** The `door` ruling so far. */
  readonly value: Data;
  onChange(value: Data): void;
}

/** A door, picked on the map, and how it is to be left. */
export function DoorPicker({ state, map, value, onChange }: Props) {
  const speaker = useSpeaker(state);
  const picked = map.doors.find(({ id }) => id === value.door);
  const pick = ({ id, open }: Door) => onChange({ ...value, door: id, open: !open, locked: false });
  return (
    <div className="door-picker stack">
      <MapCanvas map={map} tokens={plainTokens(state)}>
        {(on) => <Doors on={on} doors={map.doors} tokens={present(state)} marked={picked?.id} onTap={pick} />}
      </MapCanvas>
      <p role="status">
        {picked
          ? speaker.say(['{which} está {is}. Quedará:', '{which} is {is}. It will be:'], {
              which: capitalised(nameDoor(speaker, picked.id)),
              is: describeDoorState(speaker, picked),
            })
          : speaker.say(['Toca la puerta en el mapa.', 'Tap the door on the map.'])}
      </p>
      {picked && (
        <DoorState
          open={value.open === true}
          locked={value.locked === true}
          onChange={(next) => onChange({ ...value, ...next })}
        />
      )}
    </div>
  );
}
