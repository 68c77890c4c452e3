/** A map that is being redrawn while its fight goes on. */
import { present, type Ruling, type State, strokesBetween, writtenMapOf } from '../../../../engine/index.js';
import { type BattleMap, emptyMap } from '../../../../space/index.js';
import type { Upheaval } from '../../../map/editing/MapEditor.js';

export interface Drawing {
  /** The map that it began from. */
  readonly base: BattleMap;
  readonly drawn: BattleMap;
  readonly scale?: number;
}

const MARGIN = 10;

/** For a fight on open ground: blank, with room for everyone. */
function blankFor(state: State): BattleMap {
  const side = (axis: 'x' | 'y') =>
    Math.ceil(Math.max(MARGIN, ...present(state).map((each) => each[axis]))) + MARGIN;
  return emptyMap([side('x'), side('y')]);
}

/** The drawing so far. A door stands as it now does in the fight, unless it was opened, shut or locked in the drawing. */
export function drawingOn(state: State, last: Drawing | undefined): Drawing {
  const map = state.map ?? blankFor(state);
  if (!last) return { base: map, drawn: map };
  const byId = ({ doors }: BattleMap) => new Map(doors.map(({ id, open, locked }) => [id, { open, locked }]));
  const [began, now] = [byId(last.base), byId(map)];
  const following = (each: BattleMap): BattleMap => ({
    ...each,
    doors: each.doors.map((door) => {
      const was = began.get(door.id);
      return was?.open === door.open && was.locked === door.locked ? { ...door, ...now.get(door.id) } : door;
    }),
  });
  return { ...last, base: following(last.base), drawn: following(last.drawn) };
}

export const withStroke = ({ base, scale }: Drawing, drawn: BattleMap, upheaval?: Upheaval): Drawing => ({
  base,
  drawn,
  scale: typeof upheaval === 'object' ? (scale ?? 1) * upheaval.times : scale,
});

/** Undefined when the drawing changes nothing. */
export function rulingOf(state: State, { base, drawn, scale }: Drawing): Ruling | undefined {
  const strokes = strokesBetween(base, drawn, scale);
  if (Object.keys(strokes).length === 0) return undefined;
  return {
    do: 'map',
    strokes: { ...strokes, size: base.size },
    ...(!state.map && { map: writtenMapOf(base) }),
  };
}
