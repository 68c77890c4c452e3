import { type FormEvent, useEffect, useRef, useState } from 'react';
import { impossibleTotal, type Order, type RollDecision } from '../../../engine/index.js';
import type { Problem } from '../../../schema/index.js';
import { useSpeaker } from '../../speaker.js';
import { Button } from '../../ui/Button.js';
import { isTouchScreen } from '../../ui/gestures.js';
import { Problems } from '../../ui/Problems.js';
import { readTotal, totalsToTap } from './totals.js';

/** What the real dice add up to: typed, or tapped when there are few totals. */
export function RollForm({
  decision: { dice = '', min = 0, max = 0 },
  onChoose,
}: {
  decision: RollDecision;
  onChoose(order: Order): void;
}) {
  const speaker = useSpeaker();
  const [typed, setTyped] = useState('');
  const [fault, setFault] = useState<Problem | null>(null);
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (!isTouchScreen() && !document.querySelector('dialog[open]')) input.current?.focus();
  }, []);
  const submit = (event: FormEvent) => {
    event.preventDefault();
    const total = readTotal(typed);
    const problem = impossibleTotal(dice, total);
    setFault(problem);
    if (!problem && total !== undefined) onChoose({ do: 'roll', total });
  };
  return (
    <form className="roll-form" onSubmit={submit}>
      <p className="reasons">
        {speaker.say([
          'Lo que sumen los dados, sin añadir nada.',
          'What the dice add up to, with nothing added.',
        ])}
      </p>
      <div className="totals">
        {totalsToTap(dice).map((total) => (
          <Button key={total} onClick={() => onChoose({ do: 'roll', total })}>
            {String(total)}
          </Button>
        ))}
      </div>
      <div className="pair">
        <input
          ref={input}
          data-numbers
          inputMode={min < 0 ? 'text' : 'numeric'}
          aria-label={speaker.say(['Suma de los dados', 'Sum of the dice'])}
          placeholder={speaker.say(['Solo los dados: de {min} a {max}', 'The dice alone: {min} to {max}'], {
            min,
            max,
          })}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Button type="submit" look="primary">
          {speaker.say(['Anotar', 'Enter'])}
        </Button>
      </div>
      <Problems problems={fault ? [fault] : []} />
      <Button look="quiet" onClick={() => onChoose({ do: 'roll-for-me' })}>
        {speaker.term('orders', 'roll-for-me')}
      </Button>
    </form>
  );
}
