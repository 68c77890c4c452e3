import { diceAlone } from '../../../dice/index.js';
import type { State } from '../../../engine/index.js';
import { useSpeaker } from '../../speaker.js';

/** The rolls already made for a step that still waits for another, and that the log does not have yet. */
export function HeldRolls({ state }: { state: State }) {
  const speaker = useSpeaker(state);
  if (state.tray.length === 0) return null;
  return (
    <ul className="held-rolls" aria-label={speaker.say(['Ya tirado', 'Already rolled'])}>
      {state.tray.map(({ by, purpose, roll }, index) => (
        <li key={index}>
          <b>{roll.total}</b>
          {`${speaker.name(by)}: ${speaker.termOrId('values', purpose).toLowerCase()} (${diceAlone(roll.dice)})`}
        </li>
      ))}
    </ul>
  );
}
