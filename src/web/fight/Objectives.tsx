import { Flag } from 'lucide-react';
import type { State } from '../../engine/index.js';
import { capitalised, describeGoal } from '../../text/index.js';
import { useSpeaker } from '../preferences.js';

/** G11: those of one team, or all that this viewer may know. */
export function Objectives({ state, team }: { state: State; team?: string }) {
  const speaker = useSpeaker(state);
  return state.objectives?.map(
    (objective, index) =>
      objective.team === (team ?? objective.team) && (
        <p key={index} className="objective">
          <Flag size={13} role="img" aria-label={speaker.say(['Objetivo', 'Objective'])} />{' '}
          {capitalised(describeGoal(speaker, objective))}
        </p>
      ),
  );
}
