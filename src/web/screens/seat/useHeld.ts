import { useEffect, useState } from 'react';

/** A touch's click comes a moment after the finger lifts. */
const CLICK_MS = 60;

/** From `hold` until the finger lifts, it stays as it was: a tap means what was showing when it began. */
export function useHeld<T>(live: T): [shown: T, hold: () => void] {
  const [held, setHeld] = useState<T>();
  useEffect(() => {
    const release = () => setHeld(undefined);
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('pointerup', () => setTimeout(release, CLICK_MS), { signal });
    for (const end of ['click', 'pointercancel', 'contextmenu', 'blur'])
      addEventListener(end, release, { signal });
    return () => listening.abort();
  }, []);
  return [held ?? live, () => setHeld(live)];
}
