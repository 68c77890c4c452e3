import { select } from 'd3-selection';
import { zoom, zoomIdentity } from 'd3-zoom';
import { useCallback, useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { Size } from '../../../space/map.js';
import type { Pixel } from './layout.js';

const MARGIN = 76;
const MAP_MARGIN = 14;
/** The zoom buttons, at the right. */
const TOOLS = 44;
const CLOSEST_FIT = 34;
/** It zooms back in once everyone would fit this many times closer. */
const WASTED_ZOOM = 2.2;

/** In its own pixels, which differ from the screen's where the page enlarges it. */
const sizeOf = ({ clientWidth, clientHeight }: Element) => ({ width: clientWidth, height: clientHeight });

/** The wheel, the middle button and two fingers move the view even over what one finger would drag. */
const pansAnywhere = ({ type, button, touches }: MouseEvent & Partial<TouchEvent>) =>
  type === 'wheel' || button === 1 || (touches?.length ?? 0) > 1;

/** The view that shows the whole map, or with none all these places. */
function framing(places: readonly Pixel[], { width, height }: { width: number; height: number }, map?: Size) {
  if (map) {
    const scale = Math.min((width - 2 * MAP_MARGIN) / map[0], (height - 2 * MAP_MARGIN) / map[1]);
    return zoomIdentity.translate((width - scale * map[0]) / 2, (height + scale * map[1]) / 2).scale(scale);
  }
  const all = places.length > 0 ? places : [{ x: 0, y: 0 }];
  const [left, right] = [Math.min(...all.map(({ x }) => x)), Math.max(...all.map(({ x }) => x))];
  const [bottom, top] = [Math.min(...all.map(({ y }) => y)), Math.max(...all.map(({ y }) => y))];
  const room = (length: number) => Math.max(0.65 * length, length - 2 * MARGIN);
  const scale = Math.min(CLOSEST_FIT, room(width - TOOLS) / (right - left), room(height) / (top - bottom));
  return zoomIdentity
    .translate((width - TOOLS - scale * (left + right)) / 2, (height + scale * (bottom + top)) / 2)
    .scale(scale);
}

/** Pan and zoom over a plane in metres, with y upward. It keeps `places` in sight until someone moves the view. */
export function useViewport(places: readonly Pixel[], map?: Size) {
  const svg = useRef<SVGSVGElement>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  const [view, setView] = useState(zoomIdentity);
  const following = useRef(true);
  const latest = useRef({ places, map });
  latest.current = { places, map };

  const behaviour = useMemo(
    () =>
      zoom<SVGSVGElement, unknown>()
        .scaleExtent([0.0001, 200])
        .clickDistance(6)
        .filter((event) => pansAnywhere(event) || (!event.button && !event.target.closest('.movable')))
        .on('zoom', (event) => {
          if (event.sourceEvent) following.current = false;
          setView(event.transform);
        }),
    [],
  );

  const fit = useCallback(() => {
    if (!svg.current?.clientWidth) return;
    following.current = true;
    select(svg.current).call(
      behaviour.transform,
      framing(latest.current.places, sizeOf(svg.current), latest.current.map),
    );
  }, [behaviour]);

  useLayoutEffect(() => {
    const element = svg.current as SVGSVGElement;
    select(element).call(behaviour).on('dblclick.zoom', null);
    const observer = new ResizeObserver(() => {
      setSize(sizeOf(element));
      if (following.current) fit();
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [behaviour, fit]);

  const toPixel = ({ x, y }: Pixel): Pixel => ({ x: view.x + x * view.k, y: view.y - y * view.k });
  const isOutside = ({ x, y }: Pixel) => x < 12 || y < 12 || x > size.width - 12 || y > size.height - 12;
  const isLost = places.map(toPixel).some(isOutside) || framing(places, size).k > WASTED_ZOOM * view.k;
  const lostAt = isLost && !map ? places.map(({ x, y }) => `${x} ${y}`).join() : '';
  useLayoutEffect(() => {
    if (lostAt !== '' && following.current) fit();
  }, [lostAt, fit]);

  const mapSize = map?.join();
  useLayoutEffect(() => {
    if (mapSize) fit();
  }, [mapSize, fit]);

  return {
    svg,
    size,
    /** Pixels to the metre. */
    scale: view.k,
    toPixel,
    toMetres(event: { clientX: number; clientY: number }): Pixel {
      const box = svg.current?.getBoundingClientRect() ?? { left: 0, top: 0 };
      return {
        x: (event.clientX - box.left - view.x) / view.k,
        y: (view.y - event.clientY + box.top) / view.k,
      };
    },
    fit,
    zoomBy(factor: number) {
      following.current = false;
      if (svg.current) select(svg.current).call(behaviour.scaleBy, factor);
    },
  };
}
