import { isOfType, type Logged } from '../../../engine/index.js';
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

/** What an attack leads to, in either game. */
const SEQUELS = ['parry-declared', 'parry', 'damage', 'out', 'grabbed', 'pushed', 'seized'];

/** An attack goes with what came of it, and any other line alone. */
export function inBlows(lines: readonly LogLine[]): [LogLine, ...LogLine[]][] {
  const groups: [LogLine, ...LogLine[]][] = [];
  for (const line of lines) {
    const last = groups.at(-1);
    if (last?.[0].type === 'attack' && SEQUELS.includes(line.type)) last.push(line);
    else groups.push([line]);
  }
  return groups;
}

/** The name that a sequel begins with, if it is that of the attack's target and so goes without saying. */
export function repeatedName(
  speaker: Speaker,
  events: readonly Logged[],
  attack: LogLine,
  sequel: LogLine,
): string {
  const [blow, event] = [events[attack.index], events[sequel.index]];
  if (!blow || !event || !isOfType(blow, 'attack') || blow.aim || ('aim' in event && event.aim)) return '';
  const name = `${speaker.name(blow.target)} `;
  const subject = 'target' in event ? event.target : 'by' in event && event.by;
  return subject === blow.target && sequel.text.startsWith(name) ? name : '';
}
