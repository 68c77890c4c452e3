import './round-box.css';
import { Check, X } from 'lucide-react';
import { use, useDeferredValue, useMemo, useState } from 'react';
import { present, who } from '../../../../engine/index.js';
import { loadRoundReader } from '../../../../host/index.js';
import { describePlan } from '../../../../text/index.js';
import type { OpenFight } from '../../../fight/useFight.js';
import { useSending } from '../../../fight/useSending.js';
import { useSpeaker } from '../../../speaker.js';
import { Button } from '../../../ui/Button.js';
import { Dialog } from '../../../ui/Dialog.js';
import { Problems } from '../../../ui/Problems.js';

const reader = loadRoundReader();

/** By fight: what was typed outlasts a look at the table. */
const unsent = new Map<string, string>();

interface Props extends Pick<OpenFight, 'view' | 'events' | 'send'> {
  onClose(): void;
}

/** A whole round of orders, typed or pasted from a chat. Each line shows how it was understood. */
export default function RoundBox({ view: { id, state, plans: made }, events, send, onClose }: Props) {
  const speaker = useSpeaker(state);
  const { readLines } = use(reader);
  const { problems, attempt } = useSending();
  const [text, setText] = useState(unsent.get(id) ?? '');
  const settled = useDeferredValue(text);
  const lines = useMemo(
    () => readLines({ state, events, plans: made }, settled),
    [readLines, state, events, made, settled],
  );
  const given = lines.flatMap(({ plans }) => plans);
  const isReady = settled === text && given.length > 0 && lines.every(({ faults }) => faults.length === 0);
  const give = () =>
    attempt(async () => {
      await send({ type: 'plans', plans: given });
      unsent.delete(id);
      onClose();
    });
  const [first, ...others] = present(state).flatMap(({ out, profile }) => (out ? [] : profile));
  const example = {
    name: first?.name ?? '',
    foe: others.find(({ team }) => team !== first?.team)?.name ?? '',
  };
  return (
    <Dialog wide title={speaker.say(['Órdenes del chat', 'Orders from the chat'])} onClose={onClose}>
      <label className="round-box">
        {speaker.say([
          'Una línea por combatiente, grupo o bando. Valen también «otra vez», «seguir así» y «pase lo que pase».',
          'One line for each combatant, group or team. "Again", "keep on" and "regardless" work too.',
        ])}
        <textarea
          data-autofocus
          rows={7}
          spellCheck={false}
          placeholder={speaker.say(
            [
              '{name}: mover hacia {foe}; atacar a {foe}; seguir así',
              '{name}: move toward {foe}; attack {foe}; keep on',
            ],
            example,
          )}
          value={text}
          onChange={({ target }) => {
            unsent.set(id, target.value);
            setText(target.value);
          }}
        />
      </label>
      <ol className="round-lines" aria-label={speaker.say(['Así se entiende', 'How it is understood'])}>
        {lines.map(({ number, plans, faults }) => (
          <li key={number} className={faults.length > 0 ? 'wrong' : undefined}>
            <small>{number}</small>
            {faults.length > 0 ? <X size={16} aria-hidden /> : <Check size={16} aria-hidden />}
            <div>
              {faults.map((fault) => speaker.problem(fault)).join(' ')}
              {plans.map(({ combatant, orders = [], ...manner }) => (
                <p key={combatant}>
                  <b>{who(state, combatant).profile.name}:</b>{' '}
                  {orders.length > 0
                    ? describePlan(speaker, combatant, { orders, ...manner })
                    : speaker.say(['se borra su plan', 'its plan is cleared'])}
                </p>
              ))}
            </div>
          </li>
        ))}
      </ol>
      <Problems problems={problems} speaker={speaker} />
      <div className="row">
        <span className="spacer" />
        <Button look="primary" disabled={!isReady} onClick={give}>
          {speaker.say(['Dar las órdenes', 'Give the orders'])}
        </Button>
      </div>
    </Dialog>
  );
}
