import type { Logged } from '../../engine/events.js';
import type { State } from '../../engine/state.js';
import { type Line, tell } from '../../text/narrate.js';
import { useSpeaker } from '../preferences.js';

/** The last few things that happened, newest first, without headings or declarations. */
export function Latest({ state, events, count }: { state: State; events: readonly Logged[]; count: number }) {
  const speaker = useSpeaker(state);
  const lines: (Line & { index: number })[] = [];
  for (let index = events.length - 1; index >= 0 && lines.length < count; index--) {
    const line = tell(speaker, events[index] as Logged);
    if (line && line.tone !== 'heading' && line.tone !== 'quiet') lines.push({ ...line, index });
  }
  if (lines.length === 0) return null;
  return (
    <section className="latest">
      <h2 className="eyebrow">{speaker.say(['Lo último', 'Latest'])}</h2>
      {lines.map(({ index, tone, text, math }) => (
        <p key={index} className={tone}>
          {text} {math && <small>{math}</small>}
        </p>
      ))}
    </section>
  );
}
