import './thumbnail.css';
import { lazy, useEffect, useRef, useState } from 'react';
import type { EncounterDraft } from '../sheets/draft.js';
import { Lazy } from '../ui/Lazy.js';

// A thumbnail that cannot be fetched leaves its box empty.
const nothing = () => ({ default: () => <span /> });
const MapSketch = lazy(() => import('./MapSketch.js').catch(nothing));
const FaceOff = lazy(() => import('./FaceOff.js').catch(nothing));

/** An encounter's map, or else who fights in it. Its box is there from the start, and is filled once it is in sight. */
export function Thumbnail({ of: encounter }: { of: EncounterDraft }) {
  const box = useRef<HTMLSpanElement>(null);
  const [isSeen, setSeen] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (all) => all.some((each) => each.isIntersecting) && setSeen(true),
    );
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  return (
    <span ref={box} className="thumbnail" aria-hidden>
      {isSeen && (
        <Lazy>
          {encounter.map ? <MapSketch written={encounter.map} /> : <FaceOff encounter={encounter} />}
        </Lazy>
      )}
    </span>
  );
}
