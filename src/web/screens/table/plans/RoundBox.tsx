import './round-box.css';
import { Check, X } from 'lucide-react';
import { use, useDeferredValue, useMemo, useState } from 'react';
import { present, who } from '../../../../engine/index.js';
import { loadRoundReader, type Planned } from '../../../../host/index.js';
import type { Problem } from '../../../../schema/index.js';
import { describePlan } from '../../../../text/index.js';
import { problemsOf } from '../../../data/problems.js';
import type { OpenFight } from '../../../fight/useFight.js';
import { useSending } from '../../../fight/useSending.js';
import { useSpeaker } from '../../../preferences.js';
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
export default function RoundBox({ view: { id, state }, events, send, onClose }: Props) {
  const speaker = useSpeaker(state);
  const { readRound } = use(reader);
  const { problems, attempt } = useSending();
  const [text, setText] = useState(unsent.get(id) ?? '');
  const settled = useDeferredValue(text);
  const { whole, lines } = useMemo(() => {
    const read = (part: string): { plans: Planned[]; faults: readonly Problem[] } => {
      try {
        return { plans: readRound(state, part, events), faults: [] };
      } catch (error) {
        return { plans: [], faults: problemsOf(error) };
      }
    };
    const whole = read(settled);
    const lines = settled.split('\n').flatMap((line, at) => {
      const faults = whole.faults.filter((fault) => fault.line === at + 1);
      const plans = faults.length > 0 ? [] : read(line).plans;
      return faults.length + plans.length > 0 ? { number: at + 1, plans, faults } : [];
    });
    return { whole, lines };
  }, [readRound, state, events, settled]);
  // A team's line does not count for a member who has another.
  const counts = (plan: Planned) =>
    lines.every(
      ({ plans }) => plans.length > 1 || plans[0] === plan || plans[0]?.combatant !== plan.combatant,
    );
  const give = () =>
    attempt(async () => {
      await send({ type: 'plans', plans: readRound(state, text, events) });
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
              {plans.filter(counts).map(({ combatant, orders = [], ...manner }) => (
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
      <Problems
        problems={[...problems, ...whole.faults.filter(({ line }) => !line && settled.trim() !== '')]}
        speaker={speaker}
      />
      <div className="row">
        <span className="spacer" />
        <Button look="primary" disabled={whole.plans.length === 0} onClick={give}>
          {speaker.say(['Dar las órdenes', 'Give the orders'])}
        </Button>
      </div>
    </Dialog>
  );
}
