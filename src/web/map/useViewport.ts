import { useCallback, useEffect, useLayoutEffect, useRef, useState } from 'react';
import type { Size } from '../../space/index.js';
import { framing } from './framing.js';
import type { Pixel } from './layout.js';
import type { Viewport } from './panning.js';

/** It zooms back in once everyone would fit this many times closer. */
const WASTED_ZOOM = { open: 2.2, map: 1.4 };
/** Someone this many pixels from the frame's edge is out of sight. */
const EDGE = 16;
const SCALES: [number, number] = [0.0001, 200];

/** In its own pixels, which differ from the screen's where the page enlarges it. */
const sizeOf = ({ clientWidth, clientHeight }: Element) => ({ width: clientWidth, height: clientHeight });

/** Pan and zoom over a plane in metres, with y upward. It keeps `places` in sight until someone moves the view. */
export function useViewport(places: readonly Pixel[], map?: Size) {
  const svg = useRef<SVGSVGElement>(null);
  const [frame, setFrame] = useState({ width: 0, height: 0 });
  const [view, setView] = useState<Viewport>({ x: 0, y: 0, k: 1 });
  const following = useRef(true);
  const tellGestures = useRef<(view: Viewport) => void>(undefined);
  const latest = useRef({ places, map, frame, view });
  latest.current = { places, map, frame, view };

  const show = useCallback((next: Viewport) => {
    latest.current.view = next;
    setView(next);
    tellGestures.current?.(next);
  }, []);

  const fit = useCallback(() => {
    if (!svg.current?.clientWidth) return;
    following.current = true;
    const size = sizeOf(svg.current);
    const { scale, centre } = framing(latest.current.places, size, latest.current.map);
    show({ x: size.width / 2 - scale * centre.x, y: size.height / 2 + scale * centre.y, k: scale });
  }, [show]);

  useLayoutEffect(() => {
    const element = svg.current;
    if (!element) return;
    const observer = new ResizeObserver(() => {
      const { frame: before, view: shown } = latest.current;
      const size = sizeOf(element);
      setFrame(size);
      if (following.current) return fit();
      if (size.width * before.width === 0) return;
      // A view that someone chose keeps its middle, and grows with the frame.
      const times = size.width / before.width;
      const y = size.height / 2 + (shown.y - before.height / 2) * times;
      show({ x: shown.x * times, y, k: shown.k * times });
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [fit, show]);

  useEffect(() => {
    const element = svg.current;
    if (!element) return;
    const listen = async () => {
      const { followGestures } = await import('./panning.js');
      tellGestures.current = followGestures(element, SCALES, (moved) => {
        following.current = false;
        setView(moved);
      });
      tellGestures.current(latest.current.view);
    };
    // A mouse arrives before it drags, so the first screen need not wait for this. A finger gives no warning.
    if (navigator.maxTouchPoints > 0) listen();
    else element.addEventListener('pointerenter', listen, { once: true });
    return () => element.removeEventListener('pointerenter', listen);
  }, []);

  const toPixel = ({ x, y }: Pixel): Pixel => ({ x: view.x + x * view.k, y: view.y - y * view.k });
  const isOutside = ({ x, y }: Pixel) => Math.min(x, y, frame.width - x, frame.height - y) < EDGE;
  const isWasteful = framing(places, frame, map).scale > WASTED_ZOOM[map ? 'map' : 'open'] * view.k;
  const isLost = isWasteful || places.map(toPixel).some(isOutside);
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
      const k = Math.min(SCALES[1], Math.max(SCALES[0], view.k * factor));
      const about = (origin: number, side: number) => side / 2 + ((origin - side / 2) * k) / view.k;
      show({ x: about(view.x, frame.width), y: about(view.y, frame.height), k });
    },
  };
}
