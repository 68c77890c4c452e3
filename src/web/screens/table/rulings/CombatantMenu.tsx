import './ruling-dialog.css';
import { ListTodo, Minus, Plus, Search, UserRound, X } from 'lucide-react';
import { type SubmitEvent, useState } from 'react';
import type { Combatant } from '../../../../engine/index.js';
import { readRuling } from '../../../../formats/index.js';
import { rulesetFor } from '../../../../games/index.js';
import { bodiesOf, describeBody, type FightView, healthOf } from '../../../../host/index.js';
import { describeCondition, nameOfCondition } from '../../../../text/index.js';
import type { RulingStart } from '../../../fight/rulings.js';
import type { Send } from '../../../fight/useFight.js';
import { useSending } from '../../../fight/useSending.js';
import { useSpeaker } from '../../../speaker.js';
import { Button } from '../../../ui/Button.js';
import { Checkbox } from '../../../ui/Checkbox.js';
import { isTouchScreen } from '../../../ui/gestures.js';
import { Problems } from '../../../ui/Problems.js';
import { Segments } from '../../../ui/Segments.js';
import { Menu, type MenuPlace } from '../master/Menu.js';
import { likelyRulings } from './likely.js';

interface Subject {
  readonly view: FightView;
  readonly combatant: Combatant;
  rule(ruling: object, after?: () => void): void;
}

function HealthForm({ view, combatant, rule }: Subject) {
  const speaker = useSpeaker(view.state);
  const [amount, setAmount] = useState('');
  const [isProtected, setProtected] = useState(true);
  const [chosen, setChosen] = useState<string>();
  const bodies = bodiesOf(view, combatant);
  const aim = bodies.length > 1 ? (chosen ?? healthOf(view, combatant).aim ?? 'self') : undefined;
  const protection = rulesetFor(view.state).bodyOf(combatant, aim)?.protection ?? 0;
  const change = (ruling: object) =>
    rule({ targets: [combatant.id], amount, ...(aim && { aim }), ...ruling }, () => setAmount(''));
  const hurt = (event: SubmitEvent) => {
    event.preventDefault();
    change({ do: 'damage', ...(!isProtected && { ignoreProtection: true }) });
  };
  return (
    <>
      {aim && (
        <Segments
          label={speaker.term('keys', 'aim')}
          value={aim}
          choices={bodies.map((body) => [
            body.aim ?? 'self',
            describeBody(speaker, combatant, body, speaker.say(['En persona', 'In person'])),
          ])}
          onChange={setChosen}
        />
      )}
      <form className="pair" onSubmit={hurt}>
        <input
          data-autofocus={isTouchScreen() ? undefined : true}
          aria-label={speaker.term('keys', 'amount')}
          placeholder="5, 2d6+1…"
          value={amount}
          onChange={(event) => setAmount(event.target.value)}
        />
        <Button look="danger" type="submit">
          {speaker.term('rulings', 'damage')}
        </Button>
        <Button onClick={() => change({ do: 'heal' })}>{speaker.term('rulings', 'heal')}</Button>
      </form>
      {protection > 0 && (
        <Checkbox checked={isProtected} onChange={setProtected}>
          {speaker.say(['Se resta su protección ({protection})', 'Its protection ({protection}) counts'], {
            protection,
          })}
        </Checkbox>
      )}
    </>
  );
}

/** Its counters, to step, and its conditions, to end. */
function Held({ view: { state }, combatant: { id: target, profile }, rule }: Subject) {
  const speaker = useSpeaker(state);
  return (
    <>
      {Object.entries(profile.counters).map(([name, value]) => (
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
            <span className="spacer">{describeCondition(speaker, condition, state.round)}</span>
            <Button
              icon={X}
              label={`${speaker.term('rulings', 'end-condition')}: ${nameOfCondition(speaker, condition.name)}`}
              onClick={() => rule({ do: 'end-condition', target, name: condition.name })}
            />
          </div>
        ))}
    </>
  );
}

interface Props extends Omit<Subject, 'rule'> {
  readonly place: MenuPlace;
  readonly send: Send;
  onRuling(start: RulingStart): void;
  onPlan(): void;
  onSheet(): void;
  onClose(): void;
}

/** The likely rulings about one combatant, on its row or its token. */
export default function CombatantMenu({
  view,
  combatant,
  place,
  send,
  onRuling,
  onPlan,
  onSheet,
  onClose,
}: Props) {
  const { state } = view;
  const speaker = useSpeaker(state);
  const { problems, attempt } = useSending();
  const ruleset = rulesetFor(state);
  const rule: Subject['rule'] = (ruling, after) =>
    attempt(async () => {
      await send({ type: 'rule', ruling: readRuling(ruleset, state, ruling) });
      after?.();
    });
  const subject = { view, combatant, rule };
  return (
    <Menu title={combatant.profile.name} place={place} onClose={onClose}>
      <HealthForm {...subject} />
      <Problems problems={problems} speaker={speaker} />
      <Held {...subject} />
      <div className="quick-rulings">
        {!combatant.out && !state.outcome && (
          <Button icon={ListTodo} onClick={onPlan}>
            {speaker.say(['Planear', 'Plan'])}
          </Button>
        )}
        {likelyRulings(ruleset, state, combatant).map(({ name, whole }) => (
          <Button
            key={name}
            onClick={() => (whole ? rule(whole, onClose) : onRuling({ do: name, about: combatant.id }))}
          >
            {speaker.termOrId('rulings', name)}
          </Button>
        ))}
      </div>
      <div className="quick-rulings last">
        <Button look="quiet" icon={UserRound} onClick={onSheet}>
          {speaker.say(['Ficha', 'Sheet'])}
        </Button>
        <Button look="quiet" icon={Search} onClick={() => onRuling({ about: combatant.id })}>
          {speaker.say(['Otra decisión…', 'Another ruling…'])}
        </Button>
      </div>
    </Menu>
  );
}
