import type { Logged } from '../../../engine/index.js';
import { describeRetelling, type Line, type Speaker, tell, waysBackwards } from '../../../text/index.js';
import type { News } from './news.js';

export interface LogLine extends Line {
  /** The place of its event in the log. */
  readonly index: number;
  /** That event's, or `retold` for the notice that follows a retelling. */
  readonly type: string;
}

/** Newest first, and only as many as are read, so that a long fight draws as fast as a short one. */
export function* linesBackwards(
  speaker: Speaker,
  events: readonly Logged[],
  { retold }: News,
): Generator<LogLine> {
  for (const [index, event] of waysBackwards(events)) {
    if (retold?.until === index + 1)
      yield {
        text: describeRetelling(speaker, retold),
        tone: 'ruling',
        round: retold.round,
        index,
        type: 'retold',
      };
    const line = tell(speaker, event);
    if (line) yield { ...line, index, type: event.type };
  }
}
