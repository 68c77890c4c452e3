import '../decision/decision.css';
import './plans.css';
import { ChevronDown, ChevronUp, ListTodo, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Decision } from '../../../engine/index.js';
import { describePlan, type Speaker } from '../../../text/index.js';
import { useSpeaker } from '../../speaker.js';
import { Button } from '../../ui/Button.js';
import { Problems } from '../../ui/Problems.js';
import { Intents } from '../decision/Intents.js';
import { OrderForm } from '../decision/order/OrderForm.js';
import { Question } from '../decision/Question.js';
import type { OpenFight } from '../useFight.js';
import { useSending } from '../useSending.js';
import { PlanBar } from './PlanBar.js';
import { PlanSteps } from './PlanSteps.js';
import Stopped from './Stopped.js';
import type { Planning } from './usePlanning.js';

function titleOf(speaker: Speaker, { plan, step, choices }: Planning): string {
  const { second }: Partial<Decision> = choices?.decision ?? {};
  if (step === undefined) return speaker.say(['El plan está en marcha', 'The plan is under way']);
  if (plan && step < plan.orders.length)
    return speaker.say(['Plan: cambia la orden {number}', 'Plan: change order {number}'], {
      number: step + 1,
    });
  if (plan) return speaker.say(['Plan hecho. ¿Y después?', 'Planned. And after that?']);
  return second === undefined
    ? speaker.say(['Plan para el próximo turno', 'Plan for the next turn'])
    : speaker.say(['Plan para el segundo {second}', 'Plan for second {second}'], { second });
}

interface Props extends Pick<OpenFight, 'view' | 'events' | 'send'> {
  readonly planning: Planning;
  /** What has just happened, and how the combatant stands. */
  readonly news?: ReactNode;
  readonly standing?: ReactNode;
  /** What comes under the options. */
  readonly children?: ReactNode;
}

/**
 * Someone's next order. It is one panel before and on their turn, with a head of a fixed height, so that the turn's
 * coming moves no option and loses no draft.
 */
export function PlanPanel({ view, events, send, planning, news, standing, children }: Props) {
  const { state } = view;
  const speaker = useSpeaker(state);
  const { isSlow, problems, attempt } = useSending();
  const [isUnfolded, setUnfolded] = useState(false);
  const { id, plan, choices, isAsked } = planning;
  const decision = isAsked ? view.decision : undefined;
  const showsSteps = !decision && plan && (isUnfolded || !choices || Boolean(view.master));
  const Arrow = isUnfolded ? ChevronUp : ChevronDown;
  const title = (
    <h2>
      <ListTodo size={16} aria-hidden /> {titleOf(speaker, planning)}
    </h2>
  );
  const edit = (step?: number) => {
    setUnfolded(false);
    planning.edit(step);
  };
  return (
    <section
      className={`now ahead ${decision ? '' : 'planning'} ${choices && 'second' in choices.decision ? 'declares' : ''}`}
      aria-label={speaker.say(decision ? ['Ahora', 'Now'] : ['Plan', 'Plan'])}
      aria-busy={isSlow || undefined}
      data-decision={decision?.id}
    >
      <div className="plan-head">
        {decision && choices && plan?.stopped ? (
          <Stopped
            choices={choices}
            plan={plan}
            onPlan={(orders) => attempt(() => planning.setOrders(orders))}
            onAnswer={(order) => attempt(() => send({ type: 'answer', decision: decision.id, order }))}
          />
        ) : (
          choices && news
        )}
        {decision ? (
          <Question view={view} decision={decision} />
        ) : (
          <div className="plan-title">
            {plan && choices && !view.master ? (
              <button type="button" aria-expanded={isUnfolded} onClick={() => setUnfolded(!isUnfolded)}>
                <b>
                  <ListTodo size={16} aria-hidden /> {titleOf(speaker, planning)}
                </b>
                <small className="clip">{describePlan(speaker, id, plan)}</small>
                <span>
                  <span className="pip">{plan.orders.length}</span>
                  <Arrow size={14} aria-hidden />
                </span>
              </button>
            ) : (
              <div>
                {title}
                {!plan && (
                  <small>
                    {speaker.say([
                      'Elige ya: se hará cuando llegue el turno.',
                      'Choose now: it is done when the turn comes.',
                    ])}
                  </small>
                )}
              </div>
            )}
            {plan && (
              <Button
                look="quiet"
                icon={Trash2}
                label={speaker.say(['Borrar el plan', 'Clear the plan'])}
                onClick={() => attempt(() => planning.setOrders([]))}
              />
            )}
          </div>
        )}
        {showsSteps && (
          <PlanSteps state={state} plan={plan} planning={planning} attempt={attempt} onEdit={edit} />
        )}
        {!decision && standing}
        {choices && <Intents choices={choices} />}
        <Problems problems={problems} speaker={speaker} />
      </div>
      {choices ? (
        <div key={planning.formKey} className="plan-form">
          <OrderForm
            view={view}
            events={events}
            unmodified={choices}
            judged={planning.options}
            drafting={planning}
            onChoose={(order) => attempt(() => planning.give(order))}
          />
        </div>
      ) : (
        news
      )}
      {children}
      <PlanBar state={state} planning={planning} attempt={attempt} />
    </section>
  );
}
