import './plans.css';
import { Play, SkipForward } from 'lucide-react';
import type { Order, OrderChoices } from '../../../engine/index.js';
import type { Plan } from '../../../host/index.js';
import { describeOrder } from '../../../text/index.js';
import { useSpeaker } from '../../speaker.js';
import { Button } from '../../ui/Button.js';

/** Causes that no longer count once the plan is sent again. Any other would stop it anew. */
const NEWS = ['plan-hurt', 'plan-attacked', 'plan-new-enemy', 'plan-undone'];

interface Props {
  readonly choices: OrderChoices;
  readonly plan: Plan;
  onPlan(orders: readonly Order[]): void;
  onAnswer(order: Order): void;
}

/** Why a plan has stopped, and the one tap that goes on with it, if the rules allow any. */
export default function Stopped({ choices, plan: { orders, stopped }, onPlan, onAnswer }: Props) {
  const speaker = useSpeaker(choices.state);
  const [next, ...rest] = orders;
  if (!stopped || !next) return null;
  const isNews = NEWS.includes(stopped.code);
  const skips = !isNews && rest.length > 0 && stopped.code !== 'plan-paused';
  const goesOn = isNews || (rest.length === 0 && !choices.refusalOf(next));
  return (
    <div className="plan-stopped">
      <p role="alert">
        <b>
          {speaker.say(['Plan parado. ', 'Plan stopped. '])}
          {speaker.problem(stopped)}
        </b>
        <small className="clip">{describeOrder(speaker, choices.self.id, next)}</small>
      </p>
      {goesOn && (
        <Button look="primary" icon={Play} onClick={() => (isNews ? onPlan(orders) : onAnswer(next))}>
          {speaker.say(['Adelante', 'Go on'])}
        </Button>
      )}
      {skips && (
        <Button icon={SkipForward} onClick={() => onPlan(rest)}>
          {speaker.say(['Saltarla', 'Skip it'])}
        </Button>
      )}
    </div>
  );
}
