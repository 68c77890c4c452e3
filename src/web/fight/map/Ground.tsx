import { useMemo } from 'react';
import { type Combatant, doorsInSight, type Stride } from '../../../engine/index.js';
import type { FightView } from '../../../host/index.js';
import { type BattleMap, groundWithin } from '../../../space/index.js';
import { useObservable } from '../../data/observable.js';
import type { Projection } from '../../map/MapCanvas.js';
import { InMetres, polygonsPath } from '../../map/shapes.js';
import { pointedOrder } from '../decision/pointed.js';
import { Doors } from './Doors.js';
import { FogLayer } from './FogLayer.js';
import type { useDoors } from './useDoors.js';

interface Props {
  readonly on: Projection;
  readonly view: FightView;
  readonly map: BattleMap;
  readonly decider?: Combatant;
  readonly strides: readonly Stride[];
  /** Without them, a tap on a doorway is one on the ground. */
  readonly doors?: ReturnType<typeof useDoors>;
}

/** What a fight adds to a map's terrain: the ground within a move, the fog, and the doors that can be worked. */
export default function Ground({ on, view, map, decider, strides, doors }: Props) {
  const { state, master, fog } = view;
  const reachable = useMemo(
    () =>
      decider && strides.map(({ gait, length }) => polygonsPath(groundWithin(map, decider, gait, length))),
    [map, JSON.stringify([decider?.x, decider?.y, decider?.altitude, strides])],
  );
  const pointed = useObservable(pointedOrder);
  const handled = master ? map.doors : decider ? doorsInSight(state, decider) : [];
  return (
    <>
      <InMetres on={on} className="reachable">
        {reachable?.map((d, index) => (
          <path key={index} className={index > 0 ? 'faint' : undefined} d={d} />
        ))}
      </InMetres>
      {fog && <FogLayer on={on} map={map} eyes={fog.eyes.length} />}
      {doors && <Doors {...doors} on={on} doors={handled} marked={pointed?.door} />}
    </>
  );
}
