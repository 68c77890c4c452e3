import { Checkbox } from '../../ui/Checkbox.js';
import './log.css';
import { Dices, History } from 'lucide-react';
import { lazy, useLayoutEffect, useRef, useState } from 'react';
import type { Logged, State } from '../../../engine/index.js';
import { remembered, useObservable } from '../../data/observable.js';
import { useSpeaker } from '../../preferences.js';
import { Button } from '../../ui/Button.js';
import { Dialog } from '../../ui/Dialog.js';
import { type LogLine, linesBackwards } from './lines.js';
import type { News } from './news.js';

const RuleText = lazy(() => import('../../rulebook/RuleText.js'));

const PAGE = 40;
// Made once, so that React passes over the log's many icons.
const CORRECT_ICON = <Dices size={15} aria-hidden />;
const GO_BACK_ICON = <History size={15} aria-hidden />;
const declarations = remembered<'folded' | 'shown'>('declarations', 'folded', ['folded', 'shown']);

interface Props {
  readonly state: State;
  readonly events: readonly Logged[];
  readonly news: News;
  /** With it, each line has a button to mend the past from there. */
  onMend?(line: LogLine): void;
}

/** Keeps the end in sight, and leaves out the arithmetic when the new lines would not all fit with it. */
function showNews(box: HTMLElement): void {
  box.classList.remove('tight');
  const first = box.querySelector<HTMLElement>('.fresh');
  if (first && box.scrollHeight - first.offsetTop > box.clientHeight) box.classList.add('tight');
  box.scrollTo(0, box.scrollHeight);
}

/** The fight so far, with the arithmetic of each roll and the rule behind it. */
export function Log({ state, events, news, onMend }: Props) {
  const speaker = useSpeaker(state);
  const [shown, setShown] = useState(PAGE);
  const [rule, setRule] = useState<string>();
  const isFolded = useObservable(declarations) === 'folded';
  const box = useRef<HTMLElement>(null);
  const lines: LogLine[] = [];
  let hasEarlier = false;
  for (const line of linesBackwards(speaker, events, news)) {
    hasEarlier = lines.length >= shown;
    if (hasEarlier) break;
    const isEmptySecond = line.type === 'second-started' && (lines[0]?.tone ?? 'heading') === 'heading';
    if (!(isFolded && (line.type === 'declared' || isEmptySecond))) lines.unshift(line);
  }
  useLayoutEffect(() => {
    if (box.current) showNews(box.current);
  }, [events, isFolded]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => box.current && showNews(box.current));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);

  return (
    <section className="log" ref={box} tabIndex={0} aria-label={speaker.say(['Registro', 'Log'])}>
      {hasEarlier && (
        <Button look="quiet" onClick={() => setShown(shown + 10 * PAGE)}>
          {speaker.say(['Ver lo anterior', 'Show earlier'])}
        </Button>
      )}
      <div role="log">
        {lines.map((line) => (
          <p
            key={`${line.index} ${line.type}`}
            className={`${line.tone} told-${line.type} ${line.index >= (news.since ?? events.length) ? 'fresh' : ''}`}
          >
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
            {onMend && line.type !== 'retold' && <MendButton line={line} onClick={() => onMend(line)} />}
          </p>
        ))}
      </div>
      <Checkbox
        className="log-declarations"
        checked={!isFolded}
        onChange={(isShown) => declarations.set(isShown ? 'shown' : 'folded')}
      >
        {speaker.say(['Ver las declaraciones', 'Show declarations'])}
      </Checkbox>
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

function MendButton({ line, onClick }: { line: LogLine; onClick(): void }) {
  const speaker = useSpeaker();
  const label = speaker.say(
    line.math ? ['Corregir esta tirada', 'Correct this roll'] : ['Volver aquí', 'Go back to here'],
  );
  return (
    <button
      type="button"
      className="rule-link mend"
      title={label}
      aria-label={`${label}: ${line.text}`}
      onClick={onClick}
    >
      {line.math ? CORRECT_ICON : GO_BACK_ICON}
    </button>
  );
}
