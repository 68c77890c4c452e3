import { type PointerEvent, useRef, useState } from 'react';
import { distance, type Place } from '../../space/index.js';
import { useSpeaker } from '../speaker.js';
import type { Projection } from './MapCanvas.js';
import { Plate } from './shapes.js';
import type { Token } from './tokens/arranging.js';

interface Measure {
  readonly from: Place;
  readonly to?: Place;
}

const placeOfToken = ({ x, y, altitude = 0 }: Token): Place => ({ x, y, altitude });

/** What is being measured. Each `mark` sets one end, and then the other. */
export function useRuler() {
  const [measure, setMeasure] = useState<Measure>();
  const mark = (place: Place) =>
    setMeasure(measure && !measure.to ? { ...measure, to: place } : { from: place });
  return { measure, setMeasure, mark, markToken: (token: Token) => mark(placeOfToken(token)) };
}

interface Props extends ReturnType<typeof useRuler> {
  readonly on: Projection;
}

/** Over the whole map: a drag or two taps measure a straight line. An end on a token takes its place and height. */
export function Ruler({ on, measure, setMeasure, mark }: Props) {
  const speaker = useSpeaker();
  const isPressed = useRef(false);
  const placeAt = (event: PointerEvent): Place => {
    const place = on.toMetres(event);
    const { x, y } = on.toPixel(place);
    const under = [...on.drawn.values()].find((each) => Math.hypot(each.x - x, each.y - y) < each.radius);
    return under ? placeOfToken(under.token) : { ...place, altitude: 0 };
  };
  const press = (event: PointerEvent<SVGRectElement>) => {
    if (!event.isPrimary || event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    isPressed.current = true;
    mark(placeAt(event));
  };
  const drag = (event: PointerEvent) => {
    if (!isPressed.current || !measure || !event.isPrimary) return;
    const to = placeAt(event);
    if (distance(measure.from, to) * on.scale > on.radius / 2) setMeasure({ ...measure, to });
  };
  const release = () => {
    isPressed.current = false;
  };
  const [start, end] = measure ? [measure.from, measure.to ?? measure.from].map(on.toPixel) : [];
  return (
    <g className="ruler">
      {start && end && (
        <>
          <path className="casing" d={`M${start.x} ${start.y}L${end.x} ${end.y}`} />
          <path d={`M${start.x} ${start.y}L${end.x} ${end.y}`} />
          <circle cx={start.x} cy={start.y} r={4} />
          <circle cx={end.x} cy={end.y} r={4} />
          {measure?.to && (
            <Plate on={on} at={{ x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 }}>
              {`${speaker.number(distance(measure.from, measure.to), 1)} m`}
            </Plate>
          )}
        </>
      )}
      <rect
        className="movable"
        width="100%"
        height="100%"
        onPointerDown={press}
        onPointerMove={drag}
        onPointerUp={release}
        onPointerCancel={release}
      />
    </g>
  );
}
