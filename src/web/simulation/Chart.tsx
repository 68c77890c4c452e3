import './lab.css';
import * as Plot from '@observablehq/plot';
import { useEffect, useRef } from 'react';

interface ChartProps {
  readonly label: string;
  readonly height: number;
  draw(width: number): Plot.PlotOptions;
}

/** One picture to a screen reader; the figures are in the text or the table beside it. */
export function Chart({ label, height, draw }: ChartProps) {
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const holder = frame.current;
    if (!holder) return;
    const observer = new ResizeObserver(() => {
      const width = holder.clientWidth;
      if (width === 0) return;
      const plot = Plot.plot({ width, height, marginLeft: 48, marginBottom: 40, ...draw(width) });
      // The content security policy refuses Plot's own style sheet, and its labels on groups are not valid ARIA.
      plot.querySelector('style')?.remove();
      for (const group of plot.querySelectorAll('[aria-label]')) group.removeAttribute('aria-label');
      holder.replaceChildren(plot);
    });
    observer.observe(holder);
    return () => observer.disconnect();
  }, [draw, height]);
  return <div ref={frame} className="lab-chart" style={{ height }} role="img" aria-label={label} />;
}
