import { useState } from 'react';
import type { BattleMap, Point, Polyline } from '../../../space/index.js';
import type { Speaker } from '../../../text/index.js';
import { isArea, type Tool, takesTwoPoints, withDrawn } from './drawing.js';
import { deleted, openingAt, withOpening } from './openings.js';
import { gapBetween, lineOf, type Piece, pieceAt } from './pieces.js';

const SAME_PLACE = 0.05;

/** What is being drawn or has been chosen, and what the pointer, the keyboard and the buttons do with it. */
export function useSketch(
  speaker: Speaker,
  map: BattleMap,
  onChange: (map: BattleMap) => void,
  firstTool: Tool,
) {
  const [tool, setTool] = useState(firstTool);
  const [points, setPoints] = useState<Polyline>([]);
  const [picked, choose] = useState<Piece>();
  const [snaps, setSnaps] = useState(true);
  // An undo may have taken it away.
  const chosen = picked && lineOf(map, picked) ? picked : undefined;
  const change = (next: BattleMap) => next !== map && onChange(next);

  const finish = (line = points) => {
    if (tool === 'scale') return setPoints(line);
    const next = withDrawn(map, tool, line);
    setPoints([]);
    change(next);
    if (tool === 'raised' && next !== map) choose({ layer: 'areas', index: map.areas.length });
  };

  const keepStroke = () => {
    if (points.length > 1 && tool !== 'scale') finish();
  };

  /** A click, a tap or Enter, with a tool that draws. */
  const put = (point: Point) => {
    choose(undefined);
    const [first] = points;
    const isAt = (other: Point | undefined) => other !== undefined && gapBetween(other, point) === 0;
    // So the second half of a double click makes nothing more.
    const there = first ? undefined : pieceAt(map, point, SAME_PLACE);
    if (there?.layer === `${tool}s` && there.layer !== 'walls') return choose(there);
    if (tool === 'label') {
      change({ ...map, labels: [...map.labels, { text: speaker.say(['Rótulo', 'Label']), at: point }] });
      return choose({ layer: 'labels', index: map.labels.length });
    }
    if (!first && (tool === 'door' || tool === 'window')) {
      const opening = openingAt(map, point);
      if (opening) return change(withOpening(map, tool, opening));
    }
    if (tool === 'scale' && (points.length > 1 || isAt(first))) return setPoints([point]);
    if (isAt(points.at(-1))) return finish();
    if (first && (takesTwoPoints(tool) || (isAt(first) && (points.length > 2 || !isArea(tool)))))
      return finish([...points, point]);
    setPoints([...points, point]);
  };

  return {
    map,
    tool,
    /** Those put so far. */
    points,
    chosen,
    snaps,
    setSnaps,
    choose,
    change,
    put,
    finish,
    keepStroke,
    take(next: Tool) {
      keepStroke();
      setTool(next);
      setPoints([]);
      choose(undefined);
    },
    cancel() {
      setPoints([]);
      choose(undefined);
    },
    /** The last point put, or else what is chosen. */
    erase() {
      if (points.length > 0) return setPoints(points.slice(0, -1));
      if (chosen) change(deleted(map, chosen));
      choose(undefined);
    },
  };
}

export type Sketch = ReturnType<typeof useSketch>;
