import { useEffect, useRef } from 'react';
import { flushSync } from 'react-dom';

const DRAWING_PARTS = '.drawing-tools, .drawing-board, .inspector';

/** Calls back when the drawing is left. Whatever was pressed to leave it, such as Apply or Play, then acts on the result. */
export function useLeaving(onLeave: () => void): void {
  const latest = useRef(onLeave);
  latest.current = onLeave;
  useEffect(() => {
    const leave = ({ target }: Event) => {
      if (target instanceof Element && !target.closest(DRAWING_PARTS)) flushSync(latest.current);
    };
    // `cancel` is a dialog's Escape.
    const types = ['click', 'cancel'];
    for (const type of types) document.addEventListener(type, leave, true);
    return () => {
      for (const type of types) document.removeEventListener(type, leave, true);
      latest.current();
    };
  }, []);
}
