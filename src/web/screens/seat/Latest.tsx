import './latest.css';
import { useEffect, useRef } from 'react';
import type { Logged, State } from '../../../engine/index.js';
import { type LogLine, linesBackwards } from '../../fight/log/lines.js';
import { firstNew, type News } from '../../fight/log/news.js';
import { useSpeaker } from '../../preferences.js';

/** What fits a phone above its question. */
const MOST_LINES = 12;
const MOST_WITH_ARITHMETIC = 4;
/** With more, it gives up its room to the question and scrolls. */
const MOST_NEVER_FOLDED = 2;

interface Props {
  readonly state: State;
  readonly events: readonly Logged[];
  /** How many lines it shows even when fewer are new. */
  readonly count: number;
  readonly news: News;
  /** With a seat, it tells in order all that has happened since its last decision. Without, the newest comes first. */
  readonly seat?: readonly string[];
}

/** The last things that happened, without headings or declarations. */
export function Latest({ state, events, count, news, seat }: Props) {
  const speaker = useSpeaker(state);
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
  const box = useRef<HTMLElement>(null);
  const isLong = seat !== undefined && lines.length > MOST_NEVER_FOLDED;
  // After every drawing, since the question under it decides how much room it has.
  useEffect(() => {
    if (isLong) box.current?.scrollTo(0, box.current.scrollHeight);
  });
  if (lines.length === 0) return null;
  const isCrowded = seat && lines.length > MOST_WITH_ARITHMETIC;
  return (
    <section
      ref={box}
      className={`latest ${isCrowded ? 'crowded' : ''} ${isLong ? 'long' : ''}`}
      tabIndex={isLong ? 0 : undefined}
    >
      <h2 className="eyebrow">
        {speaker.say(
          isCut ? ['Lo último (hay más en Registro)', 'Latest (more in the Log)'] : ['Lo último', 'Latest'],
        )}
      </h2>
      {(seat ? lines.toReversed() : lines).map(({ index, type, tone, text, math }) => (
        <p key={`${index} ${type}`} className={seat && index < since ? `${tone} seen` : tone}>
          {text} {math && !isCrowded && <small>{math}</small>}
        </p>
      ))}
    </section>
  );
}
