import { type SVGProps, useEffect, useState } from 'react';

const loaded = new Map<string, string | undefined>();

/** An icon's path in a square of 512. Together they are large, so each is fetched when it is first needed. */
export function useOutline(icon = ''): string | undefined {
  const [, setArrived] = useState<string>();
  const outline = loaded.get(icon);
  useEffect(() => {
    if (outline || !icon) return;
    import('./outlines.js')
      .then(({ fetchOutline }) => fetchOutline(icon))
      .then(
        (fetched) => {
          loaded.set(icon, fetched);
          setArrived(icon);
        },
        // Offline, names and initials do without it.
        () => {},
      );
  }, [outline, icon]);
  return outline;
}

/** In the current colour. Within another drawing, give it `x`, `y`, `width` and `height`. */
export function Icon({ icon, ...rest }: { icon: string } & SVGProps<SVGSVGElement>) {
  return (
    <svg viewBox="0 0 512 512" fill="currentColor" aria-hidden {...rest}>
      <path d={useOutline(icon)} />
    </svg>
  );
}
