import { Dices, X } from 'lucide-react';
import { useState } from 'react';
import { who } from '../../engine/index.js';
import { describeCheck } from '../../text/index.js';
import { useSpeaker } from '../speaker.js';
import { Button } from '../ui/Button.js';
import { describeChance } from './outlook.js';
import { type Rolling, rollsIn, ToldRoll, useRolling } from './rolling.js';

interface Props extends Rolling {
  readonly own: readonly string[];
  /** Where nothing else shows a roll, its result stays until it is dismissed. */
  readonly keepsResult?: boolean;
}

/** What the game master asks of a seat's combatants. */
export default function Prompts({ own, keepsResult, ...rolling }: Props) {
  const { state, events } = rolling;
  const speaker = useSpeaker(state);
  const { check, extras } = useRolling(rolling);
  const [rolledFor, setRolledFor] = useState<string>();
  const asked = (state.checks ?? []).filter(({ target }) => own.includes(target));
  return (
    <>
      {asked.map(({ target, ...request }) => (
        <div key={target} className="row check-prompt" role="alert">
          <p className="spacer">
            <span>
              {speaker.say(['El máster pide a {target}:', 'The game master asks {target} for:'], { target })}
            </span>
            <b>{describeCheck(speaker, request)}</b>
            <span>{describeChance(speaker, state, who(state, target), request)}</span>
          </p>
          <Button
            look="primary"
            icon={Dices}
            onClick={() =>
              check(who(state, target), { do: 'answer-check', targets: [target] }, () => setRolledFor(target))
            }
          >
            {speaker.say(['Tirar', 'Roll'])}
          </Button>
        </div>
      ))}
      {keepsResult && rolledFor && asked.length === 0 && (
        <div className="row check-prompt" role="status">
          <ToldRoll state={state} event={rollsIn(events).findLast(({ by }) => by === rolledFor)} />
          <Button
            look="quiet"
            icon={X}
            label={speaker.say(['Cerrar', 'Close'])}
            onClick={() => setRolledFor(undefined)}
          />
        </div>
      )}
      {extras}
    </>
  );
}
