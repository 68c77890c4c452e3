import { Dices, X } from 'lucide-react';
import { Fragment } from 'react';
import { plainly, present } from '../../engine/index.js';
import { describeCheck, verdictOf } from '../../text/index.js';
import { useSpeaker } from '../speaker.js';
import { Button } from '../ui/Button.js';
import { describeChance } from './outlook.js';
import { type Rolling, useRolling } from './rolling.js';

/** The game master's list of who has been asked for what, and how each did. */
export default function Results(rolling: Pick<Rolling, 'state' | 'send'>) {
  const { state } = rolling;
  const speaker = useSpeaker(state);
  const { rule, check, extras } = useRolling(rolling);
  const rows = (state.checks ?? []).flatMap((asked) => {
    const one = present(state).find(({ id }) => id === asked.target);
    return one ? { ...asked, one, title: describeCheck(speaker, asked) } : [];
  });
  if (rows.length === 0) return null;
  const owing = rows.flatMap(({ target, result }) => (result ? [] : target));
  return (
    <section className="stack check-results" aria-label={speaker.say(['Prueba pedida', 'Check asked for'])}>
      <ul aria-live="polite" tabIndex={0}>
        {rows.map(({ one, title, result, ...asked }, place) => (
          <Fragment key={one.id}>
            {plainly(title) !== plainly(rows[place - 1]?.title ?? '') && (
              <li className="row">
                <b>{title}</b>
              </li>
            )}
            <li className="row">
              <span className="clip spacer">{one.profile.name}</span>
              <small className="muted">{describeChance(speaker, state, one, asked)}</small>
              {result ? (
                <b className={result.success === undefined ? '' : result.success ? 'passed' : 'failed'}>
                  {speaker.number(result.total)}{' '}
                  {result.success !== undefined && speaker.say(verdictOf(result.success))}
                </b>
              ) : (
                <Button
                  icon={Dices}
                  label={speaker.say(['Tirar por {by}', 'Roll for {by}'], { by: one.id })}
                  onClick={() => check(one, { do: 'answer-check', targets: [one.id] })}
                />
              )}
            </li>
          </Fragment>
        ))}
      </ul>
      {extras}
      <div className="row">
        {owing.length > 0 && (
          <Button onClick={() => rule({ do: 'answer-check', targets: owing })}>
            {speaker.say(['Tirar por quien falta', 'Roll for the rest'])}
          </Button>
        )}
        <Button look="quiet" icon={X} onClick={() => rule({ do: 'close-checks' })}>
          {speaker.say(owing.length > 0 ? ['Retirar', 'Drop'] : ['Cerrar', 'Close'])}
        </Button>
      </div>
    </section>
  );
}
