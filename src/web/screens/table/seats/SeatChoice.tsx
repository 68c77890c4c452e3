import { Checkbox, toggled } from '../../../ui/Checkbox.js';
import '../../../invite/invite.css';
import { type ReactNode, useState } from 'react';
import { find, present, type State } from '../../../../engine/index.js';
import type { SeatBody, SeatElsewhere } from '../../../../host/index.js';
import type { Speaker } from '../../../../text/index.js';
import { titleOf } from '../../../data/actions.js';
import { useSpeaker } from '../../../speaker.js';
import { Button } from '../../../ui/Button.js';
import { CombatantChecks } from './CombatantChecks.js';

export const seatName = (speaker: Speaker, { kind, names }: Pick<SeatElsewhere, 'kind' | 'names'>): string =>
  kind === 'screen' ? speaker.say(['Pantalla común', 'Shared screen']) : speaker.list(names);

export const whomLegend = (speaker: Speaker, name: string): string =>
  speaker.say(['A quién lleva el asiento de {name}', "Whom {name}'s seat plays"], { name });

interface ChoiceProps {
  readonly state: State;
  readonly legend: string;
  readonly initial: readonly string[];
  readonly children: ReactNode;
  onChoose(seat: SeatBody): Promise<unknown>;
}

/** Whom a seat is to play, and with which dice. The children are its button's label. */
export function SeatChoice({ state, legend, initial, children, onChoose }: ChoiceProps) {
  const speaker = useSpeaker(state);
  const [picked, setChosen] = useState<readonly string[]>();
  const chosen = picked ?? initial;
  // Left alone, a seat keeps the dice that it had.
  const [dice, setDice] = useState<SeatBody['dice']>();
  const shownDice = dice ?? find(state, chosen[0] ?? '')?.profile.dice;
  return (
    <>
      <CombatantChecks
        legend={legend}
        combatants={present(state)}
        checked={chosen}
        onChange={(id) => setChosen(toggled(chosen, id))}
      />
      <div className="row">
        <Button
          look="primary"
          disabled={chosen.length === 0}
          onClick={() => onChoose({ combatants: chosen, dice })}
        >
          {children}
        </Button>
        <Checkbox checked={shownDice === 'real'} onChange={(isReal) => setDice(isReal ? 'real' : 'app')}>
          {speaker.say(['Dados reales', 'Real dice'])}
        </Checkbox>
      </div>
    </>
  );
}

interface ElsewhereProps {
  readonly state: State;
  readonly seat: SeatElsewhere;
  onBring(seat: SeatBody): Promise<unknown>;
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
        {isScreen && <Button onClick={() => onBring({ combatants: [] })}>{bring}</Button>}
      </div>
      {!isScreen && (
        <SeatChoice
          state={state}
          legend={whomLegend(speaker, name)}
          initial={seat.recognised}
          onChoose={onBring}
        >
          {bring}
        </SeatChoice>
      )}
    </li>
  );
}
