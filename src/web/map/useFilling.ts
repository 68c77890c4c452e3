import { useEffect, useState } from 'react';
import { useKeys } from '../ui/useKeys.js';

const CLASS = 'map-filled';

/** Whether the map fills the screen. The page's class lets each screen keep its question in sight over it. */
export function useFilling(): [isFilled: boolean, toggle: () => void] {
  const [isFilled, setFilled] = useState(false);
  useKeys({ f: () => setFilled(!isFilled), escape: isFilled && (() => setFilled(false)) });
  useEffect(() => {
    if (!isFilled) return;
    const root = document.documentElement;
    const hidesBrowser = document.fullscreenEnabled && !document.fullscreenElement;
    const follow = () => document.fullscreenElement || setFilled(false);
    root.classList.add(CLASS);
    // If the browser refuses, the map still fills its window.
    if (hidesBrowser) root.requestFullscreen().catch(() => {});
    document.addEventListener('fullscreenchange', follow);
    return () => {
      root.classList.remove(CLASS);
      document.removeEventListener('fullscreenchange', follow);
      if (hidesBrowser && document.fullscreenElement) document.exitFullscreen();
    };
  }, [isFilled]);
  return [isFilled, () => setFilled(!isFilled)];
}
