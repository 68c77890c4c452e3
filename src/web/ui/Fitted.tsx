import { type ReactNode, useLayoutEffect, useRef } from 'react';

const STEP = 0.94;
const SMALLEST = 0.35;

/** Shrinks its text until nothing overflows, for a screen that nobody can scroll. What it holds is sized in em. */
export function Fitted({ className, children }: { className: string; children: ReactNode }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const fit = () => {
      for (let scale = 1; scale > SMALLEST; scale *= STEP) {
        element.style.fontSize = `${scale}em`;
        if (element.scrollHeight <= element.clientHeight) return;
      }
    };
    fit();
    document.fonts.addEventListener('loadingdone', fit);
    addEventListener('resize', fit);
    return () => {
      document.fonts.removeEventListener('loadingdone', fit);
      removeEventListener('resize', fit);
    };
  });
  return (
    <div ref={box} className={`fitted ${className}`}>
      {children}
    </div>
  );
}
