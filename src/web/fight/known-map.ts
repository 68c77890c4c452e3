/** Every view brings a copy of the map. Keeping the parts that are as before keeps all that was worked out from them. */
import type { FightView } from '../../host/index.js';
import { type BattleMap, withViewpoints } from '../../space/index.js';

const kept = <T>(now: T, before: T): T => (JSON.stringify(now) === JSON.stringify(before) ? before : now);

/** Under fog, the map also takes in where the team has looked from, so that moves are drafted over seen ground. */
export function withKnownMap(view: FightView, last: FightView | undefined): FightView {
  const { state, fog } = view;
  if (!state.map) return view;
  const sent = fog ? withViewpoints(state.map, fog) : state.map;
  const before = (last?.id === view.id && last.state.map) || sent;
  // What a viewpoint shows changes only if the map is redrawn.
  const seenBefore = fog?.drawing === last?.fog?.drawing ? before.seen : [];
  const viewpoints = new Map(seenBefore?.map((viewpoint) => [JSON.stringify(viewpoint), viewpoint]));
  const map: BattleMap = {
    ...sent,
    size: kept(sent.size, before.size),
    walls: kept(sent.walls, before.walls),
    windows: kept(sent.windows, before.windows),
    cover: kept(sent.cover, before.cover),
    areas: kept(sent.areas, before.areas),
    ...(sent.seen && { seen: sent.seen.map((each) => viewpoints.get(JSON.stringify(each)) ?? each) }),
  };
  return { ...view, state: { ...state, map: kept(map, before) } };
}
