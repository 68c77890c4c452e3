import { Minus, Plus, X } from 'lucide-react';
import { type SubmitEvent, useState } from 'react';
import { present, rulingsOffered, type State } from '../../../../engine/index.js';
import { readRuling } from '../../../../formats/index.js';
import { rulesetFor } from '../../../../games/index.js';
import { describeCondition } from '../../../../text/index.js';
import type { RulingStart } from '../../../fight/rulings.js';
import { SheetCard } from '../../../fight/SheetCard.js';
import type { Send } from '../../../fight/useFight.js';
import { useSending } from '../../../fight/useSending.js';
import { useSpeaker } from '../../../preferences.js';
import { Button } from '../../../ui/Button.js';
import { Checkbox } from '../../../ui/Checkbox.js';
import { Dialog } from '../../../ui/Dialog.js';
import { isTouchScreen } from '../../../ui/gestures.js';
import { Problems } from '../../../ui/Problems.js';
import { PlayedByPicker } from './PlayedByPicker.js';

interface Props {
  readonly state: State;
  /** One combatant, or a whole team. */
  readonly about: { readonly id?: string; readonly team?: string };
  readonly send: Send;
  onRuling(start: RulingStart): void;
  onClose(): void;
}

const SHORTCUTS = [
  'reveal',
  'condition',
  'modify',
  'counter',
  'edit',
  'copy',
  'withdraw',
  'arrive',
  'rejoin',
  'remove',
];

/** Someone's sheet, with the rulings most often made about one combatant a click away. */
export default function SheetDialog({ state, about, send, onRuling, onClose }: Props) {
  const speaker = useSpeaker(state);
  const [amount, setAmount] = useState('');
  const [isProtected, setProtected] = useState(true);
  const { problems, attempt } = useSending();
  const members = present(state).filter(({ id, profile }) => id === about.id || profile.team === about.team);
  const one = about.id === undefined ? undefined : members[0];
  const ruleset = rulesetFor(state);
  const rule = (ruling: object) =>
    attempt(async () => {
      await send({ type: 'rule', ruling: readRuling(ruleset, state, ruling) });
      setAmount('');
    });
  const offered = rulingsOffered(ruleset, state, one);
  const target = one?.id ?? '';
  const protection = (one && ruleset.bodyOf(one)?.protection) ?? 0;
  const changeHealth = (name: 'damage' | 'heal') =>
    rule({
      do: name,
      targets: [target],
      amount,
      ...(name === 'damage' && !isProtected && { ignoreProtection: true }),
    });

  const hurt = (event: SubmitEvent) => {
    event.preventDefault();
    changeHealth('damage');
  };
  return (
    <Dialog title={one?.profile.name ?? about.team ?? ''} onClose={onClose}>
      {one && (
        <>
          <SheetCard state={{ ...state, conditions: [] }} combatant={one} />
          <form className="pair" onSubmit={hurt}>
            <input
              data-autofocus={isTouchScreen() ? undefined : true}
              aria-label={speaker.term('keys', 'amount')}
              placeholder={speaker.term('help', 'amount')}
              value={amount}
              onChange={(event) => setAmount(event.target.value)}
            />
            <Button look="danger" type="submit">
              {speaker.term('rulings', 'damage')}
            </Button>
            <Button onClick={() => changeHealth('heal')}>{speaker.term('rulings', 'heal')}</Button>
          </form>
          {protection > 0 ? (
            <Checkbox checked={isProtected} onChange={setProtected}>
              {speaker.say(
                [
                  'Al dañar, se resta su protección ({protection})',
                  'Its protection ({protection}) is taken off the damage',
                ],
                { protection },
              )}
            </Checkbox>
          ) : (
            <small>
              {speaker.say([
                'No tiene protección: sufre todo el daño.',
                'It has no protection: it takes all the damage.',
              ])}
            </small>
          )}
        </>
      )}
      <Problems problems={problems} speaker={speaker} />
      {Object.entries(one?.profile.counters ?? {}).map(([name, value]) => (
        <div key={name} className="row">
          <span className="spacer">{name}</span>
          <Button
            icon={Minus}
            repeats
            label={`${name} −1`}
            onClick={() => rule({ do: 'counter', target, name, value: value - 1 })}
          />
          <b>{speaker.number(value)}</b>
          <Button
            icon={Plus}
            repeats
            label={`${name} +1`}
            onClick={() => rule({ do: 'counter', target, name, value: value + 1 })}
          />
        </div>
      ))}
      {state.conditions
        .filter((condition) => condition.target === target)
        .map((condition) => (
          <div key={condition.name} className="row">
            <span className="spacer">{describeCondition(speaker, condition)}</span>
            <Button
              icon={X}
              label={`${speaker.term('rulings', 'end-condition')}: ${condition.name}`}
              onClick={() => rule({ do: 'end-condition', target, name: condition.name })}
            />
          </div>
        ))}
      {one && (
        <div className="row">
          {SHORTCUTS.filter((name) => offered.includes(name)).map((name) => (
            <Button key={name} onClick={() => onRuling({ do: name, about: target })}>
              {speaker.termOrId('rulings', name)}
            </Button>
          ))}
        </div>
      )}
      <PlayedByPicker state={state} members={members} rule={rule} />
    </Dialog>
  );
}
