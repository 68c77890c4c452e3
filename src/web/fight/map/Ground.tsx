import { useMemo } from 'react';
import type { Combatant } from '../../../engine/core/state.js';
import type { FightView } from '../../../host/protocol.js';
import { doorsInSight, type Stride } from '../../../host/views/questions.js';
import type { BattleMap } from '../../../space/map.js';
import { groundWithin } from '../../../space/polygons.js';
import type { Projection } from '../../map/MapCanvas.js';
import { InMetres, polygonsPath } from '../../map/shapes.js';
import { Doors } from './Doors.js';
import { Fog } from './Fog.js';
import type { useDoors } from './useDoors.js';

interface Props {
  readonly on: Projection;
  readonly view: FightView;
  readonly map: BattleMap;
  readonly decider?: Combatant;
  readonly strides: readonly Stride[];
  readonly doors: ReturnType<typeof useDoors>;
}

/** What a fight adds to a map's terrain: the ground within a move, the fog, and the doors that can be worked. */
export default function Ground({ on, view, map, decider, strides, doors }: Props) {
  const { state, master, fog } = view;
  const reachable = useMemo(
    () =>
      decider && strides.map(({ gait, length }) => polygonsPath(groundWithin(map, decider, gait, length))),
    [map, JSON.stringify([decider?.x, decider?.y, decider?.altitude, strides])],
  );
  const handled = master ? map.doors : decider ? doorsInSight(state, decider) : [];
  return (
    <>
      <InMetres on={on} className="reachable">
        {reachable?.map((d, index) => (
          <path key={index} className={index > 0 ? 'faint' : undefined} d={d} />
        ))}
      </InMetres>
      {fog && <Fog on={on} map={map} fog={fog} />}
      <Doors on={on} doors={handled} onTap={doors.onTap} onLock={doors.onLock} />
    </>
  );
}
