import { Pencil, Plus, Repeat, X } from 'lucide-react';
import type { State } from '../../../engine/index.js';
import { MOST_PLANNED, type Plan } from '../../../host/index.js';
import { describeOrder } from '../../../text/index.js';
import { useSpeaker } from '../../speaker.js';
import { Button } from '../../ui/Button.js';
import type { Attempt } from '../useSending.js';
import type { Planning } from './usePlanning.js';

interface Props {
  readonly state: State;
  readonly plan: Plan;
  readonly planning: Planning;
  readonly attempt: Attempt;
  onEdit(step?: number): void;
}

/** A plan's orders, each to change or remove, and when it will stop. */
export function PlanSteps({ state, plan: { orders, repeat, regardless }, planning, attempt, onEdit }: Props) {
  const speaker = useSpeaker(state);
  const { id, step, setOrders } = planning;
  return (
    <div className="plan-steps">
      <ol>
        {orders.map((order, at) => (
          <li key={`${at - orders.length}`}>
            <button
              type="button"
              aria-pressed={at === step}
              onClick={() => onEdit(at === step ? undefined : at)}
            >
              <span className="pip">{at + 1}</span>
              <span className="spacer">{describeOrder(speaker, id, order)}</span>
              {repeat && at === orders.length - 1 && <Repeat size={15} aria-hidden />}
              <Pencil size={15} aria-hidden />
            </button>
            <Button
              look="quiet"
              icon={X}
              label={speaker.say(['Quitar la orden {number}', 'Remove order {number}'], { number: at + 1 })}
              onClick={() => attempt(() => setOrders(orders.toSpliced(at, 1)))}
            />
          </li>
        ))}
      </ol>
      <div>
        <small>
          {repeat &&
            speaker.say([
              'Se repite hasta el final del asalto siguiente al del plan. ',
              'It repeats to the end of the round after the one it was made in. ',
            ])}
          {speaker.say(
            regardless
              ? ['Solo se para si la orden ya no sirve.', 'It stops only if the order is no use any more.']
              : [
                  'Se para ante una herida, un atacante nuevo o un enemigo nuevo.',
                  'It stops for a wound, a new attacker or a new enemy.',
                ],
          )}
        </small>
        {step === undefined && orders.length < MOST_PLANNED && (
          <Button icon={Plus} onClick={() => onEdit(orders.length)}>
            {speaker.say(['Añadir', 'Add'])}
          </Button>
        )}
      </div>
    </div>
  );
}
