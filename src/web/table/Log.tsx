import './log.css';
import { lazy, useLayoutEffect, useRef, useState } from 'react';
import type { Logged } from '../../engine/events.js';
import type { State } from '../../engine/state.js';
import { type Line, tell } from '../../text/narrate.js';
import { useSpeaker } from '../preferences.js';
import { Button } from '../ui/Button.js';
import { Dialog } from '../ui/Dialog.js';

const RuleText = lazy(() => import('../rules/RuleText.js'));

/** Only the latest lines are put into words, so that a long fight draws as fast as a short one. */
const PAGE = 40;

/** The fight so far, with the arithmetic of each roll and the rule behind it. */
export function Log({ state, events }: { state: State; events: readonly Logged[] }) {
  const speaker = useSpeaker(state);
  const [shown, setShown] = useState(PAGE);
  const [rule, setRule] = useState<string>();
  const box = useRef<HTMLElement>(null);
  const lines: (Line & { index: number; type: string })[] = [];
  let index = events.length;
  while (lines.length < shown && index-- > 0) {
    const event = events[index] as Logged;
    const line = tell(speaker, event);
    if (line) lines.unshift({ ...line, index, type: event.type });
  }
  useLayoutEffect(() => {
    if (events.length > 0) box.current?.scrollTo(0, box.current.scrollHeight);
  }, [events]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => box.current?.scrollTo(0, box.current.scrollHeight));
    observer.observe(box.current as HTMLElement);
    return () => observer.disconnect();
  }, []);

  return (
    <section className="log" ref={box} tabIndex={0} aria-label={speaker.say(['Registro', 'Log'])}>
      {index > 0 && (
        <Button look="quiet" onClick={() => setShown(shown + 10 * PAGE)}>
          {speaker.say(['Ver lo anterior', 'Show earlier'])}
        </Button>
      )}
      <div role="log">
        {lines.map((line) => (
          <p key={line.index} className={`${line.tone} told-${line.type}`}>
            <span>
              {line.text} {line.math && <span className="math">{line.math}</span>}
            </span>
            {line.rule && line.tone !== 'heading' && (
              <button
                type="button"
                className="rule-link"
                title={speaker.say(['Ver la regla', 'See the rule'])}
                onClick={() => setRule(line.rule)}
              >
                {line.rule}
              </button>
            )}
          </p>
        ))}
      </div>
      {rule && (
        <Dialog
          title={speaker.say(['Regla {rule}', 'Rule {rule}'], { rule })}
          onClose={() => setRule(undefined)}
        >
          <RuleText ruleset={state.ruleset} id={rule} />
        </Dialog>
      )}
    </section>
  );
}
