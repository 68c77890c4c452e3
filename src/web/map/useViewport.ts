import { useCallback, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { clamp } from '../../collections/numbers.js';
import { type Focus, framing } from './framing.js';
import type { Frame, Pixel } from './layout.js';
import type { Viewport } from './panning.js';
import { prefersStillness } from './tokens/Glide.js';

/** It follows the action, keeps everything in sight, or stays where someone has put it. */
type ViewMode = 'action' | 'all' | 'free';

/** It zooms back in once its focus would fit this many times closer. */
const WASTED_ZOOM = 1.5;
const TRAVEL_MS = 350;
/** Someone this many pixels from the frame's edge is out of sight. */
const EDGE = 16;
const SCALES: [number, number] = [0.0001, 200];

/** In its own pixels, which differ from the screen's where the page enlarges it. */
const sizeOf = ({ clientWidth, clientHeight }: Element) => ({ width: clientWidth, height: clientHeight });

const viewOf = ({ scale, centre }: ReturnType<typeof framing>, { width, height }: Frame): Viewport => ({
  x: width / 2 - scale * centre.x,
  y: height / 2 + scale * centre.y,
  k: scale,
});

/** Makes what is now drawn for one view come there from where it was in another. */
function travel(stage: SVGGElement | null, from: Viewport, to: Viewport): void {
  if (prefersStillness()) return;
  const times = from.k / to.k;
  const start = `translate(${from.x - to.x * times}px, ${from.y - to.y * times}px) scale(${times})`;
  stage?.animate(
    { transform: [start, 'translate(0, 0) scale(1)'] },
    { duration: TRAVEL_MS, easing: 'ease-out' },
  );
}

/** Pan and zoom over a plane in metres, with y upward. It keeps the `action` in sight, or else `all`, until someone moves the view. */
export function useViewport(all: Focus, action = all) {
  const svg = useRef<SVGSVGElement>(null);
  const stage = useRef<SVGGElement>(null);
  const [frame, setFrame] = useState({ width: 0, height: 0 });
  const [view, setView] = useState<Viewport>({ x: 0, y: 0, k: 1 });
  const [mode, setMode] = useState<ViewMode>('action');
  const tellGestures = useRef<(view: Viewport) => void>(undefined);
  const focus = { action, all, free: undefined }[mode];
  const latest = useRef({ focus, frame, view });
  latest.current = { focus, frame, view };

  const show = useCallback((next: Viewport) => {
    latest.current.view = next;
    setView(next);
    tellGestures.current?.(next);
  }, []);

  const fit = useCallback(() => {
    const { focus } = latest.current;
    const size = svg.current && sizeOf(svg.current);
    if (focus && size?.width) show(viewOf(framing(focus, size), size));
  }, [show]);

  useLayoutEffect(() => {
    const element = svg.current;
    if (!element) return;
    const observer = new ResizeObserver(() => {
      const { frame: before, view: shown } = latest.current;
      const size = sizeOf(element);
      setFrame(size);
      if (latest.current.focus) return fit();
      if (size.width * before.width === 0) return;
      // A view that someone chose keeps its middle, and grows with the frame.
      const times = size.width / before.width;
      const y = size.height / 2 + (shown.y - before.height / 2) * times;
      show({ x: shown.x * times, y, k: shown.k * times });
    });
    observer.observe(element);
    // It says nothing while the tab is out of sight, where a map may be being drawn for a post.
    if (document.hidden) setFrame(sizeOf(element));
    return () => observer.disconnect();
  }, [fit, show]);

  useEffect(() => {
    const element = svg.current;
    if (!element) return;
    const listen = async () => {
      const { followGestures } = await import('./panning.js');
      tellGestures.current = followGestures(element, SCALES, (moved) => {
        setMode('free');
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
  const best = focus && frame.width > 0 ? framing(focus, frame) : undefined;
  const isLost = best && (best.scale > WASTED_ZOOM * view.k || best.kept.map(toPixel).some(isOutside));
  const lostAt = isLost ? `${best.centre.x} ${best.centre.y} ${best.scale}` : '';
  const [lastLostAt, setLastLostAt] = useState('');
  const [trip, setTrip] = useState<{ from?: Viewport; to: Viewport }>();
  // While rendering: an effect would draw and lay out the whole map once for the old view, and again for the new.
  if (lostAt !== lastLostAt) {
    setLastLostAt(lostAt);
    if (isLost) {
      const to = viewOf(best, frame);
      setView(to);
      setTrip({ from: action === all ? undefined : view, to });
    }
  }
  useLayoutEffect(() => {
    if (!trip) return;
    if (trip.from) travel(stage.current, trip.from, trip.to);
    tellGestures.current?.(trip.to);
  }, [trip]);

  useLayoutEffect(() => fit(), [mode, fit]);

  const mapSize = all.ground && `${all.ground.right} ${all.ground.top}`;
  useLayoutEffect(() => {
    if (!mapSize) return;
    setMode('action');
    fit();
  }, [mapSize, fit]);

  return {
    svg,
    stage,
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
    mode,
    keepInSight(next: Exclude<ViewMode, 'free'>) {
      if (next === mode) fit();
      setMode(next);
    },
    zoomBy(factor: number) {
      setMode('free');
      const k = clamp(view.k * factor, SCALES[0], SCALES[1]);
      const about = (origin: number, side: number) => side / 2 + ((origin - side / 2) * k) / view.k;
      show({ x: about(view.x, frame.width), y: about(view.y, frame.height), k });
    },
  };
}
