import { toggled } from '../../../ui/Checkbox.js';
import '../../../invite/invite.css';
import { type ReactNode, useState } from 'react';
import { present, type State } from '../../../../engine/index.js';
import type { SeatElsewhere } from '../../../../host/index.js';
import type { Speaker } from '../../../../text/index.js';
import { titleOf } from '../../../data/actions.js';
import { useSpeaker } from '../../../preferences.js';
import { Button } from '../../../ui/Button.js';
import { CombatantChecks } from './NewSeat.js';

export const seatName = (speaker: Speaker, { kind, names }: Pick<SeatElsewhere, 'kind' | 'names'>): string =>
  kind === 'screen' ? speaker.say(['Pantalla común', 'Shared screen']) : speaker.list(names);

interface ChoiceProps {
  readonly state: State;
  readonly name: string;
  readonly initial: readonly string[];
  readonly children: ReactNode;
  onChoose(combatants: readonly string[]): Promise<unknown>;
}

/** Whom a link that already exists is to play. The children are its button's label. */
export function SeatChoice({ state, name, initial, children, onChoose }: ChoiceProps) {
  const speaker = useSpeaker(state);
  const [picked, setChosen] = useState<readonly string[]>();
  const chosen = picked ?? initial;
  return (
    <>
      <CombatantChecks
        legend={speaker.say(['A quién lleva el enlace de {name}', "Whom {name}'s link plays"], { name })}
        combatants={present(state)}
        checked={chosen}
        onChange={(id) => setChosen(toggled(chosen, id))}
      />
      <div className="row">
        <Button look="primary" disabled={chosen.length === 0} onClick={() => onChoose(chosen)}>
          {children}
        </Button>
      </div>
    </>
  );
}

interface ElsewhereProps {
  readonly state: State;
  readonly seat: SeatElsewhere;
  onBring(combatants: readonly string[]): Promise<unknown>;
}

/** A link that is at another fight. Those who are surely its people come ticked; the game master has the last word. */
export function SeatElsewhereCard({ state, seat, onBring }: ElsewhereProps) {
  const speaker = useSpeaker(state);
  const name = seatName(speaker, seat);
  const bring = speaker.say(['Traer aquí', 'Bring here']);
  const isScreen = seat.kind === 'screen';
  return (
    <li className="card stack">
      <div className="row">
        <span className="spacer">
          <b>{name}</b>{' '}
          <span className="muted">
            {seat.isBetweenFights
              ? speaker.say(['no está en ningún combate', 'is in no fight'])
              : speaker.say(['está en «{fight}»', 'is at "{fight}"'], {
                  fight: titleOf(speaker, seat.fightName),
                })}
          </span>{' '}
          {seat.devices > 0 && (
            <span className="tag connected">{speaker.say(['Conectado', 'Connected'])}</span>
          )}
        </span>
        {isScreen && <Button onClick={() => onBring([])}>{bring}</Button>}
      </div>
      {!isScreen && (
        <SeatChoice state={state} name={name} initial={seat.recognised} onChoose={onBring}>
          {bring}
        </SeatChoice>
      )}
    </li>
  );
}
