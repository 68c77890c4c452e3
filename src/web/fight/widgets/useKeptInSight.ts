import { useEffect, useRef } from 'react';

/** The pixels that the clock's heading covers. */
const HEADING = 28;

/** Scrolls a box, and only that box, so that its `aria-current` item shows whenever `current` changes. */
export function useKeptInSight(current: string | undefined) {
  const box = useRef<HTMLElement>(null);
  useEffect(() => {
    const frame = box.current?.getBoundingClientRect();
    const item = current && box.current?.querySelector('[aria-current]')?.getBoundingClientRect();
    if (!frame || !item) return;
    const above = item.top - frame.top - HEADING;
    box.current?.scrollBy(0, above < 0 ? above : Math.max(0, item.bottom - frame.bottom));
  }, [current]);
  return box;
}
