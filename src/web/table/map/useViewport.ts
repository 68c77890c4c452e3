import { select } from 'd3-selection';
import { zoom, zoomIdentity, zoomTransform } from 'd3-zoom';
import { useCallback, useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { Size } from '../../../space/map.js';
import { framing } from './framing.js';
import type { Pixel } from './layout.js';

/** It zooms back in once everyone would fit this many times closer. */
const WASTED_ZOOM = 2.2;
/** Someone this many pixels from the frame's edge is out of sight. */
const EDGE = 16;

/** In its own pixels, which differ from the screen's where the page enlarges it. */
const sizeOf = ({ clientWidth, clientHeight }: Element) => ({ width: clientWidth, height: clientHeight });

/** The wheel, the middle button and two fingers move the view even over what one finger would drag. */
const pansAnywhere = ({ type, button, touches }: MouseEvent & Partial<TouchEvent>) =>
  type === 'wheel' || button === 1 || (touches?.length ?? 0) > 1;

/** Pan and zoom over a plane in metres, with y upward. It keeps `places` in sight until someone moves the view. */
export function useViewport(places: readonly Pixel[], map?: Size) {
  const svg = useRef<SVGSVGElement>(null);
  const [frame, setFrame] = useState({ width: 0, height: 0 });
  const measured = useRef(frame);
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
    const size = sizeOf(svg.current);
    const { scale, centre } = framing(latest.current.places, size, latest.current.map);
    select(svg.current).call(
      behaviour.transform,
      zoomIdentity
        .translate(size.width / 2 - scale * centre.x, size.height / 2 + scale * centre.y)
        .scale(scale),
    );
  }, [behaviour]);

  useLayoutEffect(() => {
    const element = svg.current;
    if (!element) return;
    select(element).call(behaviour).on('dblclick.zoom', null);
    const observer = new ResizeObserver(() => {
      const [before, size] = [measured.current, sizeOf(element)];
      measured.current = size;
      setFrame(size);
      if (following.current) return fit();
      // A view that someone chose keeps its middle.
      const { k } = zoomTransform(element);
      const [across, down] = [size.width - before.width, size.height - before.height];
      select(element).call(behaviour.translateBy, across / 2 / k, down / 2 / k);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [behaviour, fit]);

  const toPixel = ({ x, y }: Pixel): Pixel => ({ x: view.x + x * view.k, y: view.y - y * view.k });
  const isOutside = ({ x, y }: Pixel) => Math.min(x, y, frame.width - x, frame.height - y) < EDGE;
  const isLost =
    places.map(toPixel).some(isOutside) || framing(places, frame, map).scale > WASTED_ZOOM * view.k;
  const lostAt = isLost ? places.map(({ x, y }) => `${x} ${y}`).join() : '';
  useLayoutEffect(() => {
    if (lostAt !== '' && following.current) fit();
  }, [lostAt, fit]);

  const mapSize = map?.join();
  useLayoutEffect(() => {
    if (mapSize) fit();
  }, [mapSize, fit]);

  return {
    svg,
    frame,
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
