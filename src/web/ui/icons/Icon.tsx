import { type SVGProps, useEffect, useState } from 'react';

let loaded: ReadonlyMap<string, string> | undefined;

/** An icon's path in a square of 512. The outlines are large, so they are fetched when the first is needed. */
export function useOutline(icon: string | undefined): string | undefined {
  const [outlines, setOutlines] = useState(loaded);
  useEffect(() => {
    if (outlines || !icon) return;
    import('./outlines.js').then(
      ({ OUTLINES }) => {
        loaded = OUTLINES;
        setOutlines(OUTLINES);
      },
      // Offline, names and initials do without them.
      () => {},
    );
  }, [outlines, icon]);
  return (outlines ?? loaded)?.get(icon ?? '');
}

/** In the current colour. Within another drawing, give it `x`, `y`, `width` and `height`. */
export function Icon({ icon, ...rest }: { icon: string } & SVGProps<SVGSVGElement>) {
  return (
    <svg viewBox="0 0 512 512" fill="currentColor" aria-hidden {...rest}>
      <path d={useOutline(icon)} />
    </svg>
  );
}
