import './latest.css';
import { ChevronDown, ChevronUp } from 'lucide-react';
import { useState } from 'react';
import type { Logged, State } from '../../../engine/index.js';
import { type LogLine, linesBackwards } from '../../fight/log/lines.js';
import { firstNew, type News } from '../../fight/log/news.js';
import { useSpeaker } from '../../preferences.js';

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
  /** Above a question: only the newest line about the seat, until it is unfolded. */
  readonly folds?: boolean;
}

const isAbout = (event: Logged | undefined, ids: readonly string[]) =>
  ['by', 'target', 'against'].some((key) => event && ids.includes(Reflect.get(event, key)));

/** The last things that happened, newest first, without headings or declarations. */
export function Latest({ state, events, count, news, seat, folds }: Props) {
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
  if (lines.length === 0) return null;
  const isFolded = folds && !isUnfolded;
  const gist = lines.find(({ index, type }) => type === 'retold' || isAbout(events[index], seat ?? []));
  const shown = isFolded ? [gist ?? lines[0]].flatMap((line) => line ?? []) : lines;
  const hasArithmetic = !isFolded && (!seat || lines.length <= MOST_WITH_ARITHMETIC);
  const Arrow = isFolded ? ChevronDown : ChevronUp;
  return (
    <section
      className={isFolded ? 'latest folded' : 'latest'}
      aria-label={speaker.say(['Lo último', 'Latest'])}
    >
      <div>
        {shown.map(({ index, type, tone, text, math }) => (
          <p key={`${index} ${type}`} className={seat && index < since ? `${tone} seen` : tone}>
            {text} {math && hasArithmetic && <small>{math}</small>}
          </p>
        ))}
        {isCut && !isFolded && (
          <small>{speaker.say(['Hay más en Registro.', 'There is more in the Log.'])}</small>
        )}
      </div>
      {folds && (
        <button type="button" aria-expanded={isUnfolded} onClick={() => setUnfolded(!isUnfolded)}>
          <span className="unseen">{speaker.say(['Lo último', 'Latest'])}</span>
          {isFolded && lines.length > 1 && `+${lines.length - 1}`}
          <Arrow size={14} aria-hidden />
        </button>
      )}
    </section>
  );
}
