import './latest.css';
import { ChevronDown, ChevronUp } from 'lucide-react';
import { useState } from 'react';
import type { Decision, Logged, State } from '../../../engine/index.js';
import { type LogLine, linesBackwards } from '../../fight/log/lines.js';
import { firstNew, type News } from '../../fight/log/news.js';
import { useSpeaker } from '../../speaker.js';

const MOST_LINES = 12;
const MOST_WITH_ARITHMETIC = 4;

interface Props {
  readonly state: State;
  readonly events: readonly Logged[];
  /** How many lines it shows even when fewer are new. */
  readonly count: number;
  readonly news: News;
  /** With a seat, it tells all that has happened since its last decision. */
  readonly seat?: readonly string[];
  /** Between a map and a question: only one line, until it is unfolded. */
  readonly question?: Decision | null;
}

/** Of lines that come newest first, the one that bears most on a question. */
function gistOf(lines: readonly LogLine[], events: readonly Logged[], { by, against = by }: Decision) {
  const names = ({ index }: LogLine, id: string) =>
    ['by', 'target', 'against'].some((key) => Reflect.get(events[index] ?? {}, key) === id);
  return (
    lines.find(
      (line) =>
        line.type === 'retold' || line.type === 'narrated' || (names(line, by) && names(line, against)),
    ) ?? lines[0]
  );
}

/** The last things that happened, without headings or declarations. */
export function Latest({ state, events, count, news, seat, question }: Props) {
  const speaker = useSpeaker(state);
  const [isUnfolded, setUnfolded] = useState(false);
  const since = seat ? firstNew(events, news, seat) : events.length;
  const lines: LogLine[] = [];
  let isCut = false;
  for (const line of linesBackwards(speaker, events, news)) {
    if (lines.length >= count && line.index < since) break;
    if (line.tone === 'heading' || line.tone === 'quiet') continue;
    isCut = lines.length >= MOST_LINES;
    if (isCut) break;
    lines.push(line);
  }
  if (lines.length === 0)
    return (
      seat && (
        <small className="latest-none">
          {speaker.say(['Aún no ha pasado nada.', 'Nothing has happened yet.'])}
        </small>
      )
    );
  const isFolded = question && !isUnfolded;
  const shown = isFolded
    ? [gistOf(lines, events, question)].flatMap((line) => line ?? [])
    : lines.toReversed();
  const hasArithmetic = !isFolded && (!seat || lines.length <= MOST_WITH_ARITHMETIC);
  const Arrow = isFolded ? ChevronDown : ChevronUp;
  return (
    <section
      className={`latest ${isFolded ? 'folded' : question ? '' : 'running'}`}
      tabIndex={seat && !question ? 0 : undefined}
      aria-label={speaker.say(['Lo último', 'Latest'])}
    >
      <div>
        {isCut && !isFolded && (
          <small>{speaker.say(['Hay más en Registro.', 'There is more in the Log.'])}</small>
        )}
        {shown.map(({ index, type, tone, text, math }) => (
          <p
            key={`${index} ${type}`}
            className={`${tone} told-${type} ${seat && index < since ? 'seen' : ''}`}
          >
            {text} {math && hasArithmetic && <small>{math}</small>}
          </p>
        ))}
      </div>
      {question && (
        <button type="button" aria-expanded={isUnfolded} onClick={() => setUnfolded(!isUnfolded)}>
          <span className="unseen">{speaker.say(['Lo último', 'Latest'])}</span>
          {isFolded && lines.length > 1 && `+${lines.length - 1}`}
          <Arrow size={14} aria-hidden />
        </button>
      )}
    </section>
  );
}
