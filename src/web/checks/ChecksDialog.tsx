import { useState } from 'react';
import { present } from '../../engine/index.js';
import { useSpeaker } from '../speaker.js';
import { Dialog } from '../ui/Dialog.js';
import { AskForm } from './AskForm.js';
import { type Rolling, rollsIn, ToldRoll } from './rolling.js';

interface Props extends Rolling {
  /** The players' teams. */
  readonly players: readonly string[];
  onClose(): void;
}

/** At the table. It covers the log, so it tells what is rolled while it is open. */
export default function ChecksDialog({ players, onClose, ...rolling }: Props) {
  const { state, events } = rolling;
  const speaker = useSpeaker(state);
  const [start] = useState(events.length);
  const party = present(state).filter(({ out, profile }) => !out && players.includes(profile.team));
  return (
    <Dialog title={speaker.say(['Pruebas y dados', 'Checks and dice'])} onClose={onClose}>
      <AskForm {...rolling} party={party.map(({ id }) => id)} onAsked={onClose} />
      <div className="stack" aria-live="polite">
        {rollsIn(events.slice(start))
          .map((event, place) => <ToldRoll key={place} state={state} event={event} />)
          .reverse()}
      </div>
    </Dialog>
  );
}
