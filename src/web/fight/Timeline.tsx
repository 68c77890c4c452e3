import './timeline.css';
import { widgetsOf } from './games/index.js';
import type { TimelineProps } from './games/widgets.js';

/** Who acts when: Espacio Salvaje's clock, or 12Plus's ribbon. */
export function Timeline(props: TimelineProps) {
  const { Timeline: Drawn } = widgetsOf(props.state);
  return <Drawn {...props} />;
}
