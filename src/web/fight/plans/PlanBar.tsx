import { Repeat, RotateCcw, Shield } from 'lucide-react';
import { find, type Order, type State } from '../../../engine/index.js';
import { capitalised, describeOrder } from '../../../text/index.js';
import { shortNames } from '../../map/tokens/names.js';
import { useSpeaker } from '../../speaker.js';
import type { Attempt } from '../useSending.js';
import type { Planning } from './usePlanning.js';

/** "Again", "keep on" and "whatever happens": always in the same place, under the thumb. */
export function PlanBar({
  state,
  planning,
  attempt,
}: {
  state: State;
  planning: Planning;
  attempt: Attempt;
}) {
  const speaker = useSpeaker(state);
  const { id, plan, again, give, setManner } = planning;
  const { repeat, regardless } = planning.manner;
  const gistOf = (order: Order) => {
    if (order.ability) return capitalised(speaker.weapon(id, order.ability));
    const target = find(state, order.target ?? '');
    return target ? shortNames([target.profile.name]) : speaker.termOrId('orders', order.do);
  };
  return (
    <div className="plan-bar">
      <button
        type="button"
        disabled={!again}
        title={again && describeOrder(speaker, id, again)}
        onClick={() => again && attempt(() => give(again))}
      >
        <RotateCcw size={16} aria-hidden />
        <span>
          {speaker.say(['Otra vez', 'Again'])}
          {again && <small className="clip">{gistOf(again)}</small>}
        </span>
      </button>
      <button
        type="button"
        aria-pressed={Boolean(repeat)}
        title={speaker.say([
          'Repite la última orden hasta el final del próximo asalto',
          'Repeats the last order to the end of the next round',
        ])}
        onClick={() => attempt(() => setManner({ repeat: !repeat, regardless: regardless && !repeat }))}
      >
        <Repeat size={16} aria-hidden />
        {speaker.say(['Seguir así', 'Keep on'])}
      </button>
      <button
        type="button"
        aria-pressed={Boolean(regardless)}
        title={speaker.say([
          'El plan no se para por heridas, ataques ni enemigos nuevos',
          'The plan does not stop for wounds, attacks or new enemies',
        ])}
        // With no plan yet, the two read as one phrase: "keep on, whatever happens".
        onClick={() =>
          attempt(() => setManner({ repeat: repeat || (!plan && !regardless), regardless: !regardless }))
        }
      >
        <Shield size={16} aria-hidden />
        {speaker.say(['Pase lo que pase', 'Whatever happens'])}
      </button>
    </div>
  );
}
