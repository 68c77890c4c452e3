import './timeline.css';
import { gameIdOf } from '../../games/index.js';
import { TIMELINES, type TimelineProps } from './widgets/timelines.js';

/** Who acts when: Espacio Salvaje's clock, or 12Plus's ribbon. */
export function Timeline(props: TimelineProps) {
  const { Drawn } = TIMELINES[gameIdOf(props.state.ruleset)];
  return <Drawn {...props} />;
}
