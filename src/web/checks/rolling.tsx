import './checks.css';
import '../fight/decision/decision.css';
import { useState } from 'react';
import { diceOf } from '../../dice/index.js';
import {
  type CheckRuling,
  type Combatant,
  isOfType,
  type Logged,
  rollDecision,
  type State,
} from '../../engine/index.js';
import { screenRulesOf } from '../../games/screen-rules.js';
import { tell } from '../../text/index.js';
import { RollForm } from '../fight/decision/RollForm.js';
import { useSending } from '../fight/useSending.js';
import { useSpeaker } from '../speaker.js';
import { Dialog } from '../ui/Dialog.js';
import { Problems } from '../ui/Problems.js';

/** Where checks are rolled: a fight, or a campaign between fights. */
export interface Rolling {
  readonly state: State;
  readonly events: readonly Logged[];
  /** It rejects with an `InputError`. */
  send(command: { readonly type: 'rule'; readonly ruling: CheckRuling }): Promise<unknown>;
}

type Check = Extract<CheckRuling, { do: 'check' | 'answer-check' }>;

export const checkRulesOf = ({ ruleset }: State) => screenRulesOf(ruleset).checks;

/** Sends one ruling at a time. `extras` shows a refusal, and asks for the total of someone's real dice. */
export function useRolling({ state, send }: Pick<Rolling, 'state' | 'send'>) {
  const speaker = useSpeaker(state);
  const { problems, attempt } = useSending();
  const [waiting, setWaiting] = useState<{ one: Combatant; ruling: Check; after?(): void }>();
  const { dice } = checkRulesOf(state);
  const rule = (ruling: CheckRuling, after?: () => void) =>
    attempt(async () => {
      await send({ type: 'rule', ruling });
      after?.();
    });
  const check = (one: Combatant, ruling: Check, after?: () => void) =>
    one.profile.dice === 'real' ? setWaiting({ one, ruling, after }) : rule(ruling, after);
  const extras = (
    <>
      <Problems problems={problems} speaker={speaker} />
      {waiting && (
        <Dialog
          title={speaker.say(['{by} tira {dice}', '{by} rolls {dice}'], { by: waiting.one.id, dice })}
          onClose={() => setWaiting(undefined)}
        >
          <RollForm
            decision={rollDecision(waiting.one.id, 'check', diceOf(dice))}
            onChoose={({ total }) => {
              setWaiting(undefined);
              rule({ ...waiting.ruling, total }, waiting.after);
            }}
          />
        </Dialog>
      )}
    </>
  );
  return { rule, check, extras };
}

export const rollsIn = (events: readonly Logged[]) =>
  events.flatMap((event) => (isOfType(event, 'checked') || isOfType(event, 'rolled') ? event : []));

/** One line of a log, with its arithmetic. */
export function ToldRoll({ state, event, note }: { state: State; event?: Logged; note?: string }) {
  const speaker = useSpeaker(state);
  const line = event && tell(speaker, event);
  if (!line) return null;
  return (
    <p className={`told-roll spacer ${line.tone}`}>
      {line.text} <small>{[note, line.math].filter(Boolean).join(' · ')}</small>
    </p>
  );
}
