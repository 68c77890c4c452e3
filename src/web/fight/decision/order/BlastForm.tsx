import './blast.css';
import { Bomb, Crosshair } from 'lucide-react';
import type { Order, OrderChoices } from '../../../../engine/index.js';
import type { FightView } from '../../../../host/index.js';
import { POINT } from '../../../../schema/index.js';
import { useSpeaker } from '../../../speaker.js';
import { Button } from '../../../ui/Button.js';
import { useTyped } from '../../../ui/fields/useTyped.js';
import type { Drafting } from '../draft.js';
import { readExtras } from './menu.js';
import { TypedFields } from './TypedFields.js';
import { Victims } from './Victims.js';

const FIELDS = { at: POINT };

interface Props {
  readonly view: FightView;
  /** With the game master's modifier, if there is one. */
  readonly choices: OrderChoices;
  readonly drafting: Drafting;
  readonly action: { readonly key: string; readonly sample: Order; readonly radius: number };
  onChoose(order: Order): void;
}

/** Places a blast on a point, by a tap on the map or by typing it. */
export function BlastForm({ view, choices, drafting, action, onChoose }: Props) {
  const { state } = choices;
  const speaker = useSpeaker(state);
  const { blast } = drafting.draft;
  const { key, sample, radius } = action;
  const [typed, setTyped] = useTyped<Record<string, unknown>>(blast?.at);
  const value = typed ?? { at: blast?.at };
  const retype = (next: Record<string, unknown>) => {
    const { at } = readExtras(state, FIELDS, next).extras;
    setTyped(next, at);
    drafting.update({ blast: { radius, at } });
  };
  const { order, refusal, warning, caught } =
    (blast?.at && choices.blastAt(sample, blast.at, drafting.draft)) ?? {};
  const fault = refusal ?? warning;

  return (
    <div className={order ? 'blast-form aimed' : 'blast-form'}>
      <div className="row">
        <Button
          icon={Crosshair}
          aria-pressed={blast !== undefined}
          onClick={() => drafting.update({ action: key, blast: blast ? undefined : { radius } })}
        >
          {speaker.say(['Apuntar a un punto', 'Aim at a point'])}
        </Button>
        {order && !refusal && (
          <Button look="primary" icon={Bomb} onClick={() => onChoose(order)}>
            {speaker.say(['Lanzar ahí', 'Throw it there'])}
          </Button>
        )}
      </div>
      <div aria-live="polite">
        {blast && !order && (
          <small>
            {speaker.say(
              ['Toca el mapa: alcanza {radius} m alrededor.', 'Tap the map: it reaches {radius} m around.'],
              { radius },
            )}
          </small>
        )}
        {fault && <small className="victim friend">{speaker.problem(fault)}</small>}
        {caught?.length === 0 && !fault && (
          <small>{speaker.say(['No se ve a nadie ahí.', 'Nobody is in sight there.'])}</small>
        )}
        {order && caught && !fault && (
          <Victims view={view} thrower={choices.self} order={order} caught={caught} />
        )}
      </div>
      {blast && (
        <details>
          <summary>{speaker.say(['Escribir el punto', 'Type the point'])}</summary>
          <TypedFields
            form={{ speaker, problems: readExtras(state, FIELDS, value).problems }}
            fields={FIELDS}
            value={value}
            onChange={retype}
          />
        </details>
      )}
    </div>
  );
}
