import type { State } from '../../../../engine/index.js';
import type { Data } from '../../../../schema/index.js';
import type { BattleMap, Door } from '../../../../space/index.js';
import { capitalised, describeDoorState, nameDoor } from '../../../../text/index.js';
import { usePicking } from '../../../fight/map/picking.js';
import { DoorState } from '../../../map/DoorState.js';
import { useSpeaker } from '../../../speaker.js';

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
  usePicking({
    onDoor: pick,
    draw: (on) => {
      const [from, to] = picked?.line.map(([x, y]) => on.toPixel({ x, y })) ?? [];
      return (
        from &&
        to && <circle className="chosen-place" cx={(from.x + to.x) / 2} cy={(from.y + to.y) / 2} r={18} />
      );
    },
  });
  return (
    <div className="stack">
      <p role="status">
        {picked
          ? speaker.say(['{which} está {is}. Quedará:', '{which} is {is}. It will be:'], {
              which: capitalised(nameDoor(speaker, picked.id)),
              is: describeDoorState(speaker, picked),
            })
          : speaker.say([
              'Toca la puerta en el mapa, o llega a ella con Tab.',
              'Tap the door on the map, or reach it with Tab.',
            ])}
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
