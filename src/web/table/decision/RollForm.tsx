import { type FormEvent, useEffect, useRef, useState } from 'react';
import { diceOf, totalsOf } from '../../../dice/notation.js';
import type { RollDecision } from '../../../engine/decisions.js';
import { impossibleTotal } from '../../../engine/fight-dice.js';
import type { Order } from '../../../engine/orders.js';
import type { Problem } from '../../../engine/problem.js';
import { useSpeaker } from '../../preferences.js';
import { Button } from '../../ui/Button.js';
import { Problems } from '../../ui/Problems.js';

const MOST_BUTTONS = 20;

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
    // On a touch screen the focus would raise a keyboard over the buttons.
    if (!matchMedia('(pointer: coarse)').matches && !document.querySelector('dialog[open]'))
      input.current?.focus();
  }, []);
  const submit = (event: FormEvent) => {
    event.preventDefault();
    const total = /^\s*[+-]?\d+\s*$/.test(typed) ? Number(typed) : undefined;
    const problem = impossibleTotal(dice, total);
    setFault(problem);
    if (!problem) onChoose({ do: 'roll', total });
  };
  const possible = totalsOf(diceOf(dice));
  const totals = possible.length <= MOST_BUTTONS ? possible : [];
  return (
    <form className="stack" onSubmit={submit}>
      <div className="totals">
        {totals.map((total) => (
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
