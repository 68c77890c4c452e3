import { type KeyboardEvent, type PointerEvent, useState } from 'react';
import type { Point, Polyline } from '../../../space/index.js';
import { useSpeaker } from '../../speaker.js';
import { ARROWS } from '../layout.js';
import type { Projection } from '../MapCanvas.js';
import { pathOf } from '../terrain/paths.js';
import { shapeOf, snapped } from './drawing.js';
import { shifted, slide } from './openings.js';
import { gapBetween, lineOf, type Piece, pieceAt, pointAt, without } from './pieces.js';
import type { Sketch } from './useSketch.js';

const REACH_PIXELS = { mouse: 8, finger: 14 };
const DRAG_PIXELS = 6;
const SLIDE_PIXELS = 16;
const GRID_PIXELS = 9;
const GRID_STEPS = [0.25, 0.5, 1, 2, 5, 10, 25, 50, 100];
const FREE_STEP = 0.01;

/** A press that has not been let go. With no `piece`, it draws or it pans. */
interface Press {
  readonly from: Point;
  readonly screen: Point;
  readonly piece?: Piece;
  readonly dragged?: boolean;
}

/** Lies over the terrain: it takes the pointer and the keys, and shows what they are doing. */
export function Surface({ sketch, on }: { sketch: Sketch; on: Projection }) {
  const speaker = useSpeaker();
  const { map, tool, points, chosen } = sketch;
  const [cursor, setCursor] = useState<Point>();
  const [press, setPress] = useState<Press>();
  const snaps = sketch.snaps && tool !== 'scale';
  const gridStep = GRID_STEPS.find((metres) => metres * on.scale >= GRID_PIXELS) ?? 250;
  const step = snaps ? gridStep : FREE_STEP;
  const reachOf = ({ pointerType }: PointerEvent) =>
    REACH_PIXELS[pointerType === 'touch' ? 'finger' : 'mouse'] / on.scale;

  const exactly = (event: PointerEvent): Point => {
    const { x, y } = on.toMetres(event);
    return [x, y];
  };
  const aim = (event: PointerEvent): Point => {
    if (tool === 'select' && press?.piece?.corner === undefined) return exactly(event);
    const others = press?.piece ? without(map, press.piece) : map;
    if (snaps && !event.altKey) return snapped(others, exactly(event), reachOf(event), step, points);
    // Even so, a line must be able to end on its own points.
    return (
      points.find((point) => gapBetween(point, exactly(event)) < reachOf(event)) ??
      snapped(others, exactly(event), 0, FREE_STEP)
    );
  };
  const dragged = ({ piece, from }: Press, to: Point) => {
    if (!piece) return map;
    const corner = lineOf(map, piece)?.[piece.corner ?? -1];
    const shift = (axis: 0 | 1) =>
      corner ? to[axis] - corner[axis] : Math.round((to[axis] - from[axis]) / step) * step;
    const [x, y] = corner ?? from;
    const along = slide(map, piece, [to[0] - x, to[1] - y], SLIDE_PIXELS / on.scale, step);
    return shifted(map, piece, along ?? [shift(0), shift(1)]);
  };

  const pointer = {
    onPointerDown(event: PointerEvent<SVGElement>) {
      // A second finger, like the middle button, moves the view.
      if (!event.isPrimary || event.button !== 0) return setPress(undefined);
      const found = tool === 'select' ? pieceAt(map, exactly(event), reachOf(event), chosen) : undefined;
      // Only what is chosen can be dragged by a finger, or by its inside: anywhere else a drag pans.
      const isHeld = event.target instanceof Element && event.target.matches('.movable');
      const isLine = found?.stretch !== undefined || found?.layer === 'labels';
      const piece = isHeld || (event.pointerType === 'mouse' && isLine) ? found : undefined;
      if (piece || tool !== 'select') {
        event.preventDefault();
        event.currentTarget.setPointerCapture(event.pointerId);
      }
      event.currentTarget.focus({ preventScroll: true });
      setPress({ from: aim(event), screen: [event.clientX, event.clientY], piece });
      setCursor(aim(event));
    },
    onPointerMove(event: PointerEvent) {
      if (!event.isPrimary) return;
      if (press && !press.dragged && gapBetween(press.screen, [event.clientX, event.clientY]) > DRAG_PIXELS)
        setPress({ ...press, dragged: true });
      if (tool !== 'select' || press?.piece) setCursor(aim(event));
    },
    onPointerUp(event: PointerEvent) {
      setPress(undefined);
      if (event.pointerType === 'touch') setCursor(undefined);
      if (!press) return;
      if (tool !== 'select') {
        const isStroke = press.dragged && tool !== 'label' && (points.length === 0 || tool === 'scale');
        return isStroke ? sketch.finish([press.from, aim(event)]) : sketch.put(aim(event));
      }
      if (!press.dragged) return sketch.choose(pieceAt(map, exactly(event), reachOf(event), chosen));
      if (!press.piece) return;
      sketch.choose(press.piece);
      sketch.change(dragged(press, aim(event)));
    },
    onPointerCancel: () => setPress(undefined),
    onPointerLeave: () => press || setCursor(undefined),
  };

  const onKeyDown = (event: KeyboardEvent) => {
    const arrow = ARROWS[event.key];
    const here = cursor ?? points.at(-1) ?? snapped(map, [map.size[0] / 2, map.size[1] / 2], 0, gridStep);
    if (arrow) {
      const metres = (snaps ? gridStep : gridStep / 5) * (event.shiftKey ? 5 : 1);
      const by = pointAt(arrow[0] * metres, arrow[1] * metres);
      if (chosen && tool === 'select') sketch.change(shifted(map, chosen, by));
      setCursor(snapped(map, [here[0] + by[0], here[1] + by[1]], 0, step));
    } else if (event.key === 'Enter' || event.key === ' ') {
      const reach = 0.75 * gridStep;
      const found = pieceAt(map, here, reach, chosen);
      if (tool !== 'select') sketch.put(snaps ? snapped(map, here, reach, step, points) : here);
      else sketch.choose(chosen && found?.corner === chosen.corner ? undefined : found);
      setCursor(here);
    } else return;
    event.preventDefault();
  };

  const inPixels = (line: Polyline): Polyline =>
    line.map(([x, y]) => {
      const pixel = on.toPixel({ x, y });
      return [pixel.x, pixel.y];
    });
  const held = press?.dragged ? press.piece : undefined;
  const shown = held ?? chosen;
  const outline = (shown && lineOf(press && held && cursor ? dragged(press, cursor) : map, shown)) ?? [];
  const begun =
    press?.dragged && tool !== 'select' && (points.length === 0 || tool === 'scale') ? [press.from] : points;
  const drawn =
    cursor && begun.length > 0 && !(tool === 'scale' && begun.length > 1) ? [...begun, cursor] : begun;
  const [before, last] = drawn.slice(-2);
  const [mark] = inPixels(cursor ? [cursor] : []);
  const sides =
    before &&
    last &&
    (shapeOf(tool, drawn).length === 5 && drawn.length === 2
      ? [Math.abs(last[0] - before[0]), Math.abs(last[1] - before[1])]
      : [gapBetween(before, last)]);
  const grip = tool === 'select' ? 'movable' : '';

  return (
    // biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: the arrow keys and Enter draw on it
    <g
      className={`surface ${tool}`}
      role="application"
      aria-label={speaker.say(['Lienzo del mapa', 'Drawing surface'])}
      tabIndex={0}
      onKeyDown={onKeyDown}
      {...pointer}
    >
      <rect className={tool === 'select' ? 'paper' : 'paper movable'} width="100%" height="100%" />
      {outline.length > 0 && (
        <path
          className={`chosen ${grip} ${shown?.layer}`}
          d={pathOf([inPixels(outline.length > 1 ? outline : [...outline, ...outline])])}
        />
      )}
      {shown?.stretch !== undefined && outline.length > 2 && shown.layer !== 'areas' && (
        <path className="stretch" d={pathOf([inPixels(outline.slice(shown.stretch, shown.stretch + 2))])} />
      )}
      {drawn.length > 1 && <path className="sketched" d={pathOf([inPixels(shapeOf(tool, drawn))])} />}
      {inPixels([...(outline.length > 1 ? outline : []), ...begun]).map(([cx, cy], index) => (
        <circle
          key={index}
          className={index === shown?.corner ? 'corner taken' : 'corner'}
          cx={cx}
          cy={cy}
          r={4.5}
        />
      ))}
      {mark && (
        <g className="cursor" transform={`translate(${mark})`}>
          <path d="M-11 0h7M4 0h7M0-11v7M0 4v7" />
          {sides && (
            <text y={-18}>{`${sides.map((metres) => speaker.number(metres, 1)).join(' × ')} m`}</text>
          )}
        </g>
      )}
    </g>
  );
}
