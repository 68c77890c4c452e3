import { type FormEvent, useEffect, useRef, useState } from 'react';
import { diceOf, totalsOf } from '../../../../dice/index.js';
import { impossibleTotal, type StandingRoll, type State } from '../../../../engine/index.js';
import { describePreview, describeStandingRoll } from '../../../../text/index.js';
import { client } from '../../../data/client.js';
import { useData } from '../../../data/useData.js';
import { readTotal, totalsToTap } from '../../../fight/decision/totals.js';
import { useSpeaker } from '../../../speaker.js';
import { Button } from '../../../ui/Button.js';
import { isTouchScreen } from '../../../ui/gestures.js';
import { Problems } from '../../../ui/Problems.js';

interface Props {
  readonly fight: string;
  readonly state: State;
  readonly revision: number;
  readonly rolls: readonly StandingRoll[];
  onCorrect(roll: number, total: number): void;
}

/** Which of a line's rolls, and its right total. It can be confirmed only once its preview is showing. */
export function CorrectionForm({ fight, state, revision, rolls, onCorrect }: Props) {
  const speaker = useSpeaker(state);
  const [chosen, setChosen] = useState(rolls[0]?.id);
  const [typed, setTyped] = useState('');
  const [isSubmitted, setSubmitted] = useState(false);
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (!isTouchScreen()) input.current?.focus();
  }, []);
  const roll = rolls.find(({ id }) => id === chosen);
  const total = readTotal(typed);
  const fault = roll && impossibleTotal(roll.dice, total);
  const body = roll &&
    total !== undefined &&
    total !== roll.total &&
    !fault && { roll: roll.id, total, revision };
  const { data: preview, problems } = useData(
    async () => body && client.previewCorrection({ id: fight, body }),
    [JSON.stringify(body)],
  );
  if (!roll) return null;

  const enter = (text: string) => {
    setTyped(text);
    setSubmitted(false);
  };
  const choose = (id: number) => {
    setChosen(id);
    enter('');
  };
  const submit = (event: FormEvent) => {
    event.preventDefault();
    setSubmitted(true);
    if (body && preview) onCorrect(body.roll, body.total);
  };
  const totals = totalsToTap(roll.dice);
  const [least = 0] = totalsOf(diceOf(roll.dice));
  return (
    <form className="stack" onSubmit={submit}>
      <fieldset className="mended-rolls" aria-label={speaker.say(['Qué tirada', 'Which roll'])}>
        {rolls.map((each) => (
          <label key={each.id}>
            <input type="radio" name="roll" checked={each === roll} onChange={() => choose(each.id)} />
            {describeStandingRoll(speaker, each)}
          </label>
        ))}
      </fieldset>
      {totals.length > 0 && (
        <div className="totals">
          {totals.map((each) => (
            <Button
              key={each}
              tabIndex={-1}
              aria-pressed={each === total}
              disabled={each === roll.total}
              onClick={() => enter(String(each))}
            >
              {String(each)}
            </Button>
          ))}
        </div>
      )}
      <div className="mended-total">
        <input
          ref={input}
          inputMode={least < 0 ? 'text' : 'numeric'}
          aria-label={speaker.say(['Suma correcta de los dados', 'Right sum of the dice'])}
          placeholder={speaker.say(['Suma correcta, sin modificadores', 'Right sum, without modifiers'])}
          value={typed}
          onChange={({ target }) => enter(target.value)}
        />
        <Button type="submit" look={preview ? 'primary' : 'plain'} aria-disabled={!preview}>
          {speaker.say(['Corregir esta tirada', 'Correct this roll'])}
        </Button>
      </div>
      <Problems problems={fault && (isSubmitted || typed.length > 1) ? [fault] : problems} />
      <div className="mend-preview" aria-live="polite">
        {preview &&
          describePreview(speaker, preview).map(({ kind, title, items }) => (
            <section key={kind} className={kind}>
              <h3 className="eyebrow">{title}</h3>
              <ul>
                {items.map((item, at) => (
                  <li key={at}>{item}</li>
                ))}
              </ul>
            </section>
          ))}
      </div>
    </form>
  );
}
