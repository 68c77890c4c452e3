import './decision.css';
import { RotateCcw, Sparkles, Users } from 'lucide-react';
import { lazy, useMemo } from 'react';
import { type Awaited, isChoice, type Logged, type Order, teamsOf, who } from '../../../engine/index.js';
import { choicesOf, type FightView, lastOrder, ordersGiven } from '../../../host/index.js';
import { describeOrder } from '../../../text/index.js';
import { useSpeaker } from '../../speaker.js';
import { Button } from '../../ui/Button.js';
import { Lazy } from '../../ui/Lazy.js';
import { Problems } from '../../ui/Problems.js';
import { teamClass } from '../../ui/teams.js';
import { useKeys } from '../../ui/useKeys.js';
import { repeatable } from '../recent.js';
import type { RulingStart } from '../rulings.js';
import type { Send } from '../useFight.js';
import { useSending } from '../useSending.js';
import { type Drafting, isBegun } from './draft.js';
import { HeldRolls } from './HeldRolls.js';
import { Intents } from './Intents.js';
import { OptionList } from './OptionList.js';
import { OrderForm } from './order/OrderForm.js';
import { Question } from './Question.js';
import { RollForm } from './RollForm.js';
import { StandingAnswers } from './StandingAnswers.js';

const Stopped = lazy(() => import('../plans/Stopped.js'));
const Improvised = lazy(() => import('./order/Improvised.js'));

interface Props {
  readonly view: FightView;
  readonly events: readonly Logged[];
  readonly send: Send;
  /** From `useDrafting`, shared with the map. */
  readonly drafting: Drafting;
  /** The game master's alone. */
  onRuling?(start: RulingStart): void;
}

function Panel({ view, events, decision, send, drafting, onRuling }: Props & { decision: Awaited }) {
  const { state, master, options = [] } = view;
  const speaker = useSpeaker(state);
  const { isSlow, problems, attempt } = useSending();
  const { kind, by, id } = decision;
  const self = who(state, by);
  const team = teamsOf(state).indexOf(self.profile.team);
  const choices = useMemo(
    () => (isChoice(decision) ? choicesOf(state, decision) : undefined),
    [state, decision],
  );
  const suggestion = choices && (master?.scripted ?? view.suggestion ?? undefined);
  const hasMates = state.combatants.some(
    (other) => other !== self && !other.out && other.profile.team === self.profile.team,
  );

  const { modifier, reason } = drafting.draft;
  const choose = (order: Order) => {
    const modified =
      modifier && (order.target !== undefined || order.at)
        ? { modifier, reason: reason?.trim() || undefined }
        : {};
    attempt(() => send({ type: 'answer', decision: id, order, ...modified }));
  };
  const accept = (group: boolean) =>
    modifier && suggestion
      ? choose(suggestion)
      : attempt(() => send({ type: 'accept', decision: id, group }));
  const plan = view.plans?.[by];
  const resume = (orders: readonly Order[]) => {
    const { repeat, regardless } = plan ?? {};
    const after = ordersGiven(events, by);
    attempt(() => send({ type: 'plan', combatant: by, orders, repeat, regardless, after }));
  };
  const again = useMemo(
    () => (choices && kind === 'order' ? repeatable(choices, lastOrder(events, by)) : undefined),
    [choices, kind, events, by],
  );
  const begun = isBegun(drafting.draft);
  const question = choices?.ruleset.questions[kind];
  const yes = question && (() => choose(question.yes));
  useKeys({
    enter: suggestion && !begun && (() => accept(false)),
    g: suggestion && !modifier && (() => accept(true)),
    s: yes,
    y: yes,
    n: question && (() => choose(question.no)),
  });

  return (
    <section
      className={`now asks-${kind} ${question ? 'yes-or-no' : ''} ${teamClass(team)}`}
      aria-label={speaker.say(['Ahora', 'Now'])}
      aria-busy={isSlow || undefined}
      data-decision={id}
    >
      {choices && plan?.stopped && (
        <Lazy>
          <Stopped choices={choices} plan={plan} onPlan={resume} onAnswer={choose} />
        </Lazy>
      )}
      <Question view={view} decision={decision} />
      <Problems problems={problems} speaker={speaker} />
      {suggestion && (
        <div className="suggestion">
          <Button
            look={begun ? 'plain' : 'primary'}
            icon={Sparkles}
            title={speaker.say(['Lo que haría su táctica (Intro)', 'What its tactic would do (Enter)'])}
            onClick={() => accept(false)}
          >
            <span>
              <small>{speaker.say(['Sugerencia: ', 'Suggested: '])}</small>
              {describeOrder(speaker, by, suggestion)}
            </span>
          </Button>
          {again && (
            <Button
              icon={RotateCcw}
              label={speaker.say(['Otra vez: {order}', 'Again: {order}'], {
                order: describeOrder(speaker, by, again),
              })}
              onClick={() => choose(again)}
            />
          )}
          {hasMates && (
            <Button
              icon={Users}
              label={speaker.say(['Grupo', 'Group'])}
              disabled={Boolean(modifier)}
              title={speaker.say([
                'Acepta las sugerencias de los suyos que deciden ahora (G)',
                'Accepts the suggestions of its team-mates who decide now (G)',
              ])}
              onClick={() => accept(true)}
            />
          )}
        </div>
      )}
      {choices && kind === 'order' && <Intents choices={choices} />}
      {choices && kind === 'order' && (
        <OrderForm
          view={view}
          events={events}
          unmodified={choices}
          judged={options.length > 0 ? options : undefined}
          drafting={drafting}
          suggestion={suggestion}
          onChoose={choose}
        />
      )}
      {decision.kind === 'roll' && (
        <>
          <HeldRolls state={state} />
          <RollForm decision={decision} onChoose={choose} />
        </>
      )}
      {decision.kind === 'ruling' && onRuling && (
        <Lazy>
          <Improvised
            state={state}
            decision={decision}
            onRuling={onRuling}
            onContinue={() => choose({ do: 'continue' })}
          />
        </Lazy>
      )}
      {choices && kind !== 'order' && (
        <OptionList
          view={view}
          choices={choices}
          options={master ? choices.withoutAllies(options) : options}
          onChoose={choose}
        />
      )}
      {question && !master && <StandingAnswers state={state} combatant={self} send={send} isAsked />}
    </section>
  );
}

/** The awaited decision, and every way to answer it. */
export function DecisionPanel(props: Props) {
  const { decision } = props.view;
  return decision && <Panel key={decision.id} {...props} decision={decision} />;
}
