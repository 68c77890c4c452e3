import { Checkbox } from '../../ui/Checkbox.js';
import './log.css';
import { Dices, History } from 'lucide-react';
import { lazy, useLayoutEffect, useRef, useState } from 'react';
import type { Logged, State } from '../../../engine/index.js';
import { remembered, useObservable } from '../../data/observable.js';
import { useSpeaker } from '../../speaker.js';
import { Button } from '../../ui/Button.js';
import { Dialog } from '../../ui/Dialog.js';
import { type BlowLine, inParagraphs } from './blows.js';
import { type LogLine, linesBackwards } from './lines.js';
import type { News } from './news.js';

const RuleText = lazy(() => import('../../rulebook/RuleText.js'));

const PAGE = 50;
// Made once, so that React passes over the log's many icons.
const CORRECT_ICON = <Dices size={12} aria-hidden />;
const GO_BACK_ICON = <History size={12} aria-hidden />;
const declarations = remembered<'folded' | 'shown'>('declarations', 'folded', ['folded', 'shown']);

interface Props {
  readonly state: State;
  readonly events: readonly Logged[];
  readonly news: News;
  /** With it, each line has a button to mend the past from there. */
  onMend?(line: LogLine): void;
}

const showEnd = (box: HTMLElement | null) => box?.scrollTo(0, box.scrollHeight);

export function DeclarationsSwitch() {
  const speaker = useSpeaker();
  return (
    <Checkbox
      className="log-declarations"
      checked={useObservable(declarations) === 'shown'}
      onChange={(isShown) => declarations.set(isShown ? 'shown' : 'folded')}
    >
      {speaker.say(['Declaraciones', 'Declarations'])}
    </Checkbox>
  );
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
    showEnd(box.current);
  }, [events, isFolded]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => showEnd(box.current));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);

  const drawLine = ({ repeated = '', ...line }: BlowLine, place: number) => (
    <p
      key={place}
      className={`${line.tone} told-${line.type} ${line.index >= (news.since ?? events.length) ? 'fresh' : ''}`}
    >
      {repeated && <span className="unseen">{repeated}</span>}
      {line.text.slice(repeated.length)}{' '}
      <span className="workings">
        {onMend && line.type !== 'retold' && (place === 0 || line.math) ? (
          <MendButton line={line} onClick={() => onMend(line)} />
        ) : (
          line.math && <span className="math">{line.math}</span>
        )}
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
      </span>{' '}
    </p>
  );

  return (
    <section className="log" ref={box} tabIndex={0} aria-label={speaker.say(['Registro', 'Log'])}>
      {hasEarlier && (
        <Button look="quiet" onClick={() => setShown(shown + 10 * PAGE)}>
          {speaker.say(['Ver lo anterior', 'Show earlier'])}
        </Button>
      )}
      <div role="log">
        {inParagraphs(speaker, lines, events).map((paragraph) => (
          <div
            key={`${paragraph[0].index} ${paragraph[0].type}`}
            className={paragraph.some(({ tone }) => tone === 'harm') ? 'harm' : paragraph[0].tone}
          >
            {paragraph.map(drawLine)}
          </div>
        ))}
      </div>
      {/* The game master has it among the log's tabs. */}
      {!onMend && <DeclarationsSwitch />}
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

/** A sum is itself the button that corrects it. */
function MendButton({ line, onClick }: { line: LogLine; onClick(): void }) {
  const speaker = useSpeaker();
  const label = speaker.say(
    line.math ? ['Corregir esta tirada', 'Correct this roll'] : ['Volver aquí', 'Go back to here'],
  );
  return (
    <button
      type="button"
      className="mend"
      title={label}
      aria-label={`${label}: ${line.text} ${line.math ?? ''}`.trim()}
      onClick={onClick}
    >
      {line.math && <span className="math">{line.math}</span>}
      {line.math ? CORRECT_ICON : GO_BACK_ICON}
    </button>
  );
}
