import { useEffect, useRef } from 'react';

/** Scrolls a box, and only that box, so that its `aria-current` item shows whenever `current` changes. */
export function useKeptInSight<T extends HTMLElement>(current: string | undefined) {
  const box = useRef<T>(null);
  useEffect(() => {
    const frame = box.current?.getBoundingClientRect();
    const item = current && box.current?.querySelector('[aria-current]')?.getBoundingClientRect();
    if (!frame || !item) return;
    const beyond = (start: number, end: number) => (start < 0 ? start : Math.max(0, end));
    // Whoever comes next shows too.
    const ahead = Math.min(2 * item.width, frame.width - item.width);
    const fitsAcross = item.width < frame.width;
    box.current?.scrollBy(
      fitsAcross ? beyond(item.left - frame.left, item.right + ahead - frame.right) : 0,
      beyond(item.top - frame.top - 28, item.bottom - frame.bottom),
    );
  }, [current]);
  return box;
}
