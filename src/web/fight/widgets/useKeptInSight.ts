import { useEffect, useRef } from 'react';

/** Scrolls a box, and only that box, so that its `aria-current` item shows whenever `current` changes. */
export function useKeptInSight(current: string | null | undefined) {
  const box = useRef<HTMLElement>(null);
  useEffect(() => {
    const frame = box.current?.getBoundingClientRect();
    const item = current && box.current?.querySelector('[aria-current]')?.getBoundingClientRect();
    if (!frame || !item) return;
    // The heading stays over the rows.
    const above = item.top - frame.top - (box.current?.querySelector('header')?.offsetHeight ?? 0);
    box.current?.scrollBy(0, above < 0 ? above : Math.max(0, item.bottom - frame.bottom));
  }, [current]);
  return box;
}
